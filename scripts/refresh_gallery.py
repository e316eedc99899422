"""Redraw the gallery of bundled games from their pieces: `python scripts/refresh_gallery.py`."""

import io
import tempfile
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import punchboard
from punchboard._api.games import read_definition
from punchboard._api.printing import Press
from punchboard._api.selection import select
from punchboard._core.colors import WHITE, Color
from punchboard._core.diagnostics import Log
from punchboard._core.geometry import Box, Size, Transform
from punchboard._core.progress import UNWATCHED
from punchboard._core.shapes import Cut, rectangle
from punchboard._core.units import MM_PER_INCH
from punchboard._model.drawing import Drawing, Group, Node, Shape
from punchboard._model.game import Game
from punchboard._model.piece import Design
from punchboard._render.png import render_png

DOCS = Path(__file__).parents[1] / "docs"
INTRODUCTION = """# Gallery

Samples of each bundled kit, cut out. `python scripts/refresh_gallery.py` makes this page from \
the kits themselves. Sheets are A4, printed on both sides, with the cover.
"""
TABLE, SHADOW = Color(222, 224, 229), Color(0, 0, 0, 50)
PIXELS_ACROSS = 1600
GAP = 5.0
# In millimetres of table.
WIDTHS = {"pieces": 460.0, "boards": 600.0}
WIDTH_PER_COMPONENT = 290.0
MOST_SAMPLES = 8
MOST_NETS = 4
SMALLEST_BOARD = 150.0


class Sample(NamedTuple):
    face: Group
    cut: Cut
    is_net: bool


def designs_of(game: Game) -> list[Design]:
    log = Log()
    designs = Press(game, log, UNWATCHED).draw(select(game, [], log), low_ink=False)
    log.raise_if_failed()
    return designs


def samples_of(designs: Sequence[Design]) -> Iterator[Sample]:
    """A few fronts from all through each component, and one of its backs."""
    shown: list[Group] = []
    for _, group in groupby(designs, key=lambda design: design.component):
        pieces = [design.pieces[0] for design in group]
        room = int(WIDTH_PER_COMPONENT // pieces[0].cut.size.width)
        is_net = bool(pieces[0].panels)
        count = max(2, min(MOST_NETS if is_net else MOST_SAMPLES, room))
        chosen = sorted({index * len(pieces) // count for index in range(count)})
        faces = [*(pieces[index].front for index in chosen), pieces[0].back]
        for face in filter(None, faces):
            if not any(face.looks_like(other) for other in shown):
                shown.append(face)
                yield Sample(face, pieces[0].cut, is_net)


def spread_out(samples: Sequence[Sample], width: float) -> Drawing:
    """In centred rows, the tallest first, with the pieces to fold last."""
    rows: list[list[Sample]] = [[]]
    for sample in sorted(samples, key=lambda sample: (sample.is_net, -sample.cut.size.height)):
        if rows[-1] and width_of([*rows[-1], sample]) > width - 2 * GAP:
            rows.append([])
        rows[-1].append(sample)

    nodes: list[Node] = []
    top = GAP
    for row in rows:
        left = (width - width_of(row)) / 2
        height = max(sample.cut.size.height for sample in row)
        for sample in row:
            nodes.append(cut_out(sample, left, top + (height - sample.cut.size.height) / 2))
            left += sample.cut.size.width + GAP
        top += height + GAP
    return Drawing(Size(width, top), (Shape(rectangle(Box(0, 0, width, top)), TABLE), *nodes))


def width_of(row: Sequence[Sample]) -> float:
    return sum(sample.cut.size.width + GAP for sample in row) - GAP


def cut_out(sample: Sample, left: float, top: float) -> Group:
    outline = sample.cut.outline()
    shadow = Group((Shape(outline, SHADOW),), Transform.shift(0.5, 0.7))
    face = Group((Shape(outline, WHITE), sample.face), clip=outline)
    return Group((shadow, face), Transform.shift(left, top))


def save(drawing: Drawing, path: Path) -> None:
    png = render_png(drawing, dpi=PIXELS_ACROSS / drawing.size.width * MM_PER_INCH)
    Image.open(io.BytesIO(png)).convert("RGB").save(path, quality=82, optimize=True)


def section_on(name: str) -> str:
    game = read_definition(name, Log())
    with tempfile.TemporaryDirectory() as folder:
        build = punchboard.build(name, folder)
    lines = [
        f"## {game.name}",
        f"{game.description} [More about the kit]({name}.md).",
        f"`punchboard build {name}` prints {sum(build.pieces.values())} pieces on "
        f"{build.pages // 2} sheets, for {game.players}.",
    ]
    groups: dict[str, list[Sample]] = {kind: [] for kind in WIDTHS}
    for sample in samples_of(designs_of(game)):
        groups["boards" if max(sample.cut.size) >= SMALLEST_BOARD else "pieces"].append(sample)
    for kind, samples in groups.items():
        picture = f"images/gallery/{name}-{kind}.jpg"
        save(spread_out(samples, WIDTHS[kind]), DOCS / picture)
        lines.append(f'<img src="{picture}" width="800" alt="The {kind} of {game.name}">')
    return "\n\n".join(lines) + "\n"


def main() -> None:
    (DOCS / "images/gallery").mkdir(parents=True, exist_ok=True)
    sections = [section_on(game.name) for game in punchboard.bundled()]
    page = "\n".join([INTRODUCTION, *sections])
    (DOCS / "gallery.md").write_text(page, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
