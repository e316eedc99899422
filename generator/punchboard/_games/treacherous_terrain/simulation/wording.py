"""Phrases that stories and reports share."""

from punchboard._games.treacherous_terrain.rules import Rules


def supplies_in_words(supplies: int) -> str:
    return "1 supply" if supplies == 1 else f"{supplies} supplies"


def pack_in_words(rules: Rules, supplies: int) -> str:
    return f"{supplies_in_words(supplies)} and {rules.pack_size - supplies} treasure"
