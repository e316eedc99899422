"""The rules of moving and exploring in Biomes. It shares no logic with the search.

A proof needs only `land`, so the rest is loaded when a game is simulated.
"""

from punchboard._games.biomes.engine.proof import replay

__all__ = ["replay"]
