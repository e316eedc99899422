"""The bundled games' faces as they are drawn, before they are laid out on sheets."""

from functools import cache
from typing import NamedTuple

from punchboard._api.games import read_definition
from punchboard._api.printing import Press
from punchboard._api.selection import select
from punchboard._compose.stray_text import letter_box
from punchboard._core.diagnostics import Log
from punchboard._core.progress import Progress
from punchboard._model.drawing import Text
from punchboard._model.extents import leaves


class Words(NamedTuple):
    text: str
    points: float
    corners: list


@cache
def definition_of(game):
    return read_definition(game, Log())


@cache
def designs_of(game):
    definition, log = definition_of(game), Log()
    designs = Press(definition, log, Progress(None)).draw(select(definition, [], log), False)
    log.raise_if_failed()
    return designs


def words_on(face):
    return [
        Words(
            leaf.text.strip(),
            leaf.size * transform.magnification,
            [transform.apply(corner) for corner in letter_box(leaf).corners],
        )
        for leaf, transform in leaves(face)
        if isinstance(leaf, Text) and leaf.text.strip()
    ]
