"""A reported proof, read back and held against the rules engine claim by claim."""

from collections.abc import Mapping
from typing import Any

from punchboard._games.traps_and_treasures.engine import Play
from punchboard._games.traps_and_treasures.table import Table, read_table
from punchboard._model.layout import Layout
from punchboard._solve.replay import claim, require


def replay(layout: Layout, proof: Mapping[str, Any]) -> None:
    play_line(read_table(layout), proof)


def play_line(table: Table, proof: Mapping[str, Any]) -> None:
    """The line is for one player, with nobody else at the table."""
    play = Play(table, seats=1, face_down=_optional_text(proof, "face_down"))
    for turn in claim(proof, "turns", list):
        hand = claim(turn, "hand", list)
        require(all(isinstance(tile, str) for tile in hand), "a hand is a list of tiles")
        play.start_turn(hand)
        for claimed in claim(turn, "deeds", list):
            truth = {**_do(play, claimed), "after": _standing(play)}
            require(claimed == truth, f"turn {play.turns} gives {truth}, and not {claimed}")

    banked = play.player.banked
    require(play.is_last_turn, f"the line banks {banked}, and the target is {table.target}")
    require(claim(proof, "banked", int) == banked, f"the line banks {banked}")
    actions = play.actions_spent
    require(claim(proof, "actions", int) == actions, f"the line takes {actions} actions")


def _do(play: Play, claimed: Any) -> dict[str, object]:
    """Play a deed, and say what really happened."""
    deed = claim(claimed, "deed", str)
    if deed == "move":
        side, lay = claim(claimed, "side", str), _optional_text(claimed, "lay")
        play.move(side, lay)
        return {"deed": deed, "side": side} | ({} if lay is None else {"lay": lay})
    if deed == "fight":
        card, roll = claim(claimed, "card", str), claim(claimed, "roll", int)
        foe = play.fight(card, roll)
        return {
            "deed": deed,
            "card": card,
            "monster": foe.name,
            "roll": roll,
            "outcome": foe.rolls[roll - 1].text,
            "dies": not play.is_turn_open,
        }
    require(deed == "rest", f"one player cannot {deed}")
    play.rest()
    return {"deed": deed}


def _standing(play: Play) -> dict[str, int]:
    player, home = play.player, play.table.home
    return {
        "east": player.cell.column - home.column,
        "south": player.cell.row - home.row,
        "level": play.level_at(player.cell),
        "health": player.health,
        "carried": player.carried,
        "banked": player.banked,
    }


def _optional_text(claims: Mapping[str, Any], key: str) -> str | None:
    return None if claims.get(key) is None else str(claim(claims, key, str))
