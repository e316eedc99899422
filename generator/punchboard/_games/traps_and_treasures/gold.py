"""The gold pile: whether it holds the target, and whether it can run out with no winner."""

from collections.abc import Iterator

from punchboard._core.words import counted
from punchboard._games.traps_and_treasures.table import Table
from punchboard._model.verdict import Remark


def safe_pile(players: int, target: int) -> int:
    """The smallest pile that cannot all be banked with everyone short of the target."""
    return players * (target - 1) + 1


def stalling_split(pile: int | None, players: int, target: int) -> list[int] | None:
    """The most even way to bank a whole pile with no winner, if there is one."""
    if pile is None or pile >= safe_pile(players, target):
        return None
    share, spare = divmod(pile, players)
    return [share + (seat < spare) for seat in range(players)]


def split_in_words(split: list[int]) -> str:
    return "-".join(map(str, split))


def pile_problems(table: Table) -> Iterator[Remark]:
    if table.pile is not None and table.pile < table.target:
        message = (
            f"the pile has {table.pile} gold and the target is {table.target}, so nobody can "
            f"bank it. Raise gold to {table.target}, or to "
            f"{safe_pile(table.players, table.target)} so that the game cannot stall"
        )
        yield Remark("too-little-gold", message, key="gold")


def deadlock_warnings(table: Table) -> Iterator[Remark]:
    split = stalling_split(table.pile, table.players, table.target)
    if split and sum(split) >= table.target:
        message = (
            f"the game can stall: if {counted(table.players, 'player')} bank all {table.pile} gold "
            f"as {split_in_words(split)}, the pile is empty and nobody has {table.target}. "
            f"Raise gold to {safe_pile(table.players, table.target)}, "
            f"or lower target to {max(split)}"
        )
        yield Remark("deadlock", message, key="gold")


def gold_checks(table: Table) -> Iterator[tuple[str, str]]:
    if table.pile is None:
        yield "too-little-gold", "gold has no limit, as what the pile cannot pay is kept in pencil"
        yield "deadlock", "the gold cannot all be banked, so the game cannot stall"
    elif table.pile >= table.target:
        yield "too-little-gold", f"the pile of {table.pile} holds the target of {table.target}"
        if table.pile >= safe_pile(table.players, table.target):
            group = counted(table.players, "player")
            yield "deadlock", f"however the pile is shared by {group}, one gets to {table.target}"
