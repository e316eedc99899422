"""A component's designs redrawn with little ink. Nothing moves, and no text is dropped."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from punchboard._assets.sketches import Sketchbook
from punchboard._compose.low_ink.figures import Figures
from punchboard._compose.low_ink.line_art import BLEED, background, line_art
from punchboard._compose.low_ink.stacking import Layer, is_halo, layers_of
from punchboard._compose.low_ink.survey import Survey
from punchboard._compose.low_ink.treatment import text_color, treatment_of
from punchboard._core.diagnostics import Log
from punchboard._core.geometry import IDENTITY, Transform
from punchboard._core.progress import Progress
from punchboard._core.shapes import Cut
from punchboard._core.words import quoted
from punchboard._model.drawing import Group, Node, Picture, Shape, Text
from punchboard._model.extents import covers
from punchboard._model.looks import Looks
from punchboard._model.piece import Design, Piece


class LowInk:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._sketches = Sketchbook()
        self._looks = Looks(stand_in=self._sketches.first_alike)
        # By a face's look in low ink: its look in colour, and whose face it is.
        self._seen: dict[str, tuple[str, str]] = {}

    def redrawn(self, designs: Sequence[Design], progress: Progress) -> Iterator[Design]:
        """Takes all of one component's designs, so that a reprint of one matches the rest."""
        redrawer = _Redrawer([face for design in designs for face in design.faces], self._sketches)
        for design in progress.over(designs):
            plain = design._replace(pieces=tuple(map(redrawer.piece, design.pieces)))
            self._warn_if_confusable(design, plain)
            yield plain

    def _warn_if_confusable(self, coloured: Design, plain: Design) -> None:
        owner = f"{coloured.component} {quoted(coloured.item)}"
        for before, after in zip(coloured.faces, plain.faces, strict=True):
            look = self._looks.of_face(before)
            twin_look, twin = self._seen.setdefault(self._looks.of_face(after), (look, owner))
            if twin_look != look:
                self._log.warn(
                    coloured.location,
                    f"with --low-ink, a face of {owner} looks the same as one of {twin}; "
                    "give each its own text or icon",
                )
                return


class _Redrawer:
    def __init__(self, faces: Sequence[Group], sketches: Sketchbook) -> None:
        self._figures = Figures()
        self._layers = {face: layers_of(face, self._figures) for face in dict.fromkeys(faces)}
        every_layer = (layer for layers in self._layers.values() for layer in layers)
        self._survey = Survey(every_layer, self._figures)
        self._sketches = sketches
        self._faces: dict[Group, Group] = {}
        self._groups: dict[Group, Group] = {}
        # Drawings that are the same are one object, so that a PDF stores them once.
        self._shared: dict[Hashable, Node] = {}

    def piece(self, piece: Piece) -> Piece:
        front = self._face(piece.front, piece)
        back = piece.back and self._face(piece.back, piece)
        # A net holds its panels' faces, so they were redrawn with it.
        panel_faces = {name: self._groups[face] for name, face in piece.panel_faces.items()}
        return piece._replace(front=front, back=back, panel_faces=panel_faces)

    def _face(self, face: Group, piece: Piece) -> Group:
        if face not in self._faces:
            redrawn = self._with_leaves(
                face, (self._leaf(each, piece) for each in self._layers[face])
            )
            self._faces[face] = Group((redrawn,), clip=piece.cut.envelope(BLEED))
        return self._faces[face]

    def _with_leaves(self, group: Group, new_leaves: Iterator[Node]) -> Group:
        children = tuple(
            self._with_leaves(node, new_leaves) if isinstance(node, Group) else next(new_leaves)
            for node in group.children
        )
        self._groups[group] = replace(group, children=children)
        return self._groups[group]

    def _leaf(self, layer: Layer, piece: Piece) -> Node:
        leaf = layer.leaf
        if layer.transform.magnification == 0 or is_halo(leaf):
            return Group(())
        if isinstance(leaf, Text):
            return replace(leaf, color=text_color(leaf, layer))
        if isinstance(leaf, Picture):
            return self._picture(leaf, layer.transform)
        leaf = replace(leaf, gradient=None) if leaf.gradient else leaf
        if backdrop := self._background(leaf, layer.transform, piece):
            return Group((backdrop, self._shape(replace(leaf, fill=None), layer)))
        return self._shape(leaf, layer)

    def _shape(self, shape: Shape, layer: Layer) -> Node:
        treatment = treatment_of(shape, layer, self._survey)
        paint = (shape.fill and shape.fill.alpha > 0, shape.stroke, shape.even_odd)
        draw = partial(line_art, shape, treatment, self._figures.of(shape).bounds)
        return self._once((id(shape.outline), paint, treatment), draw)

    def _background(self, shape: Shape, transform: Transform, piece: Piece) -> Group | None:
        """The shape redrawn as a background, if it fills the piece or one panel of a net."""
        color = shape.fill
        if color is None or color.opacity < 1:
            return None
        panels = [(Cut("rect", box.size), Transform.shift(box.x, box.y)) for box in piece.panels]
        for cut, origin in panels or [(piece.cut, IDENTITY)]:
            to_panel = transform.then(origin.inverse())
            if covers(shape, to_panel, cut):
                rim = self._once((color, cut), partial(background, color, cut, bool(panels)))
                return Group((rim,), to_panel.inverse())
        return None

    def _picture(self, picture: Picture, transform: Transform) -> Picture:
        printed_width = max(1, round(picture.box.width * math.hypot(transform.a, transform.b)))
        return replace(picture, bitmap=self._sketches.sketch(picture.bitmap, printed_width))

    def _once(self, key: Hashable, draw: Callable[[], Node]) -> Node:
        if key not in self._shared:
            self._shared[key] = draw()
        return self._shared[key]
