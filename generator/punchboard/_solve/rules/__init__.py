"""The general rules, one family to a module."""
