"""A win as JSON, and the replay that checks everything in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from punchboard._games.treacherous_terrain.engine.play import replay_way_home, replay_way_out
from punchboard._games.treacherous_terrain.line import Rotation, Turn, WayHome
from punchboard._games.treacherous_terrain.rules import PAWNS
from punchboard._games.treacherous_terrain.table import QUARTER, Orientation, Table, read_table
from punchboard._model.layout import Layout
from punchboard._solve.replay import IllegalPlayError, cell_named, require

Data = dict[str, Any]

_TURN_KEYS = {"round", "pawn", "die", "turn_before", "bridges", "path", "arrives", "turn_after"}


def orientation_name(orientation: Orientation) -> str:
    return " ".join(str(quarters * QUARTER) for quarters in orientation)


def way_out_data(table: Table, turns: Sequence[Turn], leaves: Orientation) -> Data:
    return {"turns": _turns_data(table, turns), "leaves": orientation_name(leaves)}


def way_home_data(table: Table, way: WayHome) -> Data:
    return {"supplies": list(way.supplies), "turns": _turns_data(table, way.turns)}


def replay(layout: Layout, proof: Mapping[str, Any]) -> None:
    table = read_table(layout)
    way_out = _mapping(proof.get("phase_1"))
    phase = replay_way_out(table, table.unturned, _read_turns(table, way_out.get("turns")))
    left = orientation_name(phase.orientation)
    require(way_out.get("leaves") == left, f"Phase I leaves the tiles at {left}")
    if not table.backs:
        require("phase_2" not in proof, "the layout has no side 2")
        return

    ways = _mapping(proof.get("phase_2"))
    require(left in ways, "no way home starts from the tiles as Phase I leaves them")
    for name, way in ways.items():
        supplies = tuple(map(_whole, _listing(_mapping(way).get("supplies"))))
        way_home = WayHome(supplies, _read_turns(table, way.get("turns")))
        replay_way_home(table, _read_orientation(table, name), way_home)
    if proof.get("covers_every_orientation"):
        require(len(ways) == 4 ** len(table.backs), "an orientation has no way home")


def _whose(table: Table, number: int) -> tuple[int, int]:
    """The round and the pawn of a turn, both counted from 1."""
    rounds, turn = divmod(number, table.rules.dice)
    return rounds + 1, (rounds + turn) % PAWNS + 1


def _turns_data(table: Table, turns: Sequence[Turn]) -> list[Data]:
    def rotation(each: Rotation | None) -> Data | None:
        return {"tile": each.tile + 1, "degrees": each.quarters * QUARTER} if each else None

    found = []
    for number, turn in enumerate(turns):
        round_number, pawn = _whose(table, number)
        fields = {
            "round": round_number,
            "pawn": pawn,
            "die": turn.die,
            "turn_before": rotation(turn.before),
            "bridges": [str(cell) for cell in turn.bridges],
            "path": [str(cell) for cell in turn.path],
            "arrives": turn.arrives,
            "turn_after": rotation(turn.after),
        }
        found.append({name: value for name, value in fields.items() if value})
    return found


def _read_turns(table: Table, data: object) -> tuple[Turn, ...]:
    turns = []
    for number, entry in enumerate(_listing(data)):
        turn = _mapping(entry)
        require(turn.keys() <= _TURN_KEYS, "a turn does something unknown")
        require((turn.get("round"), turn.get("pawn")) == _whose(table, number), "it is out of turn")
        turns.append(
            Turn(
                die=_whole(turn.get("die")),
                before=_read_rotation(turn.get("turn_before")),
                bridges=tuple(map(cell_named, _listing(turn.get("bridges", [])))),
                path=tuple(map(cell_named, _listing(turn.get("path", [])))),
                arrives=turn.get("arrives") is True,
                after=_read_rotation(turn.get("turn_after")),
            )
        )
    return tuple(turns)


def _read_rotation(data: object) -> Rotation | None:
    if data is None:
        return None
    degrees = _whole(_mapping(data).get("degrees"))
    require(abs(degrees) == QUARTER, "a tile turns by a quarter")
    return Rotation(_whole(_mapping(data).get("tile")) - 1, degrees // QUARTER)


def _read_orientation(table: Table, name: str) -> Orientation:
    quarters = {str(each * QUARTER): each for each in range(4)}
    words = name.split(" ")
    is_known = len(words) == len(table.backs) and all(word in quarters for word in words)
    require(is_known, f"{name!r} is not a way for the tiles to lie")
    return tuple(quarters[word] for word in words)


def _mapping(data: object) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise IllegalPlayError("a part of the proof is missing")
    return data


def _listing(data: object) -> list[Any]:
    if not isinstance(data, list):
        raise IllegalPlayError("a list in the proof is missing")
    return data


def _whole(data: object) -> int:
    if not isinstance(data, int):
        raise IllegalPlayError(f"{data!r} is not a whole number")
    return data
