"""What checking one general rule yields."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from typing import TypeAlias

from punchboard._core.frozen import frozen
from punchboard._core.grid import Cell
from punchboard._model.verdict import Overlay, Trail

MOST_TRAILS = 4  # As many as a picture can tell apart.


@frozen
class Fault:
    what: str
    mend: str
    cells: Sequence[Cell]


@frozen
class Way:
    """A walk that shows a rule to hold. It has one move, or in a race one for each round."""

    moves: tuple[tuple[Cell, ...], ...]
    cost: float

    @property
    def ends(self) -> str:
        return f"{self.moves[0][0]} to {self.moves[-1][-1]}"

    def as_data(self) -> dict[str, object]:
        return {"moves": [[str(cell) for cell in move] for move in self.moves], "cost": self.cost}

    def __str__(self) -> str:
        moves = ", then ".join("-".join(map(str, move)) for move in self.moves)
        return f"{self.ends}, at a cost of {self.cost:g}: {moves}"


@frozen
class Evidence:
    """What a rule measured, whether or not it holds."""

    title: str
    lines: tuple[str, ...] = ()
    ways: tuple[Way, ...] = ()
    figures: Mapping[str, float] = field(default_factory=dict)
    overlay: Overlay = field(default_factory=Overlay)


Results: TypeAlias = Iterator[Fault | Evidence]


def overlay_of(ways: Sequence[Way]) -> Overlay:
    trails = [
        Trail(f"{way.ends} (cost {way.cost:g})", {number: way.moves[0]})
        for number, way in enumerate(ways[:MOST_TRAILS], start=1)
    ]
    return Overlay(trails=tuple(trails), stops_meaning="ends here")
