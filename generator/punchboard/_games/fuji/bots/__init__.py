"""Ways to play every seat. A bot keeps no memory, so no seat can pass its dice to another."""
