"""A design as a build record lists it."""

from punchboard._model.extents import words_on
from punchboard._model.looks import Looks
from punchboard._model.piece import Design
from punchboard._model.record import Entry

_MOST_LETTERS = 160


def entry_for(design: Design, looks: Looks) -> Entry:
    if design.entry is not None:
        return design.entry
    words = words_on(design.faces)
    if len(words) > _MOST_LETTERS:
        words = f"{words[:_MOST_LETTERS]}..."
    return Entry(design.component, design.item, looks.of(design), design.copies, words)
