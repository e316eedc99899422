"""Searches for both phases, with dice that fall as needed."""
