"""Whole games of Fuji for `simulate`: reading the kit, telling a game, and its figures."""
