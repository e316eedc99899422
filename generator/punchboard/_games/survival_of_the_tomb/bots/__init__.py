"""Simulated players. They look at all that lies on the table, and never at `Play.hidden`."""
