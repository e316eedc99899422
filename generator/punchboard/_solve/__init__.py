"""Judging layouts. Nothing here knows a game by name."""
