"""The search for a win at Traps and Treasures: near misses, treasures, and brute force."""

from collections import Counter
from dataclasses import replace

import pytest

from support import traps_and_treasures_brute_force as brute_force
from support.traps_and_treasures_setups import (
    CORNER,
    CROSS,
    END,
    STRAIGHT,
    Setup,
    card,
    random_dungeon,
    random_game,
)

HOME_TILE = [END]
DEEP_GOLD = [card("nothing", "+5 gold", "+5 gold")] * 20


def everywhere(*outcomes):
    return [card(*[list(outcomes)] * 3)] * 20


def answer(setup):
    verdict = setup.verdict()
    return [problem.code for problem in verdict.problems] or verdict.outcome


def actions(setup):
    figures = setup.verdict().figures
    assert figures["fewest"]
    return figures["actions"]


def test_dead_ends_need_one_straight():
    assert answer(Setup([END] * 4 + HOME_TILE, DEEP_GOLD)) == ["too-shallow"]
    assert actions(Setup([STRAIGHT] + [END] * 3 + HOME_TILE, DEEP_GOLD)) == 2 + 6 + 2 + 1


def test_one_corner_needs_a_second_or_diamond_rings():
    one_corner = Setup([CORNER] + [END] * 3 + HOME_TILE, DEEP_GOLD)
    assert answer(one_corner) == ["too-shallow"]
    assert answer(replace(one_corner, options=("diamond_rings",))) == "playable"
    assert actions(Setup([CORNER] * 2 + [END] * 2 + HOME_TILE, DEEP_GOLD)) == 3 + 6 + 3 + 1


def test_a_pile_of_29_needs_one_more():
    assert answer(Setup(gold=29)) == ["too-little-gold"]
    assert actions(Setup(gold=30)) == 9


def test_income_that_always_kills_needs_one_less_wound():
    assert answer(Setup(cards=everywhere("+5 gold and -5 health", "nothing"))) == ["no-income"]
    assert actions(Setup(cards=everywhere("+5 gold and -4 health", "nothing"))) == 24


def test_piles_of_50_and_58_need_59():
    warned = [
        "deadlock" in [each.code for each in Setup(gold=gold).verdict().warnings]
        for gold in (50, 58, 59)
    ]
    assert warned == [True, True, False]


def test_home_is_one_of_the_tiles():
    assert answer(Setup([CROSS])) == ["no-way-out"]
    assert answer(Setup([CROSS, ""])) == "playable"
    assert answer(Setup([""] * 5)) == ["no-way-out"]


def test_no_gold_and_no_cards_are_no_income():
    assert answer(Setup(cards=everywhere("+1 health", "-1 gold"))) == ["no-income"]
    assert answer(Setup(cards=[])) == ["no-income"]


def test_a_missing_level_is_a_fault_in_the_cards():
    (problem,) = Setup(cards=[card("+1 gold", "+1 gold")]).verdict().problems
    assert (problem.code, "no level 3" in problem.message) == ("card-table", True)


def test_gold_that_is_handed_back_needs_a_larger_pile():
    setup = Setup(cards=everywhere("+5 gold and -2 gold"), gold=31)
    assert (answer(setup), answer(replace(setup, gold=32))) == (["too-little-gold"], "playable")


def test_one_paying_card_is_enough_among_deadly_ones():
    setup = Setup(cards=[card("+5 gold", "death", "death"), *everywhere("death")[:2]], target=15)
    deeds = [deed for turn in setup.verdict().proof["turns"] for deed in turn["deeds"]]
    # Its third draw comes only after two whole passes of the deck.
    assert sum(deed.get("dies", False) for deed in deeds) == 4


def test_the_line_waits_for_a_tile_that_was_dealt_too_soon():
    rooms = {(0, 0): "e", (0, 1): "ew", (0, 2): "ew", (0, 3): "ew"}
    cards = [card("nothing", "nothing", "+30 gold")]
    verdict = Setup([STRAIGHT, END, ""], cards, rooms, width=2, actions=1, hand_size=1).verdict()
    assert [] in [turn["deeds"] for turn in verdict.proof["turns"]]
    assert verdict.figures["actions"] == 5 + 1 + 5 + 1


@pytest.mark.parametrize(
    ("option", "setup"),
    [
        ("no_rotation", Setup([STRAIGHT, "e", "e"], DEEP_GOLD)),
        (
            "matching_edges",
            # The only space is beside a wall, and only crossings are left.
            Setup([CROSS] * 3, DEEP_GOLD, rooms={(0, 0): "es", (0, 1): "w", (1, 0): "ne"}),
        ),
    ],
)
def test_an_option_closes_the_way_down(option, setup):
    assert answer(setup) == "playable"
    assert answer(replace(setup, options=(option,))) == ["too-shallow"]


def test_three_players_may_round_their_rings_up():
    setup = Setup([STRAIGHT] * 2 + HOME_TILE, DEEP_GOLD, players=3)
    assert answer(setup) == "playable"
    (problem,) = replace(setup, options=("rings_round_up",)).verdict().problems
    assert (problem.code, "ring 3 out for 3 players" in problem.message) == ("too-shallow", True)


FINDS_TREASURE = "+1 treasure"
SHALLOW = Setup([END] * 5, [card(FINDS_TREASURE, "+5 gold", "+5 gold")])
DEADLY = Setup(cards=everywhere("+5 gold and -5 health", FINDS_TREASURE))
POOR = Setup(cards=everywhere(FINDS_TREASURE))
SHORT = Setup(cards=everywhere("+5 gold", FINDS_TREASURE), gold=29)
EFFECTS = "sell heal hurry dash tunnel boost shield send bounty mug rescue nap wish"


@pytest.mark.parametrize(
    ("setup", "helpful"),
    [
        (SHALLOW, {"tunnel", "sell", "bounty", "wish"}),
        (DEADLY, {"shield", "rescue", "sell", "bounty", "wish"}),
        (POOR, {"sell", "bounty", "wish"}),
        (SHORT, {"wish"}),
        (replace(SHALLOW, cards=[card("nothing", FINDS_TREASURE, "+5 gold")]), set()),
    ],
)
def test_a_treasure_that_might_win_is_never_called_unplayable(setup, helpful):
    for effect in EFFECTS.split():
        verdict = replace(setup, treasures=(effect,)).verdict()
        assert verdict.outcome == ("undecided" if effect in helpful else "unplayable"), effect
        assert ("needs-treasure" in [each.code for each in verdict.warnings]) == (effect in helpful)


def test_depth_agrees_with_brute_force():
    depths = Counter()
    for seed in range(300):
        setup = random_dungeon(seed)
        expected = brute_force.moves_to_levels(setup)
        verdict = setup.verdict()
        assert verdict.figures["moves_to_level"] == expected, seed
        assert verdict.outcome == ("playable" if expected else "unplayable"), seed
        depths[len(expected)] += 1
    assert min(depths[level] for level in (1, 2, 3)) > 50


def test_verdicts_and_fewest_actions_agree_with_brute_force():
    seen = Counter()
    for seed in range(250):
        setup = random_game(seed, most_tiles=1)
        fewest = brute_force.fewest_actions(setup)
        verdict = setup.verdict()
        assert verdict.outcome == ("unplayable" if fewest is None else "playable"), seed
        if fewest is not None:
            assert verdict.figures["actions"] >= fewest, seed
            assert verdict.figures["actions"] == fewest or not verdict.figures["fewest"], seed
        seen.update([problem.code for problem in verdict.problems] or [verdict.figures["fewest"]])
    assert seen[True] > 100
    assert min(seen[code] for code in ("no-income", "too-shallow", "too-little-gold")) > 10


def test_a_small_budget_is_undecided_and_never_wrong():
    seen = Counter()
    for seed in range(25):
        setup = random_game(seed)
        truth = setup.verdict()
        for steps in (0, 100, 1000, 3000):
            verdict = setup.verdict(steps)
            assert verdict.outcome in (truth.outcome, "undecided"), (seed, steps)
            if verdict.figures.get("fewest"):
                assert verdict.figures["actions"] == truth.figures["actions"]
            seen[verdict.outcome] += 1
    assert min(seen[outcome] for outcome in ("playable", "unplayable", "undecided")) > 10


def test_a_win_stands_when_only_the_deeper_levels_are_too_much_work():
    verdict = Setup(width=100).verdict(20_000)
    assert (verdict.outcome, verdict.figures["depth"]) == ("playable", None)
    assert [warning.code for warning in verdict.warnings] == ["depth-undecided"]
    assert not verdict.figures["fewest"]
