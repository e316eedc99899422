"""Edited Biomes kits: what is played as edited, and what is refused."""

from dataclasses import replace

import pytest

from punchboard._core.diagnostics import InputError
from punchboard._games.biomes.engine import uses
from punchboard._games.biomes.simulation import simulator
from support.biomes_play import QUEST, Scene, board, edited, kit

TOMB = {"takes": "quest-tiles/tomb"}


def renamed(name, typo):
    game = kit()
    values = {typo if key == name else key: raw for key, raw in game.constants.values.items()}
    return replace(game, constants=replace(game.constants, values=values))


@pytest.mark.parametrize(
    ("game", "file", "message"),
    [
        (lambda: edited("secrets", "teleport", id="jetpack"), "secrets.csv", "secret 'jetpack'"),
        (lambda: edited("secrets", "supply", id="food"), "secrets.yaml", "have no supply"),
        (lambda: edited("secrets", "foresight", amount="all"), "secrets.csv", "not a whole number"),
        (lambda: edited("terrain", "lake", roll="6"), "terrain.csv", "6 already gives mountain"),
        (lambda: edited("terrain", "lake", roll="8"), "terrain.csv", "8 already gives a quest"),
        (lambda: edited("terrain", "quarry", cliffs="up"), "terrain.csv", "cliffs: "),
        (lambda: edited("quest-tiles", "ally-camp", side="shy"), "quest-tiles.csv", "side 'shy'"),
        (lambda: edited("quest-boards", "tomb", **TOMB), "quests.yaml", "with a stealer camp"),
        (lambda: edited("quest-boards", "tomb", id="crypt"), "quests.yaml", "with one quest tile"),
        (lambda: edited("quest-boards", "tomb", distance=""), "quests.yaml", "needs distance"),
        (lambda: kit(captivity={"rounds": "1.5"}), "game.yaml", "not a whole number"),
        (
            lambda: kit(captivity={"round": "5"}),
            "game.yaml",
            "need 'rounds', and find only 'round'",
        ),
        (lambda: renamed("carry", "cary"), "game.yaml", "need 'carry', and find only 'cary'"),
        (lambda: renamed("costs", "cost"), "game.yaml", "need 'costs', and find only 'cost'"),
    ],
)
def test_data_that_cannot_be_played_is_an_error_at_its_line(game, file, message):
    with pytest.raises(InputError, match=rf"{file}:\d+: .*{message}"):
        simulator(board(game=game(), quests=3))


def test_a_new_quest_of_one_tile_is_played():
    scene = Scene(board(game=edited("quest-boards", "dragon", id="troll"), quests=("troll",)))
    scene.stand("H7")
    scene.explore("H6", QUEST)
    assert (scene.tile("H6"), len(scene.table.on_quest_boards)) == ("lair", 2)


def test_a_secrets_amount_and_the_turns_actions_come_from_the_kit():
    scene = Scene(board(game=edited("secrets", "extra-action", kit(actions="4"), amount="3")))
    scene.do(uses.Wear(scene.give("extra-action")))
    assert scene.pawn.actions_a_turn == 7


def test_two_rows_of_one_secret_keep_their_own_numbers():
    game = edited("secrets", "extra-carry", id="extra-action", amount="5", weight="3")
    box = Scene(board(game=game, players=4)).rules.box
    numbers = [(kind.amount, kind.weight) for kind in box if kind.id == "extra-action"]
    assert sorted(numbers) == [(2, 2)] * 4 + [(5, 3)] * 3


def test_tenths_of_an_action_add_up_exactly():
    scene = Scene(board(game=kit(costs={"move": "0.1"})))
    for name in ("H7", "H8") * 15:
        scene.move(name)
    assert scene.pawn.actions_left == 0


def test_the_assumptions_give_the_kits_own_numbers():
    played = simulator(board(game=edited("terrain", "lake", count=3), players=2))
    text = " ".join(played.assumed)
    assert all(words in text for words in ("and 3 lake tiles", "41 secrets", "Action adds 2"))
    assert played.no_win_rate
