"""A component's designs redrawn with little ink. Nothing moves, and no text is dropped."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from punchboard._compose.low_ink.line_art import BLEED, background, line_art, treatment_of
from punchboard._compose.low_ink.survey import Survey
from punchboard._core.colors import BLACK
from punchboard._core.diagnostics import Log
from punchboard._core.geometry import IDENTITY, Transform
from punchboard._core.progress import Progress
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted
from punchboard._model.drawing import Bitmap, Group, Node, Picture, Shape, Text
from punchboard._model.extents import Leaf, covers, leaves
from punchboard._model.looks import Looks
from punchboard._model.piece import Design, Piece

_FAINTEST_TEXT = 0.5


class LowInk:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._looks = Looks()
        self._seen: dict[str, Design] = {}  # The coloured design, by its look in low ink.
        self._sketches: dict[tuple[Bitmap, int], Bitmap] = {}

    def redrawn(self, designs: Sequence[Design], progress: Progress) -> Iterator[Design]:
        """Takes all of one component's designs, so that a reprint of one matches the rest."""
        pieces = [piece for design in designs for piece in design.pieces]
        faces = dict.fromkeys(face for each in pieces for face in (each.front, each.back) if face)
        redrawer = _Redrawer(Survey(faces), self._sketches)
        for design in progress.over(designs):
            plain = replace(design, pieces=tuple(map(redrawer.piece, design.pieces)))
            self._warn_if_confusable(design, plain)
            yield plain

    def _warn_if_confusable(self, coloured: Design, plain: Design) -> None:
        twin = self._seen.setdefault(self._looks.of(plain), coloured)
        if twin is not coloured and self._looks.of(twin) != self._looks.of(coloured):
            self._log.warn(
                coloured.location,
                f"with --low-ink, {coloured.component} {quoted(coloured.item)} looks the same as "
                f"{twin.component} {quoted(twin.item)}; give each its own text or icon",
            )


class _Redrawer:
    def __init__(self, survey: Survey, sketches: dict[tuple[Bitmap, int], Bitmap]) -> None:
        self._survey = survey
        self._sketches = sketches
        self._faces: dict[Group, Group] = {}
        # Drawings that are the same are one object, so that a PDF stores them once.
        self._shared: dict[Hashable, Node] = {}

    def piece(self, piece: Piece) -> Piece:
        back = piece.back and self._face(piece.back, piece)
        return replace(piece, front=self._face(piece.front, piece), back=back)

    def _face(self, face: Group, piece: Piece) -> Group:
        if face not in self._faces:
            painted = list(leaves(face))
            overprinted = self._survey.overprinted(painted)
            redrawn = (
                self._leaf(leaf, transform, is_overprinted, piece)
                for (leaf, transform), is_overprinted in zip(painted, overprinted, strict=True)
            )
            self._faces[face] = Group(
                (self._with_leaves(face, redrawn),), clip=piece.cut.envelope(BLEED)
            )
        return self._faces[face]

    def _with_leaves(self, group: Group, new_leaves: Iterator[Node]) -> Group:
        children = tuple(
            self._with_leaves(node, new_leaves) if isinstance(node, Group) else next(new_leaves)
            for node in group.children
        )
        return replace(group, children=children)

    def _leaf(self, leaf: Leaf, transform: Transform, is_overprinted: bool, piece: Piece) -> Node:
        if transform.magnification == 0:
            return Group(())
        if isinstance(leaf, Text):
            return replace(leaf, color=BLACK.faded(max(leaf.color.opacity, _FAINTEST_TEXT)))
        if isinstance(leaf, Picture):
            return self._picture(leaf, transform)
        if backdrop := self._background(leaf, transform, piece):
            border = self._shape(replace(leaf, fill=None), transform, is_overprinted)
            return Group((backdrop, border))
        return self._shape(leaf, transform, is_overprinted)

    def _shape(self, shape: Shape, transform: Transform, is_overprinted: bool) -> Node:
        treatment = treatment_of(shape, transform, is_overprinted, self._survey)
        paint = (shape.fill and shape.fill.alpha > 0, shape.stroke, shape.even_odd)
        bounds = self._survey.bounds(shape, IDENTITY)
        key = (id(shape.outline), paint, treatment)
        return self._once(key, lambda: line_art(shape, treatment, bounds))

    def _background(self, shape: Shape, transform: Transform, piece: Piece) -> Group | None:
        """The shape redrawn as a background, if it fills the piece or one panel of a net."""
        color = shape.fill
        if color is None or color.opacity < 1:
            return None
        panels = [(Cut("rect", box.size), Transform.shift(box.x, box.y)) for box in piece.panels]
        for cut, origin in panels or [(piece.cut, IDENTITY)]:
            to_panel = transform.then(origin.inverse())
            if covers(shape, to_panel, cut):
                rim = self._once((color, cut), partial(background, color, cut))
                return Group((rim,), to_panel.inverse())
        return None

    def _picture(self, picture: Picture, transform: Transform) -> Picture:
        from punchboard._assets.sketches import sketch

        printed_width = max(1, round(picture.box.width * math.hypot(transform.a, transform.b)))
        key = (picture.bitmap, printed_width)
        if key not in self._sketches:
            self._sketches[key] = sketch(*key)
        return replace(picture, bitmap=self._sketches[key])

    def _once(self, key: Hashable, draw: Callable[[], Node]) -> Node:
        if key not in self._shared:
            self._shared[key] = draw()
        return self._shared[key]
