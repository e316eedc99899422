"""The verdict on a legal Tomb setup."""

from collections.abc import Iterator

from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.proof import Plan
from punchboard._games.survival_of_the_tomb.search import best_ways
from punchboard._games.survival_of_the_tomb.supplies import ap_limit
from punchboard._games.survival_of_the_tomb.table import Table, read_table
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Overlay, Remark, Verdict
from punchboard._solve.budget import Budget


def find_ways(layout: Layout, budget: Budget) -> Verdict:
    table = read_table(layout)
    if missing := tuple(_missing_tiles(table)):
        return Verdict("unplayable", "The setup breaks a rule.", problems=missing)

    ways = best_ways(table, budget)
    if cut_off := [color for color in table.rules.colors if color not in ways]:
        from punchboard._games.survival_of_the_tomb.barriers import explain_unreachable

        return Verdict(
            "unplayable",
            f"No pawn can ever reach a {listed(cut_off, 'or')} corrupted tile.",
            problems=tuple(explain_unreachable(table, color, budget) for color in cut_off),
        )

    # A pawn that gains little may wait many turns for each move.
    turns_to_fill_up = 1 + table.rules.most_ap // max(1, table.rules.ap_gained)
    budget.spend(10 * turns_to_fill_up * sum(len(way.moves) for way in ways.values()))
    plans = [Plan(table, color, way) for color, way in ways.items()]
    rolled = tuple(sorted({cell for plan in plans for cell in plan.rolls}))
    return Verdict(
        "playable",
        _summary(plans),
        warnings=(
            *(warning for plan in plans for warning in _luck_needed(table, plan)),
            *_joint_shortages(layout, table, plans),
        ),
        figures={
            "ap": {plan.color: plan.way.ap for plan in plans},
            "farthest": max(plan.way.ap for plan in plans),
            "bridges": len({cell for plan in plans for cell in plan.bridges}),
            "rolls": len(rolled),
        },
        proof={"ways": [plan.as_data() for plan in plans]},
        notes=(Note("Ways, before any wall or tremor", tuple(plan.in_words() for plan in plans)),),
        overlay=Overlay(
            trails=tuple(plan.as_trail(layout.game.colors.get(plan.color)) for plan in plans),
            stops_meaning="AP spent",
            open_cells=rolled,
            open_meaning="needs a treasure roll",
        ),
        checks=(("unreachable", "no lasting barrier keeps the pawns from any colour"),),
    )


def _missing_tiles(table: Table) -> Iterator[Remark]:
    """The kit's count rules go by symbol, and a layout may pin a symbol to another tile."""
    if not table.starts:
        yield Remark("no-start", "the map has no start tile for the pawns. Add one")
    for color in table.rules.colors:
        if not table.tiles_of(color):
            yield Remark("no-corrupted-tile", f"the map has no {color} corrupted tile. Add one")


def _summary(plans: list[Plan]) -> str:
    prices = listed(f"{plan.color} for {plan.way.ap} AP" for plan in plans)
    summary = f"A pawn can reach {prices}."
    if lucky := [plan.color for plan in plans if plan.rolls]:
        summary += f" Getting to {listed(lucky)} that way depends on treasure rolls."
    return summary


def _luck_needed(table: Table, plan: Plan) -> Iterator[Remark]:
    if plan.rolls:
        message = (
            f"the way to {plan.color} depends on a treasure roll for each empty cell that it "
            f"crosses. To be sure of it, put N on {listed(plan.rolls)}"
        )
        yield Remark("needs-roll", message, tuple(plan.rolls))
    if plan.rolls_short:
        message = (
            f"the way to {plan.color} takes {counted(len(plan.rolls), 'roll')}, and the stock "
            f"allows {table.rolls}. The ravines that rolls lay may fill the rest, but that is "
            "not proved. Narrow the gap"
        )
        yield Remark("unproved-way", message, tuple(plan.rolls))
    if plan.falls:
        message = (
            f"the way to {plan.color} lays {len(plan.bridges)} bridges from a stock of "
            f"{table.bridges}, so tremors must bring down {listed(plan.falls)} for reuse. "
            "Add bridges, or narrow the ravines"
        )
        yield Remark("needs-fall", message, tuple(plan.falls))


def _joint_shortages(layout: Layout, table: Table, plans: list[Plan]) -> Iterator[Remark]:
    """Each way is proved alone. These say where the three may not all be had in one game."""
    needs = (
        ("bridge", table.bridges, [plan.bridges for plan in plans]),
        ("treasure roll", table.rolls, [plan.rolls for plan in plans]),
    )
    for noun, stock, each_way in needs:
        cells = sorted({cell for cells in each_way for cell in cells})
        if max(map(len, each_way)) <= stock < len(cells):
            message = (
                f"together the ways take {counted(len(cells), noun)}, and the stock allows "
                f"{stock}. Put N on {len(cells) - stock} of {listed(cells)}"
            )
            yield Remark("ways-compete", message, tuple(cells))

    limit = ap_limit(layout, table.rules)
    farthest = max(plans, key=lambda plan: plan.way.ap)
    needed = table.rules.least_ap_to_win + farthest.way.ap
    if limit is not None and needed > limit:
        message = (
            f"the digs, the cleanses and the way to {farthest.color} take {needed} AP, and the "
            f"walls run out after {limit}. Add walls"
        )
        yield Remark("tight-clock", message, (farthest.way.tile,))
