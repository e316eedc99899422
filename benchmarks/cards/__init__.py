"""Printing a large deck, against Typst."""
