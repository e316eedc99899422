"""Fresh Biomes scenarios: starting Vs and pre-explored boards, each with a draw of quests."""

from punchboard._games.biomes.generator.proposing import propose

__all__ = ["propose"]
