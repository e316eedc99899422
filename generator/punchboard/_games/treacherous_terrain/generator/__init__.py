"""Deals of the kit's own tiles, as scenarios."""
