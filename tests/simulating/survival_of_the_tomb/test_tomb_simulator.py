"""What the simulator reads from a kit and a layout, and what it reports."""

from collections import Counter

import pytest

from punchboard._core.chance import Chance
from punchboard._core.diagnostics import InputError
from punchboard._games.survival_of_the_tomb.simulation import simulator_for
from punchboard._games.survival_of_the_tomb.simulation.games import set_up
from punchboard._games.survival_of_the_tomb.simulation.reading import read_setup
from punchboard._model.simulator import Story
from punchboard._model.tally import Tally
from support.kits import edited_kit
from support.simulating import simulator_of
from support.survival_of_the_tomb_layouts import GAME, layout_of
from support.survival_of_the_tomb_play import ISLAND, Scene, tally_on


def start_of(rows, **keys):
    return set_up(read_setup(layout_of(rows, **keys)), Chance(1))


@pytest.mark.parametrize(
    ("rows", "keys", "ruptures"),
    [
        (ISLAND, {"players": 5}, 5),
        (ISLAND, {"constants": {"opening_ruptures": 2}}, 6),
        (ISLAND.replace("N", "!", 1), {}, 1),
        (ISLAND.replace("N", "X", 1), {}, 0),
        (ISLAND, {"discards": "red"}, 0),
    ],
)
def test_ruptures_are_drawn_only_for_a_fresh_layout_that_has_none(rows, keys, ruptures):
    assert len(start_of(rows, **keys).board.ruptures) == ruptures


def test_pawns_fill_the_start_tiles_and_take_the_layouts_health_first():
    play = start_of(ISLAND, players=4, health=[1, 2])
    assert [str(play.board.cell_of(pawn.place)) for pawn in play.pawns] == ["C3", "D3", "E3", "C3"]
    health = [pawn.health for pawn in play.pawns]
    assert health[:2] == [1, 2]
    assert set(health[2:]) <= {3, 4, 5}


def test_an_edited_tremor_table_changes_the_result():
    harsh = {"tremor": [{"target": "other", "result": "destroy"}]}
    usual, edited = (tally_on(ISLAND, 15, constants=each).win_rate for each in ({}, harsh))
    assert usual.exceeds(edited)


def test_the_edited_costs_and_damage_are_played():
    constants = {"costs": {"dump": 2, "remove_wall": 3}, "damage": {"rupture": 3, "fall": 2}}
    scene = Scene("SS~!", constants=constants, health=5).begun(ap=8)
    scene.wall("B1", "north")
    assert scene.take("dig dirt", "dump", "remove_wall B1 north") == [1, 2, 3]
    for _ in range(3):
        scene.tremor("west", 1)
    scene.board.ruptures.add(scene.place("B1"))
    scene.turn()
    assert scene.ending == ("death", "B1")


@pytest.mark.parametrize(
    ("constants", "message"),
    [
        ({"tremor": [{"target": "other", "result": "explode"}]}, "unknown result 'explode'"),
        ({"tremor": [{"target": "rupture", "result": "destroy"}]}, "no line fits a clear tile"),
        ({"tremor": [{"target": "bare_ravine", "result": "destroy"}]}, "use nothing"),
        ({"treasure_roll": [{"target": "empty", "result": "place"}]}, "use reroll"),
        ({"costs": {"carry": "double"}}, "carry: 'double' is not a whole number"),
        ({"damage": "1"}, "rupture is missing"),
    ],
)
def test_constants_that_cannot_be_played_are_an_error(constants, message):
    with pytest.raises(InputError, match=message):
        simulator_for(layout_of(ISLAND, constants=constants))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("cards.yaml", "direction: west", "direction: up"), "cards.yaml:.*unknown direction"),
        (("cards.yaml", "color: red, count", "color: green, count"), "treasure colour 'green'"),
        (("characters.csv", "Digger,5", "Digger,"), "characters.csv:2: digger has no health"),
    ],
)
def test_pieces_that_cannot_be_played_are_an_error(change, message):
    layout = edited_kit(GAME, change) / "row.yaml"
    layout.write_text("game: game.yaml\nmap: S R B Y\n", encoding="utf-8")
    with pytest.raises(InputError, match=message):
        simulator_of(layout)


@pytest.mark.parametrize(
    ("endings", "value", "words"),
    [
        ({"": 1}, None, "No game was lost"),
        ({"death": 1}, None, "too close to call"),
        ({"death": 30, "lost": 25}, None, "too close to call"),
        ({"": 900, "corruption": 80, "blocked": 20}, "corruption", "at 80.0%"),
        ({"dead-end": 80, "blocked": 20}, "dead-end", "Dead end is the main loss"),
    ],
)
def test_the_main_loss_is_named_only_when_it_is_clear(endings, value, words):
    conclusion = simulator_for(layout_of(ISLAND)).conclude(Tally(Counter(endings)))["main_loss"]
    assert conclusion.value == value
    assert words in conclusion.sentence


def test_the_report_owns_up_to_the_guessed_aim_and_the_invented_health():
    assumed = " ".join(simulator_for(layout_of(ISLAND)).assumed)
    assert "depends on how tremors are aimed, which is a guess" in assumed
    assert "3, 3, 4, 4, 4, 4, 5 and 5" in assumed


def test_a_story_tells_the_same_game_turn_by_turn():
    for bot in simulator_for(layout_of(ISLAND)).bots:
        story = Story()
        playout = bot.play(Chance(2), story)
        assert playout == bot.play(Chance(2), None)
        setup, *turns, end = story.chapters
        assert len(turns) == playout.length
        assert sum("puts a rupture on" in line for line in setup.lines) == 3
        assert (playout.loss.capitalize() or "wins") in end.lines[0]
