"""Phrases that proofs and stories share."""

_COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}


def direction_in_words(direction: str) -> str:
    return "-".join(_COMPASS[letter] for letter in direction)


def actions_in_words(count: float) -> str:
    return "1 action" if count == 1 else f"{count:g} actions"
