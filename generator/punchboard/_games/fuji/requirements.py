"""A terrain card's dice requirement, as the set of die faces that count."""

from itertools import product

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import unknown
from punchboard._model import values
from punchboard._model.values import Raw

DieFace = tuple[str, int]
Requirement = frozenset[DieFace]

_PIPS = (1, 2, 3, 4, 5, 6)
_VALUE_WORDS = {"odd": (1, 3, 5), "even": (2, 4, 6)} | {str(pips): (pips,) for pips in _PIPS}


def parse_requirement(colors: tuple[str, ...], raw: Raw) -> Requirement:
    """Terms joined by `or`, each a colour, a value or both: `yellow or 4`, `even yellow`."""
    faces: set[DieFace] = set()
    for term in values.text(raw).split(" or "):
        words = term.split()
        for word in words:
            if word not in colors and word not in _VALUE_WORDS:
                raise BadValueError(unknown("word", word, [*colors, *_VALUE_WORDS, "or"]))
        named_colors = [word for word in words if word in colors]
        named_values = [_VALUE_WORDS[word] for word in words if word in _VALUE_WORDS]
        if not words or len(named_colors) > 1 or len(named_values) > 1:
            raise BadValueError("join choices with or, as in: odd pink or odd blue")
        faces.update(product(named_colors or colors, named_values[0] if named_values else _PIPS))
    return frozenset(faces)
