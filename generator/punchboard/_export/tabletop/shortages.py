"""Why a layout cannot be laid."""

from collections.abc import Iterable, Sequence

from punchboard._core.chance import Chance
from punchboard._core.words import some
from punchboard._export.order import Order
from punchboard._export.tabletop.dealing import deal
from punchboard._model.folding import TuckBox
from punchboard._model.setup import PieceRef
from punchboard._model.spread import Spot


def report_shortages(needed: Sequence[Spot], unfilled: Sequence[Spot], order: Order) -> None:
    """The game is blamed only for what its whole box could not supply."""
    components = order.game.components
    whole_box = [item for component in components.values() for item in component.items]
    dealt = deal(needed, whole_box, Chance(0))
    lacking = [spot for spot, choice in zip(needed, dealt, strict=True) if choice is None]
    for spots in _by_symbol(lacking):
        piece, count = spots[0].piece, len(spots)
        if spots[0].choices or piece.item is not None:
            fault = f"the game is {count} × {piece} short for {_named(spots)}"
            if len(spots[0].choices) < sum(item.count > 0 for item in order.game.items_of(piece)):
                fault += f", which only {some([each.item.id for each in spots[0].choices])} can be"
            mend = f"take {count} off the map, or raise the count in the game"
        else:
            fault = f"the game has no piece in {piece} for {_named(spots)}"
            mend = "add one to the game, or change the map"
        order.log.error(spots[0].location, f"{fault}; {mend}")

    reported = {spot.piece.component for spot in lacking}
    for spots in _by_symbol(spot for spot in unfilled if spot.piece.component not in reported):
        piece = spots[0].piece
        if isinstance(components[piece.component].folding, TuckBox):
            message = f"{_named(spots)} is a tuck box, which is not exported; use another piece"
        else:
            message = f"--only leaves too few pieces for {_named(spots)}; add --only {piece}"
        order.log.error(spots[0].location, message)


def _by_symbol(spots: Iterable[Spot]) -> Iterable[list[Spot]]:
    groups: dict[tuple[str, PieceRef], list[Spot]] = {}
    for spot in spots:
        groups.setdefault((spot.name, spot.piece), []).append(spot)
    return groups.values()


def _named(spots: Sequence[Spot]) -> str:
    return f"{spots[0].name} at {some([spot.cell for spot in spots])}"
