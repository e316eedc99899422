"""Starting a game of one's own, from the starter or from a bundled kit."""
