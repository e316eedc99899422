"""Making layouts: drafts from a game's Python or from a constraint solver, each then judged."""
