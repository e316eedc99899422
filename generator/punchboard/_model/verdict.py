"""What the solver concludes about a layout, and what to show of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from punchboard._core.grid import Cell
from punchboard._model.layout import Layout

Outcome = Literal["playable", "unplayable", "undecided"]


@dataclass(frozen=True)
class Remark:
    """A problem or a warning. `key` names the layout's key or marker that it is about."""

    code: str
    message: str
    cells: tuple[Cell, ...] = ()
    key: str = "map"


@dataclass(frozen=True)
class Trail:
    """One player's way across the map: the cells of each move, by round."""

    label: str
    moves: Mapping[int, tuple[Cell, ...]]


@dataclass(frozen=True)
class Overlay:
    """What a game's rules add to the picture of the map."""

    numbers: Mapping[Cell, int] = field(default_factory=dict)
    numbers_meaning: str = ""
    open_cells: tuple[Cell, ...] = ()
    open_meaning: str = ""
    trails: tuple[Trail, ...] = ()


@dataclass(frozen=True)
class Examination:
    """What a game's own setup rules find, before any search."""

    problems: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    checks: tuple[tuple[str, str], ...] = ()  # Each problem code ruled out, and what holds.
    summary: str = ""
    overlay: Overlay = field(default_factory=Overlay)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    summary: str
    problems: tuple[Remark, ...] = ()
    warnings: tuple[Remark, ...] = ()
    figures: Mapping[str, object] = field(default_factory=dict)
    proof: Mapping[str, object] | None = None
    evidence_title: str = ""
    evidence: tuple[str, ...] = ()  # The proof in words.
    overlay: Overlay = field(default_factory=Overlay)

    @property
    def cells_at_fault(self) -> frozenset[Cell]:
        return frozenset(cell for problem in self.problems for cell in problem.cells)


@dataclass(frozen=True)
class Judgement:
    """A layout with its verdict, and a sentence on what the verdict covers."""

    layout: Layout
    verdict: Verdict
    scope: str
