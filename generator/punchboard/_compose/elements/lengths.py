"""Sharing a length among the things in a row, a column or a table."""

from collections.abc import Sequence


def grown(least: Sequence[float], ideal: Sequence[float], room: float) -> list[float]:
    """Each grows from its least towards its ideal. Those that want little get it all."""
    wanted = [max(0, high - low) for low, high in zip(least, ideal, strict=True)]
    growth = capped(wanted, max(0, room - sum(least)))
    return [low + more for low, more in zip(least, growth, strict=True)]


def capped(lengths: Sequence[float], room: float) -> list[float]:
    """The longest are cut down, so that the short ones stay whole."""
    left = room
    for index, length in enumerate(sorted(lengths)):
        cap = left / (len(lengths) - index)
        if length > cap:
            return [min(each, cap) for each in lengths]
        left -= length
    return list(lengths)


def starts(lengths: Sequence[float], room: float, gap: float, justify: str) -> list[float]:
    count = len(lengths)
    spare = max(0, room - sum(lengths) - gap * (count - 1))
    position, extra_gap = {
        "start": (0, 0),
        "center": (spare / 2, 0),
        "end": (spare, 0),
        "between": (0, spare / max(1, count - 1)),
        "evenly": (spare / (count + 1), spare / (count + 1)),
    }[justify]
    positions = []
    for length in lengths:
        positions.append(position)
        position += length + gap + extra_gap
    return positions
