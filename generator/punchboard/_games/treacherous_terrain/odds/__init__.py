"""The chance that a team which always chooses best wins Phase I."""
