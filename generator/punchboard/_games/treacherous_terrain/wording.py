"""Phrases that proofs, stories and reports share."""

from punchboard._core.words import counted
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.rules import Rules


def supplies_in_words(supplies: int) -> str:
    return counted(supplies, "supply", "supplies")


def pack_in_words(rules: Rules, supplies: int) -> str:
    return f"{supplies_in_words(supplies)} and {rules.pack_size - supplies} treasure"


def way_round(rotation: Rotation) -> str:
    return "clockwise" if rotation.quarters == 1 else "anticlockwise"


def goal_in_words(is_homeward: bool) -> str:
    return "base camp" if is_homeward else "the treasure"
