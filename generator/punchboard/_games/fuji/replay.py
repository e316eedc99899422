"""A reported proof, read back and held against the rules engine claim by claim."""

from collections.abc import Mapping
from typing import Any

from punchboard._core.grid import Cell
from punchboard._core.words import listed
from punchboard._games.fuji.engine.lines import RoundRecord, play_line
from punchboard._games.fuji.line import Line, Move, Round
from punchboard._games.fuji.table import read_table
from punchboard._model.layout import Layout
from punchboard._solve.replay import cell_named, claim, require


def replay(layout: Layout, proof: Mapping[str, Any]) -> None:
    rounds = claim(proof, "rounds", list)
    plans = tuple(_read_round(each, number) for number, each in enumerate(rounds, start=1))
    records = play_line(read_table(layout), Line(_cells(proof, "starts"), plans))
    for number, (claims, record) in enumerate(zip(rounds, records, strict=True), start=1):
        _check_claims(claims, record, f"in round {number}")


def _read_round(claims: Any, number: int) -> Round:
    require(claim(claims, "round", int) == number, f"round {number} has another number")
    markers = (
        None if name is None else cell_named(name) for name in claim(claims, "markers", list)
    )
    moves = (
        Move(claim(move, "player", int) - 1, _cells(move, "route"))
        for move in claim(claims, "moves", list)
    )
    return Round(tuple(markers), tuple(moves))


def _check_claims(claims: Any, record: RoundRecord, when: str) -> None:
    for index, move in enumerate(claims["moves"]):
        subject = f"{when}, the move of player {move['player']}"
        _check_cells(move, "tokens", record.tokens_entered[index], f"{subject} sets off")
        _check_cells(move, "lava", record.flipped_by_tokens[index], f"{subject} brings lava to")
    _check_cells(claims, "lava", record.flipped_at_end, f"{when}, the closing eruption takes")


def _check_cells(claims: Any, key: str, truth: list[Cell], event: str) -> None:
    claimed = _cells(claims, key)
    require(
        sorted(claimed) == sorted(truth),
        f"{event} {listed(truth) or 'nothing'}, and the proof says {listed(claimed) or 'nothing'}",
    )


def _cells(claims: Any, key: str) -> tuple[Cell, ...]:
    return tuple(cell_named(name) for name in claim(claims, key, list))
