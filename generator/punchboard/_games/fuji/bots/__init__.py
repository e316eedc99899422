"""Ways to play every seat. A bot keeps only what was said aloud, so no seat passes on its dice."""
