"""The rules engine of Traps and Treasures, and the proofs that it must refuse."""

import copy
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.engine import Choice, Play
from punchboard._games.traps_and_treasures.replay import replay
from punchboard._games.traps_and_treasures.table import read_table
from punchboard._solve.replay import IllegalPlayError
from support.traps_and_treasures_setups import CROSS, END, STRAIGHT, Setup, card

ROLLS = ["-5 gold", "+2 gold", "death", "+9 gold and -4 health", "+1 action", "+1 treasure"]
CARD = "monsters-1"
ARENA = Setup([CROSS] * 30, [card(ROLLS, ROLLS, ROLLS)], treasures=("heal",), gold=20, target=9)
HAND = [CROSS] * 5


@cache
def arena():
    return read_table(ARENA.layout())


def in_a_room(seats=1):
    """The last player has just walked to the room where all the others stand."""
    play = Play(arena(), seats, CROSS)
    for seat in range(seats):
        play.start_turn(HAND)
        play.move("e", None if seat else CROSS)
    return play


@pytest.mark.parametrize(("width", "levels"), [(1, [1, 2, 3, 3, 3, 3]), (2, [1, 1, 2, 2, 3, 3])])
def test_the_levels_of_the_rings(width, levels):
    play = Play(replace(arena(), rings_per_level=width, home=Cell(0, 0)), 1, CROSS)
    assert [play.level_at(Cell(ring, -ring)) for ring in range(1, 7)] == levels


@pytest.mark.parametrize(("is_diamond", "cells"), [(False, [48, 168]), (True, [24, 84])])
def test_the_cells_in_three_and_six_rings(is_diamond, cells):
    play = Play(replace(arena(), levels=9, diamond_rings=is_diamond), 1, CROSS)
    levels = [play.level_at(Cell(*place)) for place in product(range(19), repeat=2)]
    assert [sum(0 < level <= rings for level in levels) for rings in (3, 6)] == cells


def test_gold_that_cannot_be_paid_costs_health():
    play = in_a_room()
    play.fight(CARD, 2)
    play.fight(CARD, 1)
    assert (play.player.carried, play.player.health, play.pile) == (0, 2, 20)


def test_a_rest_heals_one_away_and_everything_at_home():
    play = in_a_room()
    play.fight(CARD, 4)
    play.rest()
    assert (play.player.health, play.player.banked) == (2, 0)
    play.start_turn(HAND)
    play.move("w")
    play.rest()
    assert (play.player.health, play.player.carried, play.player.banked) == (5, 0, 9)


def test_death_drops_the_gold_and_ends_the_turn():
    play = in_a_room()
    play.fight(CARD, 5)
    play.fight(CARD, 2)
    assert play.actions_left == 1
    play.start_turn(HAND)
    play.fight(CARD, 3)
    assert (play.player.cell, play.player.carried, play.pile) == (play.table.home, 0, 20)
    assert list(play.choices()) == []


def test_duels():
    results = {}
    for rolls in product(range(1, 7), repeat=2):
        play = in_a_room(seats=2)
        play.players[0].carried = 10
        play.duel(0, *rolls)
        results[rolls] = (play.player.carried, not play.is_turn_open)
    assert (results[5, 2], results[3, 3]) == ((3, False), (0, False))
    stolen, stunned = (Fraction(sum(each), 36) for each in zip(*results.values(), strict=True))
    assert (stolen, stunned) == (Fraction(35, 36), Fraction(5, 12))

    play = in_a_room(seats=2)
    play.players[0].carried = 1
    play.duel(0, 6, 1)
    assert (play.player.carried, play.players[0].health) == (1, 5)


def test_the_others_get_one_last_turn():
    play = in_a_room(seats=2)
    play.fight(CARD, 4)
    play.move("w")
    play.start_turn(HAND)
    play.start_turn(HAND)
    play.rest()
    play.start_turn(HAND)
    with pytest.raises(IllegalPlayError, match="game is over"):
        play.start_turn(HAND)
    assert play.leaders == [1]


def test_a_short_stack_is_remade_from_the_discards():
    play = Play(replace(arena(), stack={CROSS: 8}), 2, CROSS)
    play.start_turn(HAND)
    with pytest.raises(IllegalPlayError, match="must be 2 tiles"):
        copy.deepcopy(play).start_turn(HAND)
    play.start_turn(HAND[:2])
    play.start_turn(HAND)
    assert len(play.tiles) == 0


def test_the_choices_at_home_and_in_a_shared_room():
    play = Play(arena(), 1, CROSS)
    play.start_turn(HAND)
    assert set(play.choices()) == {Choice("rest"), *(Choice("move", to, CROSS) for to in "nesw")}
    laying = {Choice("move", side, CROSS) for side in "nes"}
    others = {Choice("move", "w"), Choice("fight"), Choice("duel", rival=0)}
    assert set(in_a_room(seats=2).choices()) == laying | others


PROVED = Setup(
    [STRAIGHT] * 2 + [END] * 6,
    [card("nothing", ["-1 health", f"+{gold} gold"], "nothing") for gold in (9, 8, 7)],
    target=17,
)


@cache
def honest_proof():
    return PROVED.verdict().proof


def deed(proof, number):
    return [each for turn in proof["turns"] for each in turn["deeds"]][number]


def merge_turns(proof):
    proof["turns"][0]["deeds"] += proof["turns"].pop(1)["deeds"]


# The line: two moves out, two fights, two moves back and a rest.
TAMPERINGS = {
    "no turns": (lambda proof: proof.pop("turns"), "turns is missing"),
    "no home": (lambda proof: proof.update(face_down=None), "face-down"),
    "a home that is no tile": (lambda proof: proof.update(face_down=CROSS), "not in the stack"),
    "a short hand": (lambda proof: proof["turns"][0]["hand"].pop(), "must be 5"),
    "too many straights": (lambda p: p["turns"][0].update(hand=["ew"] * 5), "not in the stack"),
    "a tile not in hand": (lambda proof: deed(proof, 0).update(lay=CROSS), "hand has no tile"),
    "a garbled tile": (lambda proof: deed(proof, 0).update(lay="we"), "hand has no tile"),
    "a tile turned wrong": (lambda proof: deed(proof, 0).update(lay="ns"), "ends at a wall"),
    "no tile": (lambda proof: deed(proof, 0).pop("lay"), "empty space"),
    "a tile on a room": (lambda proof: deed(proof, 4).update(lay="ew"), "empty space"),
    "through a wall": (lambda proof: deed(proof, 1).update(side="n"), "no door"),
    "no side": (lambda proof: deed(proof, 1).update(side=""), "no door"),
    "a fight at home": (lambda proof: deed(proof, 0).update(deed(proof, 2)), "at home"),
    "a card twice": (lambda p: deed(p, 3).update(card=deed(p, 2)["card"]), "not in the stack"),
    "a seven": (lambda proof: deed(proof, 2).update(roll=7), "cannot show 7"),
    "another roll": (lambda proof: deed(proof, 2).update(roll=1), "gives"),
    "another outcome": (lambda proof: deed(proof, 2).update(outcome="+99 gold"), "gives"),
    "more gold": (lambda proof: deed(proof, 2)["after"].update(carried=99), "gives"),
    "another level": (lambda proof: deed(proof, 1)["after"].update(level=3), "gives"),
    "a duel": (lambda proof: deed(proof, 2).update(deed="duel"), "cannot duel"),
    "a long turn": (merge_turns, "too few actions"),
    "no banking": (lambda proof: proof["turns"].pop(), "banks 0"),
    "playing on": (lambda proof: proof["turns"].append(proof["turns"][-1]), "game is over"),
    "fewer actions": (lambda proof: proof.update(actions=6), "takes 7"),
    "more banked": (lambda proof: proof.update(banked=18), "banks 17"),
}


@pytest.mark.parametrize("name", TAMPERINGS)
def test_a_tampered_proof_is_refused(name):
    tamper, words = TAMPERINGS[name]
    proof = copy.deepcopy(honest_proof())
    replay(PROVED.layout(), proof)
    tamper(proof)
    with pytest.raises(IllegalPlayError, match=words):
        replay(PROVED.layout(), proof)


@pytest.mark.parametrize(
    "change", [{"gold": 16}, {"target": 18}, {"width": 2}, {"options": ("no_rotation",)}]
)
def test_a_proof_for_another_setup_is_refused(change):
    with pytest.raises(IllegalPlayError):
        replay(replace(PROVED, **change).layout(), honest_proof())


def test_matching_edges_forbids_a_door_against_a_wall():
    setup = replace(ARENA, rooms={(0, 0): "es", (0, 1): "w", (1, 0): "ne"})
    for options, is_legal in (((), True), (("matching_edges",), False)):
        play = Play(read_table(replace(setup, options=options).layout()), 1, CROSS)
        play.start_turn(HAND)
        play.move("s")
        assert (Choice("move", "e", CROSS) in play.choices()) == is_legal
