"""Filling a layout's `?` cells: the general rules as a logic program, which clingo solves."""
