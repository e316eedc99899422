"""Painters from drawings to files. They decide nothing about layout."""
