"""The rules engine, and its refusal of tampered proofs."""

import random

import pytest

from punchboard._core.grid import Cell
from punchboard._games.treacherous_terrain.engine.phase import Move
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.proof import replay
from punchboard._games.treacherous_terrain.table import read_table
from punchboard._solve.replay import IllegalPlayError
from support import treacherous_terrain_brute_force as brute_force
from support.treacherous_terrain import PRINTED, layout_of, random_row
from support.treacherous_terrain_brute_force import Numbers

ROW, BACK = "addd LdLd", "dddd dLdL"


def turn(number, die, path="", **more):
    rounds, place = divmod(number, 4)
    whose = {"round": rounds + 1, "pawn": (rounds + place) % 2 + 1}
    return {**whose, "die": die, "path": path.split(), **more}


def proof():
    way_out = [
        turn(0, 1, "A1"),
        turn(1, 2, "A2 B2"),
        turn(2, 6, "B1 C1 D1", arrives=True, turn_before={"tile": 2, "degrees": -90}),
        turn(3, 1, "B1"),
        turn(4, 5, "C1 D1", arrives=True),
    ]
    way_home = [
        turn(0, 5, "D1 C1 B1", bridges=["C1", "D1"]),
        turn(1, 5, "D1 C1 B1"),
        turn(2, 2, "A1", arrives=True),
        turn(3, 2, "A1", arrives=True),
    ]
    return {
        "phase_1": {"turns": way_out, "leaves": "0 270"},
        "phase_2": {"0 270": {"supplies": [1, 1], "turns": way_home}},
    }


def out(data, number):
    return data["phase_1"]["turns"][number]


def home(data):
    return data["phase_2"]["0 270"]


CLOCKWISE = {"tile": 1, "degrees": 90}
TAMPERING = {
    "no die shows": lambda data: out(data, 2).update(die=7),
    "6 points is made with a 5": lambda data: out(data, 2).update(die=5),
    "no rotate bonus": lambda data: out(data, 0).update(die=2),
    "earned no rotate": lambda data: out(data, 1).update(turn_after=CLOCKWISE),
    "has earned no": lambda data: out(data, 0).update(turn_after=CLOCKWISE),
    "C1 is lava": lambda data: out(data, 2).pop("turn_before"),
    "by a quarter": lambda data: out(data, 2)["turn_before"].update(degrees=180),
    "no such tile": lambda data: out(data, 2)["turn_before"].update(tile=0),
    "B2 is not one step": lambda data: out(data, 1).update(path=["A1", "B2"]),
    "twice": lambda data: out(data, 3).update(die=2, path=["B1", "B2"]),
    "far end": lambda data: out(data, 0).update(arrives=True),
    "out of turn": lambda data: out(data, 4).update(pawn=1),
    "does not arrive": lambda data: data["phase_1"]["turns"].pop(),
    "goes on after": lambda data: data["phase_1"]["turns"].append(turn(5, 1)),
    "belong to Phase II": lambda data: out(data, 0).update(bridges=["C1"]),
    "leaves the tiles at": lambda data: data["phase_1"].update(leaves="0 0"),
    "something unknown": lambda data: out(data, 0).update(flies=True),
    "is not a cell": lambda data: out(data, 0).update(path=[3]),
    "is missing": lambda data: data.pop("phase_2"),
    "as Phase I leaves": lambda data: data.update(phase_2={"0 0": home(data)}),
    "not a way for the tiles": lambda data: data["phase_2"].update({"0 45": home(data)}),
    "on open lava": lambda data: data["phase_2"].update({"0 90": home(data)}),
    "an orientation has no": lambda data: data.update(covers_every_orientation=True),
    "D1 is lava": lambda data: home(data)["turns"][0].update(bridges=["C1"]),
    "end on a bridge": lambda data: home(data)["turns"][0].update(path=["D1"]),
    "no treasure": lambda data: home(data).update(supplies=[6, 1]),
    "too little treasure": lambda data: home(data).update(supplies=[7, 1]),
    "does not hold": lambda data: home(data).update(supplies=[1, 9]),
    "has finished": lambda data: home(data).update(supplies=[1, 0]),
    "once a turn": lambda data: home(data)["turns"][0].update(
        turn_before=CLOCKWISE, turn_after=CLOCKWISE
    ),
}


def test_a_sound_proof_is_accepted_only_on_enough_supplies():
    replay(layout_of(ROW, BACK), proof())
    with pytest.raises(IllegalPlayError, match="after the phase has ended"):
        replay(layout_of(ROW, BACK, Numbers(supply=1)), proof())


@pytest.mark.parametrize("fault", TAMPERING)
def test_a_tampered_proof_is_refused(fault):
    data = proof()
    TAMPERING[fault](data)
    with pytest.raises(IllegalPlayError, match=fault):
        replay(layout_of(ROW, BACK), data)


def test_a_held_arrow_lapses_with_its_round():
    turns = [turn(0, 1), turn(1, 1), turn(2, 1), turn(3, 1, "A1")]
    turns.append(turn(4, 1, turn_before=CLOCKWISE))
    with pytest.raises(IllegalPlayError, match="no rotate bonus"):
        replay(layout_of(ROW), {"phase_1": {"turns": turns}})


def test_legal_moves_agree_with_brute_force():
    rng = random.Random(1)
    for _ in range(40):
        row = random_row(rng, 3, "ddrL")
        table = read_table(layout_of(row))
        phase = WayOut(table, table.unturned)
        phase.pawn.cell = rng.choice([None, *phase.spaces])
        start, die = phase.pawn.cell or "start", rng.randint(1, 6)
        ends = {
            "end" if move.arrives else (start, *move.path)[-1] for move in phase.legal_moves(die)
        }
        walks = brute_force.walks(tuple(row.split()), start, False, PRINTED)
        assert ends == {end for end, points in walks if points <= die}


def test_a_die_icon_allows_one_reroll():
    table = read_table(layout_of("xddd"))
    phase = WayOut(table, table.unturned)
    phase.roll([1, 2, 3, 4])
    phase.move(1, Move((Cell(0, 0),), False))
    phase.reroll(2, 6)
    assert phase.dice == [6, 3, 4]
    with pytest.raises(IllegalPlayError):
        phase.reroll(3, 6)


def test_packs_purchases_and_the_pot():
    table = read_table(layout_of("dddd", "dddd"))
    race = Race(table, table.unturned, [3, 4])
    assert [pawn.treasure for pawn in race.pawns] == [5, 4]
    race.roll([3, 3, 3, 3])
    race.buy_supply()
    assert (race.pawn.supplies, race.pawn.treasure) == (4, 3)
    race.move(3, Move((Cell(0, 1), Cell(0, 0)), True))
    assert (race.pot_won, race.pot) == (2, 0)
