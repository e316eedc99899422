"""How long `check` takes, on seeded setups of the usual size and on huge ones."""
