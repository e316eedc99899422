"""What the solver concludes about a layout, and what to show of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from punchboard._core.colors import Color
from punchboard._core.diagnostics import Location
from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout

Outcome = Literal["playable", "unplayable", "undecided"]
Proof = Mapping[str, object]  # Only what JSON can hold.


@dataclass(frozen=True)
class Remark:
    """A problem or a warning. `key` names the layout's key or marker that it is about."""

    code: str
    message: str
    cells: tuple[Cell, ...] = ()
    key: str = "map"
    location: Location | None = None  # For a fault in the game's files.


@dataclass(frozen=True)
class Note:
    """A titled list in the report, such as the proof in words."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Trail:
    """One way across the map: the cells of each move, by the number that is shown at its end."""

    label: str
    moves: Mapping[int, tuple[Cell, ...]]
    color: Color | None = None  # Where the trail is about one.


@dataclass(frozen=True)
class Overlay:
    """What a game's rules add to the picture of the map."""

    numbers: Mapping[Cell, int] = field(default_factory=dict)
    numbers_meaning: str = ""
    open_cells: tuple[Cell, ...] = ()
    open_meaning: str = ""
    trails: tuple[Trail, ...] = ()
    stops_meaning: str = ""  # Of the numbers on trails. By default they are rounds.
    blocks: tuple[tuple[Cell, ...], ...] = ()  # Cells that share a frame, as one tile's spaces do.

    def over(self, other: "Overlay") -> "Overlay":
        """This overlay, with what it lacks taken from the other."""
        numbered = self if self.numbers else other
        opened = self if self.open_cells else other
        trailed = self if self.trails else other
        return Overlay(
            numbered.numbers,
            numbered.numbers_meaning,
            opened.open_cells,
            opened.open_meaning,
            trailed.trails,
            trailed.stops_meaning,
            self.blocks or other.blocks,
        )


@frozen
class View:
    """A map in the report. It shows the faults of the remarks that have its `key`."""

    title: str
    layout: Layout
    overlay: Overlay = field(default_factory=Overlay)
    key: str = ""


@dataclass(frozen=True, kw_only=True)
class Examination:
    """What a game's own setup rules find, before any search."""

    problems: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    checks: tuple[tuple[str, str], ...] = ()  # Each problem code ruled out, and what holds.
    summary: str = ""
    notes: tuple[Note, ...] = ()
    overlay: Overlay = field(default_factory=Overlay)
    views: tuple[View, ...] = ()  # Further maps, after the layout's own.
    ways: tuple[Proof, ...] = ()  # From the general rules, for the proof.
    # From `examine_parts` only: layouts to judge and show with the game's own, by name.
    exhibits: Mapping[str, Layout] = field(default_factory=dict)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    summary: str
    problems: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    proof: Proof | None = None
    notes: tuple[Note, ...] = ()
    overlay: Overlay = field(default_factory=Overlay)
    views: tuple[View, ...] = ()  # If there are any, they replace the examination's.
    checks: tuple[tuple[str, str], ...] = ()


@frozen
class Judgement:
    """A layout with its verdict, and a sentence on what the verdict covers."""

    layout: Layout
    verdict: Verdict
    scope: str

    @property
    def views(self) -> tuple[View, ...]:
        """The layout's own map, which a game's parts do not have, and then any others."""
        own = View("", self.layout, self.verdict.overlay)
        has_map = self.layout.tiles or self.cells_at_fault(own)
        return (own, *self.verdict.views) if has_map else self.verdict.views

    def cells_at_fault(self, view: View) -> frozenset[Cell]:
        problems = self.verdict.problems
        if view.title:
            shown = [problem for problem in problems if problem.key == view.key]
        else:
            elsewhere = {other.key for other in self.verdict.views}
            shown = [problem for problem in problems if problem.key not in elsewhere]
        return frozenset(cell for problem in shown for cell in problem.cells)
