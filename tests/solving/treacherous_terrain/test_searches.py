"""Both phases: worked examples, and random rows against brute force."""

from collections import Counter
from dataclasses import replace

import pytest

from punchboard._games.treacherous_terrain import RULESET
from punchboard._games.treacherous_terrain.engine.play import replay_way_home
from punchboard._games.treacherous_terrain.search.distances import points_to
from punchboard._games.treacherous_terrain.search.trails import ARRIVED, Trails
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.table import read_table
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from support import treacherous_terrain_brute_force as brute_force
from support.treacherous_terrain import (
    layout_of,
    random_way_home,
    random_way_out,
    verdict_on,
)
from support.treacherous_terrain_brute_force import Numbers

pytestmark = pytest.mark.usefixtures("without_odds")

DIRT = "dddd dddd dddd dddd"


def codes(remarks):
    return [remark.code for remark in remarks if remark.code not in ("no-bonus", "few-pieces")]


def cells(remark):
    return " ".join(map(str, remark.cells))


@pytest.mark.parametrize(
    ("row", "rounds", "problems"),
    [
        ("rrrr rrrr rrrr rrrr", None, ["supply"]),
        ("rrrr rrrr rrrr rdrr", 2, []),
        ("dddd dLdd ddLd dddd", None, ["lava-cut"]),
        ("addd dLdd ddLd dddd", 2, []),
        ("addd dLLd dddd dddd", None, ["lava-cut"]),
        ("addd dLLd addd dddd", 2, []),
        ("hrrr rrrr rrrr rrrr", 3, []),
        ("LdLd dddd dddd dddd", None, ["lava-cut"]),
    ],
)
def test_near_misses(row, rounds, problems):
    verdict = verdict_on(row)
    assert (verdict.figures.get("rounds"), codes(verdict.problems)) == (rounds, problems)
    assert verdict.outcome == ("playable" if rounds else "unplayable")


@pytest.mark.parametrize(("row", "points"), [(DIRT, 15), ("rrrr rrrr rrrr rrrr", 23)])
def test_the_points_of_a_straight_crossing(row, points):
    trails = Trails(read_table(layout_of(row)), Budget())
    assert set(points_to([ARRIVED], trails, Budget()).values()) == {points}


def test_a_distance_counts_the_way_to_an_arrow():
    trails = Trails(read_table(layout_of("ddaL LdLd")), Budget())
    # Onto the arrow, which turns tile 2's lava to the bottom, then along the top: 1 + 2 + 3 + 2.
    assert points_to([ARRIVED], trails, Budget())[0, 0] == 8


def test_problems_name_their_cells_and_a_mend():
    (cut,) = verdict_on("dddd dLdd ddLd dddd").problems
    assert cells(cut) == "D1 E2"
    (hungry,) = verdict_on("rrrr rrrr rrrr rrrr", numbers=Numbers(supply=1)).problems
    assert "It takes a supply of 3" in hungry.message
    (dear,) = verdict_on("dddd rrrr", numbers=Numbers(jump=5)).problems
    assert (dear.code, cells(dear)) == ("step-too-dear", "B1 C1 B2 C2")


@pytest.mark.parametrize(
    ("row", "wall", "mend"),
    [
        ("addd LdLd LLLL", "E1 F1 E2 F2", "Replace"),  # The arrow opens tile 2.
        ("addd LdLd dLLd", "F1 E2", "Replace"),
        ("addd dLLd", "D1 C2", "Replace"),
        ("dLLd", "B1 A2", "Replace"),
        ("dddd LdLd", "C1 C2", "Turn a tile, or replace"),
    ],
)
def test_a_cut_blames_the_lava_that_no_arrow_gets_round(row, wall, mend):
    (cut,) = verdict_on(row).problems
    assert (cut.code, cells(cut)) == ("lava-cut", wall)
    assert cut.message.endswith(f". {mend} some of that lava")


def test_a_dear_step_is_not_blamed_on_lava_or_bridges():
    (out,) = verdict_on("addd LdLd rrrr", numbers=Numbers(jump=5)).problems
    assert (out.code, cells(out)) == ("step-too-dear", "D1 E1 D2 E2")
    (home,) = verdict_on("dddd dddd", "rrrr dddd", Numbers(jump=5)).problems
    assert "no die is high enough" in home.message


def test_no_supply_is_no_win():
    assert codes(verdict_on("dddd", numbers=Numbers(supply=0)).problems) == ["supply"]


def test_without_riding_an_occupied_tile_stays_put():
    verdict = verdict_on("addd dLLd addd dddd", numbers=Numbers(ride=False))
    assert verdict.outcome == "unplayable"


def test_hearts_can_stop_at_six():
    layout = layout_of("hddd dddd dddd dddd", numbers=Numbers(supply=6, drain=6))
    assert judge(layout, RULESET, Budget()).outcome == "playable"
    capped = replace(layout, options=frozenset({"six_supplies"}))
    assert judge(capped, RULESET, Budget()).outcome == "unplayable"


@pytest.mark.parametrize(
    ("back", "wall"),
    [("dddd LLLL dddd dddd", "C1 D1 C2 D2"), ("dddd dddd LLLL dddd", "E1 F1 E2 F2")],
)
def test_a_face_of_lava_in_the_middle_is_fatal(back, wall):
    verdict = verdict_on(DIRT, back)
    (problem,) = verdict.problems
    assert (problem.code, problem.key, cells(problem)) == ("no-way-home", "back", wall)
    assert verdict.figures["rounds"] == 2


@pytest.mark.parametrize("back", ["LLLL dddd dddd dddd", "dddd dddd dddd LLLL"])
def test_a_face_of_lava_at_an_end_takes_two_bridges_and_three_moves(back):
    (way,) = verdict_on(DIRT, back).proof["phase_2"].values()
    assert sum(len(turn.get("bridges", ())) for turn in way["turns"]) == 2
    assert Counter(turn["pawn"] for turn in way["turns"]) == {1: 3, 2: 3}


def test_a_rival_can_pay_for_what_one_pawn_cannot():
    # Alone, 2 supplies and 2 bridges would fill a pack of 4.
    assert verdict_on(DIRT, "LLLL dddd dddd dddd", Numbers(pack=4)).outcome == "playable"
    # Here the leader must wait, as each pack pays for one bridge.
    (way,) = verdict_on("dddd", "LLLL", Numbers(pack=3)).proof["phase_2"].values()
    assert [len(turn.get("bridges", ())) for turn in way["turns"][:2]] == [1, 1]
    assert codes(verdict_on("dddd", "LLLL", Numbers(pack=2)).problems) == ["pack-too-small"]


def test_the_proof_covers_every_orientation_only_if_an_arrow_can_be_reached():
    back = "rLdr LLdr rrdL dLrr"
    assert list(verdict_on(DIRT, back).proof["phase_2"]) == ["0 0 0 0"]
    proof = verdict_on("addd dddd dddd dddd", back).proof
    assert (len(proof["phase_2"]), proof["covers_every_orientation"]) == (256, True)


def test_phase_one_can_turn_a_tile_for_the_way_home():
    numbers = Numbers(pack=2)  # Nothing can be bought.
    assert verdict_on("dddd", "LdLd", numbers).outcome == "unplayable"
    verdict = verdict_on("addd", "LdLd", numbers)
    assert (verdict.outcome, codes(verdict.warnings)) == ("playable", ["stranded"])
    assert set(verdict.proof["phase_2"]) == {"90", "270"}


def test_a_small_budget_is_undecided_and_never_wrong():
    seen = Counter()
    for row, back, answer in [
        ("addd dLLd addd", "rLdr LLdr rrdL", "playable"),
        ("addd dLLd dddd", "", "unplayable"),
    ]:
        for steps in (1, 5000, 20_000, 45_000, 60_000, 300_000):
            verdict = verdict_on(row, back, steps=steps)
            assert verdict.outcome in (answer, "undecided")
            seen.update([verdict.outcome, *codes(verdict.warnings)])
    assert set(seen) == {"playable", "unplayable", "undecided", "orientations-undecided"}


def test_phase_one_agrees_with_brute_force():
    seen = Counter()
    for seed in range(200):
        row, numbers = random_way_out(seed)
        rounds, _ = brute_force.way_out(tuple(row.split()), numbers)
        verdict = verdict_on(row, numbers=numbers)
        outcome = "playable" if rounds else "unplayable"
        assert (verdict.outcome, verdict.figures.get("rounds")) == (outcome, rounds), seed
        seen[rounds] += 1
    assert min(seen[None], seen[1], seen[2]) >= 25


def test_phase_two_agrees_with_brute_force():
    seen = Counter()
    for seed in range(200):
        row, back, numbers = random_way_home(seed)
        table = read_table(layout_of(row, back, numbers))
        homecoming = Homecoming(table, Budget())
        way = homecoming.line(table.unturned, Budget())
        assert bool(way) == brute_force.both_get_home(tuple(back.split()), numbers), seed
        if way:
            replay_way_home(table, table.unturned, way)
        seen[bool(way), bool(way and homecoming.side_by_side(table.unturned, Budget()))] += 1
    assert min(seen[False, False], seen[True, True]) >= 50
    assert seen[True, False] >= 3


def test_both_phases_together_agree_with_brute_force():
    seen = Counter()
    for seed in range(24):
        row, back, numbers = random_way_home(seed, packs=(2,))
        _, left = brute_force.way_out(tuple(row.split()), numbers, tuple(back.split()))
        gets_home = {brute_force.both_get_home(each, numbers) for each in left}
        verdict = verdict_on(row, back, numbers)
        assert verdict.outcome == ("playable" if True in gets_home else "unplayable"), seed
        assert ("stranded" in codes(verdict.warnings)) == (len(gets_home) == 2), seed
        seen[len(gets_home), verdict.outcome] += 1
    assert len(seen) >= 3
