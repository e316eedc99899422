"""Figures that follow from the Biomes kit's data, each worked out exactly by the rules."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

import punchboard
from support.kits import definition_of, edited_kit

DIE = range(1, 7)


def quest(name):
    (item,) = definition_of("biomes").components["quest-boards"].items_called(name)
    return item.fields.values


def constant(name):
    return definition_of("biomes").constants.values[name]


def results(name, bonus=0):
    """What each face gives. Whatever is added, a 1 stays a 1."""
    rolls = quest(name)["rolls"]
    return [rolls[0 if face == 1 else min(face + bonus, 6) - 1] for face in DIE]


def battle_chance(name, is_boosted):
    bonus = int(quest(name)["boost"]["bonus"]) * is_boosted
    return Fraction(results(name, bonus).count("allies"), 6)


def rolls_to_lose(amount, losses):
    """The chance of each number of rolls that it takes to lose so much."""

    @cache
    def from_here(left):
        if left <= 0:
            return {0: Fraction(1)}
        chances = Counter()
        for loss in losses:
            for rolls, chance in from_here(left - loss).items():
                chances[rolls + 1] += chance / len(losses)
        return chances

    return from_here(amount)


def mean(chances):
    return round(float(sum(value * chance for value, chance in chances.items())), 3)


def test_with_endless_stacks_the_exit_takes_eight_explorations_for_each_board():
    changes = [("terrain.csv", f",{count},", ",500,") for count in (10, 11, 12)]
    kit = edited_kit("biomes", *changes, ("terrain.csv", "Quarry,2", "Quarry,200"))
    by_players = punchboard.check(kit).figures["by_players"].values()
    assert [each["mean_explorations"] for each in by_players] == [32, 48, 64, 80]
    # For three: 6 in setup and 43 on tiles, and then the dragon's 2, as it takes fewest.
    assert [each["mean_secrets_wanted"] for each in by_players][1] == 6 + 43 + 2


def test_every_quest_but_escape_gives_one_key():
    boards = definition_of("biomes").components["quest-boards"].items
    assert [item.fields.values["keys"] for item in boards] == ["1"] * 9 + [""]
    assert list(constant("quests_by_players").values()) == ["3", "5", "7", "9"]


def test_a_supply_turns_five_actions_into_nine():
    (buff,) = definition_of("biomes").components["secrets"].items_called("extra-action")
    actions = int(constant("actions")) + int(buff.fields.values["amount"])
    assert (actions, actions - int(constant("costs")["use"]) + actions) == (5, 9)


@pytest.mark.parametrize(
    ("attackers", "faces"), [(1, [4, 1, 1]), (3, [2, 1, 3]), (4, [1, 1, 4]), (5, [1, 1, 4])]
)
def test_the_dragons_odds(attackers, faces):
    dragon = quest("dragon")
    bonus = (min(attackers, int(dragon["most_fighters"])) - 1) * int(dragon["fighter_bonus"])
    injured, draws, wins = faces
    assert results("dragon", bonus) == ["injured"] * injured + ["draw"] * draws + ["win"] * wins


def test_the_ruins_last_three_to_six_updates_and_take_three_tools_or_twelve_supplies():
    ruins = quest("ruins")
    updates = rolls_to_lose(int(ruins["health"]), [-int(each) for each in ruins["rolls"]])
    assert (min(updates), max(updates), mean(updates)) == (3, 6, 4.687)
    missing = int(ruins["full_health"]) - int(ruins["health"])
    prices = {
        each["with"]: math.ceil(missing / int(each["gain"])) * int(each["pay"])
        for each in ruins["repairs"]
    }
    assert prices == {"tools": 3, "supply": 12}


def test_the_other_quests_deadlines_and_dice():
    assert quest("atlantis")["countdown"] == quest("vesuvius")["countdown"] == "4"
    assert (results("tomb"), quest("tomb")["cost"]) == (
        ["nothing"] * 2 + ["secret"] * 3 + ["key"],
        "2",
    )
    assert results("gang") == ["injured"] * 2 + ["draw"] * 2 + ["win"] * 2


def test_cool_downs_and_their_mean_rounds():
    starts = {name: int(value) for name, value in constant("cool_downs").items()}
    terrain = {
        item.id: item.fields.values for item in definition_of("biomes").components["terrain"].items
    }
    assert starts == {
        "farm": 10,
        "blacksmith": 16,
        "injury": 10,
        "ally_revealed": 6,
        "ally_used": 10,
        "no_loot": 6,
        "some_loot": 10,
        "full_loot": 16,
        "camp_razed": 19,
    }
    assert terrain["farmland"]["farm_cool_down"] == "6"
    assert terrain["grassland"]["blacksmith_cool_down"] == "10"
    means = {start: mean(rolls_to_lose(start, DIE)) for start in starts.values()}
    assert means == {6: 2.161, 10: 3.324, 16: 5.046, 19: 5.905}


def test_what_camps_and_players_hold():
    assert (constant("camp_limits"), constant("carry")) == ({"supplies": "4", "tools": "2"}, "4")


@pytest.mark.parametrize(("is_boosted", "expected"), [(False, "379/2187"), (True, "1/2")])
def test_the_allies_chance_in_trade_war(is_boosted, expected):
    wins, health = battle_chance("trade-war", is_boosted), int(quest("trade-war")["health"])

    def chance(allies, killers):
        if not allies or not killers:
            return int(not killers)
        return wins * chance(allies, killers - 1) + (1 - wins) * chance(allies - 1, killers)

    assert chance(health, health) == Fraction(expected)


@pytest.mark.parametrize(
    ("is_short", "is_boosted", "expected"),
    [(False, False, "7/127"), (True, False, "3/31"), (False, True, "3/7"), (True, True, "2/5")],
)
def test_the_allies_chance_in_tug_of_war(is_short, is_boosted, expected):
    tug, wins = quest("tug-of-war"), battle_chance("tug-of-war", is_boosted)
    to_win, to_lose = (int(tug[name]) - is_short for name in ("steps_to_win", "steps_to_lose"))
    # The gambler's ruin: each step from the losing end adds a term of this series.
    terms = [((1 - wins) / wins) ** step for step in range(to_win + to_lose)]
    assert sum(terms[:to_lose]) / sum(terms) == Fraction(expected)
