"""Whether the box can equip the players. A component that the kit leaves out is not judged."""

from collections.abc import Iterator
from itertools import zip_longest

from punchboard._core.diagnostics import BadValueError
from punchboard._core.words import counted, listed
from punchboard._games.fuji.dice import dice_by_owner, dice_of_skills, size_of
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.values import Raw
from punchboard._model.verdict import Remark


def missing_pieces(game: Game, players: int, meeples: int) -> Iterator[Remark]:
    """The pieces that the base rules cannot do without."""
    group = counted(players, "player") + (" and a third meeple" if meeples > players else "")
    for component in ("meeples", "destination-markers"):
        yield from shortage(game, "inventory", component, meeples, f"for {group}")
    if "dice" not in game.components:
        return
    needs = [min(dice_of_skills(game), default=1)] * meeples
    if meeples == 2 and (neutral := game.constants.read("neutral_dice", _sum_of_parts, 0)):
        needs = sorted([*needs, neutral], reverse=True)
    owned = dice_by_owner(game)
    spare = size_of(owned.pop("", []))  # These can make up anyone's set.
    sizes = sorted(map(size_of, owned.values()), reverse=True)[: len(needs)]
    lacking = sum(max(0, need - size) for size, need in zip_longest(sizes, needs, fillvalue=0))
    if lacking > spare:
        found = f"sets of {listed(sizes)}" if sizes else f"{spare} in all"
        if sizes and spare:
            found += f", and {spare} with no owner"
        yield Remark(
            "inventory",
            f"a game for {group} needs {counted(len(needs), 'set')} of dice, of at least "
            f"{listed(needs)}, and the kit has {found}. Add dice",
            location=game.component("dice").location,
        )


def shortage(game: Game, code: str, name: str, needed: int, purpose: str) -> Iterator[Remark]:
    component = game.components.get(name)
    if component is not None and component.copies < needed:
        message = (
            f"the game has {component.copies} × {name}, and needs {needed} {purpose}. "
            f"Add {needed - component.copies}"
        )
        yield Remark(code, message, location=component.location)


def _sum_of_parts(raw: Raw) -> int:
    if isinstance(raw, str | tuple):
        raise BadValueError("write it as {hidden: 3, shown: 3}")
    return sum(map(values.whole_number(), raw.values()))
