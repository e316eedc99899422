"""Faces redrawn as black line art, for `--low-ink`."""
