"""The search for a win: a corridor to each level, a plan of fights along one, and its turns."""
