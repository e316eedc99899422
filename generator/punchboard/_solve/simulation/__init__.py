"""Many games of one layout, shared out among workers. It knows no game by name."""
