"""A terrain card's dice requirement, as the set of die faces that count."""

from collections.abc import Collection
from itertools import product

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import unknown
from punchboard._model import values
from punchboard._model.values import Raw

DieFace = tuple[str, int]  # Its colour, which may be blank, and its pips.
Requirement = frozenset[DieFace]

_PIPS = (1, 2, 3, 4, 5, 6)


def parse_requirement(
    colors: tuple[str, ...], raw: Raw, faces: Collection[DieFace] = ()
) -> Requirement:
    """Terms joined by `or`, each a colour, a value or both: `yellow or 4`, `even yellow`.

    The result is a part of `faces`, which by default are 1 to 6 in every colour.
    """
    faces = faces or list(product(colors or ("",), _PIPS))
    numbers = sorted({*_PIPS, *(pips for _, pips in faces)})
    value_words = {
        "odd": [pips for pips in numbers if pips % 2],
        "even": [pips for pips in numbers if not pips % 2],
    } | {str(pips): [pips] for pips in numbers}

    counting: set[DieFace] = set()
    for term in values.text(raw).split(" or "):
        words = term.split()
        for word in words:
            if word not in colors and word not in value_words:
                raise BadValueError(unknown("word", word, ["or", *colors, *value_words]))
        named_colors = [word for word in words if word in colors]
        named_values = [value_words[word] for word in words if word in value_words]
        if not words or len(named_colors) > 1 or len(named_values) > 1:
            raise BadValueError("join choices with or, as in: odd pink or odd blue")
        wanted = named_values[0] if named_values else numbers
        counting.update(product(named_colors or (*colors, ""), wanted))
    # A face with no pips adds nothing to a total.
    return frozenset(face for face in counting.intersection(faces) if face[1])


def total(requirement: Requirement, roll: Collection[DieFace]) -> int:
    """What a roll is worth on a card. A die that meets two terms counts once."""
    return sum(pips for color, pips in roll if (color, pips) in requirement)
