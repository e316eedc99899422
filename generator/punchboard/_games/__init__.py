"""One package of rules for each bundled game. Their looks are YAML, under `components/`."""
