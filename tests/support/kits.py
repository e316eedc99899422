"""The bundled games: their faces as drawn, their parts as printed, and copies to edit."""

import shutil
from functools import cache
from pathlib import Path
from typing import NamedTuple

import punchboard
from punchboard._api.games import read_definition
from punchboard._api.printing import Press
from punchboard._api.selection import select
from punchboard._compose.stray_text import letter_box
from punchboard._core.diagnostics import Log
from punchboard._core.progress import Progress
from punchboard._model.drawing import Text
from punchboard._model.extents import leaves
from support.pdf import Pdf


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


def printed(game, *only, **options):
    result = punchboard.build(game, "out", only=only, cover=False, **options)
    assert result.warnings == ()
    return Pdf(result.files[0])


def edited_kit(game, *changes, times=-1):
    """A copy of a kit. Each change is a file, a text that is in it, and the text to put there."""
    kit = Path(shutil.copytree(definition_of(game).path.parent, "kit"))
    for file, old, new in changes:
        text = (kit / file).read_text(encoding="utf-8")
        assert old in text
        (kit / file).write_text(text.replace(old, new, times), encoding="utf-8")
    return kit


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
