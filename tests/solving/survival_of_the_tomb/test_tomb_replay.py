"""One pawn's crossing on the Tomb's rules engine, and the refusal of tampered proofs."""

import json

import pytest

from punchboard._core.grid import Cell
from punchboard._games.survival_of_the_tomb.crossing import Crossing, Deed
from punchboard._games.survival_of_the_tomb.replay import replay
from punchboard._games.survival_of_the_tomb.table import read_table
from punchboard._solve.replay import IllegalPlayError
from support.survival_of_the_tomb_layouts import layout_of, verdict_on

ISLAND = "RBS!~~~~.Y/XXXXXXXXXX"
STOCK = {"bridges": 1}


@pytest.fixture
def proof():
    return json.loads(json.dumps(verdict_on(ISLAND, stock=STOCK).proof))


def crossing_on(rows, *options, dirt=0, **keys):
    table = read_table(layout_of(rows, *options, **keys))
    crossing = Crossing(table, table.starts[0])
    crossing.play.pawn.dirt = dirt
    return crossing


def action(words):
    name, cell = words.split()
    return Deed(name, Cell.from_name(cell))


def test_the_honest_proof_is_accepted(proof):
    turns = proof["ways"][-1]["turns"]
    assert [[f"{each['action']} {each['cell']}" for each in turn["actions"]] for turn in turns] == [
        ["reinforce D1", "step D1", "dig I1", "bridge E1"],
        ["step E1"],
        ["jump I1"],
        ["step J1"],
    ]
    replay(layout_of(ISLAND, stock=STOCK), proof)


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("color", "red", "one way for each colour"),
        ("start", "D1", "not a start tile"),
        ("start", 7, "not a cell"),
        ("tile", "A1", "ends on J1"),
        ("ap", 12, "costs 13 AP"),
        ("ap", "13", "wrong kind"),
        ("bridges", [], "misstates its bridges"),
        ("rolls", [], "misstates its rolls"),
        ("falls", ["E1"], "misstates its falls"),
        ("rolls_short", 1, "short of 0 rolls"),
        ("turns", [], "ends on C1"),
        ("turns 1", None, "ap_held is missing"),
        ("turns 2 ap_held", 8, "holds 7 AP"),
        ("turns 2 actions 0 ap", 5, "jump costs 7 AP"),
        ("turns 2 actions 0 action", "fly", "not an action"),
        ("turns 2 actions 0 action", "step", "does not touch"),
        ("turns 2 actions 0 cell", "H1", "nobody can stand"),
        ("turns 2 actions 0 cell", "I2", "must be straight"),
        ("turns 2 actions 0 cell", "J1", "crosses bare ravines"),
        ("turns 2 actions 0 cell", "Z9", "off the board"),
        ("turns 0 actions 2 cell", "J1", "not empty"),
        ("turns 0 actions 3 cell", "D2", "not a bare ravine"),
    ],
)
def test_a_tampered_proof_is_rejected(proof, path, value, fault):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split())
    entry = proof["ways"][-1]
    for step in steps:
        entry = entry[step]
    entry[last] = value
    with pytest.raises(IllegalPlayError, match=fault):
        replay(layout_of(ISLAND, stock=STOCK), proof)


@pytest.mark.parametrize(
    ("rows", "stock", "fault"),
    [
        (ISLAND, {"bridges": 0}, "no bridge is left"),
        (ISLAND, {"treasures": 0}, "no treasure or tile is left"),
        (ISLAND.replace("Y", "B"), STOCK, "not a yellow tile"),
        (ISLAND.replace("!", "N"), STOCK, "has no rupture"),
    ],
)
def test_a_proof_does_not_fit_another_table(proof, rows, stock, fault):
    with pytest.raises(IllegalPlayError, match=fault):
        replay(layout_of(rows, stock=stock), proof)


@pytest.mark.parametrize("ways", [None, [], [1, 2, 3]])
def test_a_proof_with_no_ways_is_rejected(ways):
    with pytest.raises(IllegalPlayError):
        replay(layout_of(ISLAND), {"ways": ways})


@pytest.mark.parametrize(
    ("rows", "actions", "fault"),
    [
        ("S~~N", ["jump D1"], "costs 5 AP, and the pawn has 4"),
        ("S~!", ["jump C1"], "cannot end on the rupture"),
        ("S~!", ["reinforce C1"], "out of the pawn's reach"),
        ("S~N", ["bridge B1", "jump C1"], "crosses bare ravines"),
        ("S~.", ["bridge B1", "step B1", "dig C1"], "dig on a bridge"),
        ("S..", ["dig B1", "dig C1"], "dug in this turn"),
        ("SX.", ["dig C1"], "would need a link"),
        ("S~N", ["bridge B1", "step B1", "fall B1"], "never hits the pawn"),
        ("S~N", ["fall B1"], "has no bridge"),
    ],
)
def test_the_engine_refuses_an_illegal_action(rows, actions, fault):
    crossing = crossing_on(rows)
    for words in actions[:-1]:
        crossing.take(action(words))
    with pytest.raises(IllegalPlayError, match=fault):
        crossing.take(action(actions[-1]))


@pytest.mark.parametrize(("options", "left"), [((), 1), (("bridges_stay_out",), 0)])
def test_a_fallen_bridge_returns_unless_bridges_stay_out(options, left):
    crossing = crossing_on("S~N", *options, stock=STOCK)
    crossing.take(action("bridge B1"))
    crossing.take(action("fall B1"))
    assert crossing.play.bridges_left == left


def test_a_pawn_saves_four_ap_and_so_holds_eight_at_most():
    crossing = crossing_on("S~~~~N")
    for _ in range(3):
        crossing.next_turn()
    assert crossing.ap == 8
    with pytest.raises(IllegalPlayError, match="costs 9 AP"):
        crossing.price(action("jump F1"))


@pytest.mark.parametrize(("dirt", "cost"), [(1, 7), (2, 8)])
def test_two_dirt_add_one_ap_to_a_whole_jump(dirt, cost):
    crossing = crossing_on("S~~~N", dirt=dirt)
    crossing.next_turn()
    assert crossing.price(action("jump E1")) == cost
