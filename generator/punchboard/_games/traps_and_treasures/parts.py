"""The verdict on the kit itself: its tile mix, its cards and its gold, for each size of group."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard._core.words import counted, listed
from punchboard._games.traps_and_treasures import check, gold, setup_rules
from punchboard._games.traps_and_treasures.keys import arrange
from punchboard._games.traps_and_treasures.search.corridors import find_depth
from punchboard._games.traps_and_treasures.table import Table, read_table
from punchboard._model import values
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget


def examine_parts(bare: Layout, budget: Budget) -> Examination:
    counts = [bare.players] if bare.players else _player_counts(bare.game)
    new_games = {
        count: arrange(replace(bare, players=count, name="a new game")) for count in counts
    }
    largest = read_table(new_games[counts[-1]])
    if faults := tuple(setup_rules.part_problems(new_games[counts[-1]], largest)):
        return Examination(problems=faults)

    tables = {count: read_table(layout) for count, layout in new_games.items()}
    # Groups with the same rings have the same dungeon, so the smallest stands for the rest.
    by_rings = {tables[count].rings_per_level: count for count in reversed(counts)}
    samples = {count: new_games[count] for count in sorted(by_rings.values())}
    problems = tuple(dict.fromkeys(_obstacles(samples, budget)))

    mix = setup_rules.tile_mix(largest.stack)
    pieces, worth = _gold_stock(bare.game)
    stalls = {str(count): _stalls(table, pieces, worth) for count, table in tables.items()}
    return Examination(
        problems=problems,
        figures={
            "target": largest.target,
            "tiles": mix,
            **check.income_figures(largest),
            "gold_pieces": pieces,
            "gold_worth": worth,
            "deadlock": stalls,
        },
        checks=(*setup_rules.part_checks(largest), *gold.gold_checks(largest)),
        notes=(
            Note("Tile mix", (_mix_in_words(mix),)),
            Note("Gold", tuple(_gold_in_words(list(tables.values()), pieces, worth))),
        ),
        exhibits={}
        if problems
        else {f"a new game for {counted(count, 'player')}": samples[count] for count in samples},
    )


def _player_counts(game: Game) -> list[int]:
    """A game that names no largest group takes as many as it has pieces for."""
    least, most = game.players.least, game.players.most
    if game.players.is_open:
        most = max(least, min(most, setup_rules.seats(game)))
    return list(range(least, most + 1))


def _obstacles(new_games: dict[int, Layout], budget: Budget) -> Iterator[Remark]:
    """What no verdict can be given on is left for the exhibits to report."""
    for layout in new_games.values():
        table = read_table(layout)
        depth = find_depth(table, budget)
        verdict = check.verdict_without_income(layout, table, depth) if depth.is_settled else None
        for problem in verdict.problems if verdict else ():
            yield replace(problem, cells=())


def _gold_stock(game: Game) -> tuple[int, int]:
    """How many gold pieces there are, and what they are worth."""
    coins = game.component("gold")
    worths = (
        item.count * item.fields.read("value", values.whole_number(), 1) for item in coins.items
    )
    return coins.copies, sum(worths)


def _stalls(table: Table, pieces: int, worth: int) -> dict[str, object]:
    return {
        "safe_gold": gold.safe_pile(table.players, table.target),
        "without_pencil": gold.stalling_split(worth, table.players, table.target),
        "plain_pieces": gold.stalling_split(pieces, table.players, table.target),
    }


def _mix_in_words(mix: dict[str, int]) -> str:
    shapes = listed(counted(copies, shape) for shape, copies in mix.items())
    return f"{counted(sum(mix.values()), 'tile')}, of which one becomes home: {shapes}"


def _gold_in_words(tables: list[Table], pieces: int, worth: int) -> Iterator[str]:
    safe = listed(
        f"{gold.safe_pile(table.players, table.target)} for {counted(table.players, 'player')}"
        for table in tables
    )
    yield f"banked gold never returns, so the smallest pile that cannot stall is {safe}"
    yield (
        f"the kit's {counted(pieces, 'piece')} are worth {worth}, and any more is kept in pencil. "
        f"Without the pencil, they {_risk_in_words(tables, worth)}"
    )
    yield (
        f"as plain pieces worth 1 each, which is how the rulebook lists them, "
        f"{pieces} {_risk_in_words(tables, pieces)}"
    )


def _risk_in_words(tables: list[Table], pile: int) -> str:
    if pile < tables[0].target:
        return f"would not reach the target of {tables[0].target}"
    splits = (gold.stalling_split(pile, table.players, table.target) for table in tables)
    stalls = [gold.split_in_words(split) for split in splits if split]
    return f"could stall at {listed(stalls, 'or')}" if stalls else "still could not stall"
