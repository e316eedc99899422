"""Simulated Biomes against exact figures, and what it reports."""

from collections import Counter

import pytest

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.biomes.quests import QuestDraw
from punchboard._games.biomes.simulation import simulator
from punchboard._games.biomes.stocks import forecast
from punchboard._model.simulator import Story
from punchboard._model.tally import Tally
from support.biomes_play import board, edited, kit, tally
from support.simulating import bot_of


def holds(estimate, exact):
    return estimate.low <= exact <= estimate.high


@pytest.mark.parametrize(("quests", "games"), [(1, 150), (3, 60)])
def test_with_endless_stacks_each_quest_board_takes_eight_explorations(quests, games):
    result = tally(board(game=edited("terrain", count=200), quests=quests), games, "runner")
    assert holds(result.mean("explorations_to_exit"), 8 * (quests + 1))


def test_short_stacks_give_the_figures_that_check_works_out():
    layout = board(game=edited("terrain", count=2), quests=("gang", "dragon"))
    quests = QuestDraw(layout).possible
    exact, result = forecast(layout, quests, quests), tally(layout, 150, "runner")
    assert holds(result.mean("explorations_to_exit"), exact.explorations)
    assert holds(result.mean("secrets_wanted"), exact.secrets_wanted)
    for kind in ("forest", "lake"):
        assert holds(result.rate(("dry_stocks", kind)), exact.dry_chances[kind])


def test_one_gap_and_one_lake_seal_the_board_as_often_as_the_die_says():
    """With no other terrain, the lake races the quest's face. After that it cannot seal."""
    game = edited("terrain", "lake", edited("terrain", count=0), count=5)
    lakes = dict.fromkeys(("F7", "G7", "I7", "J7"), "L")
    layout = board(lakes, edited("secrets", None, game, count=0), quests=("gang",))
    assert holds(tally(layout, 200).ending_rate("sealed"), 1 / 2)


def test_scouts_find_the_exit_sooner_than_random_bots():
    scouts, wanderers = (tally(board(), 12, bots) for bots in (None, "random"))
    assert wanderers.mean("rounds_to_exit").exceeds(scouts.mean("rounds_to_exit"))


def test_dearer_exploring_makes_a_longer_game():
    usual, slow = (
        tally(board(game=game), 25, "runner") for game in (None, kit(costs={"explore": "3"}))
    )
    assert slow.length.exceeds(usual.length)


@pytest.mark.parametrize("bots", ["scout", "runner", "random"])
def test_a_story_changes_nothing_and_names_every_cell(bots):
    bot = bot_of(simulator(board(quests=9, players=5)), bots)
    for seed in range(2):
        playout = bot.play(Chance(seed), story := Story())
        assert playout == bot.play(Chance(seed), None)
        titles = [chapter.title for chapter in story.chapters]
        assert titles == ["Setup", *(f"Round {n + 1}" for n in range(playout.length)), "The end"]
        lines = [line for chapter in story.chapters for line in chapter.lines]
        laid = [line.rstrip(".").split()[-1] for line in lines if " is laid on " in line]
        assert len(laid) == len(set(laid)) > 4
        assert all(map(Cell.from_name, laid))


@pytest.mark.parametrize(
    ("box", "lakes", "value", "words"),
    [
        (0, 0, None, "No stock ran dry."),
        (30, 25, None, "too close to call"),
        (60, 10, "secret-box", "is the secret box, in 60.0%"),
    ],
)
def test_a_stock_is_named_only_if_it_clearly_runs_dry_most(box, lakes, value, words):
    result = Tally(endings=Counter({"": 98, "sealed": 2}))
    for stock, dry in (("secret-box", box), ("lake", lakes)):
        result.measures["dry_stocks", stock].update({1: dry, 0: 100 - dry})
    conclusions = simulator(board()).conclude(result)
    assert conclusions["sealed_boards"].value == 2
    assert conclusions["driest_stock"].value == value
    assert words in conclusions["driest_stock"].sentence


def test_a_board_that_never_sealed_is_said_so_with_its_bound():
    sealed = simulator(board()).conclude(Tally(endings=Counter({"": 200})))["sealed_boards"]
    assert sealed.value == 0
    assert sealed.sentence == "The board was never sealed, though a chance of up to 1.9% remains."


def test_quests_of_one_tile_have_no_fit_to_report():
    assert "quest_misfits" not in simulator(board()).measures


def story_lines(layout):
    bot_of(simulator(layout), None).play(Chance(1), story := Story())
    return [line for chapter in story.chapters for line in chapter.lines]


def test_a_story_says_what_a_short_box_could_not_give():
    game = edited("secrets", "supply", edited("secrets", count=0), count=1)
    lines = story_lines(board({"H6": "X"}, game))
    forest, grassland = (
        lines.index(line) for line in ("Forest is laid on G8.", "Grassland is laid on I8.")
    )
    assert lines[forest + 1 :][:2] == [
        "G8 should get 2 secrets.",
        "But the box has only 1 secret left.",
    ]
    assert lines[grassland + 1 :][:2] == ["I8 should get 1 secret.", "But the box is empty."]
    assert lines[-1] == "The exit is on the map from the start, so no round is played."
    assert "G8 gets 2 secrets." in story_lines(board({"H6": "X"}))


def test_only_a_quest_that_was_turned_up_reports_its_fit():
    layout = board(quests=("tomb", "gang"))
    assert simulator(layout).measures["quest_misfits"].groups == {"tomb": "Ancient Tomb"}
    fit = tally(layout, 20).rate(("quest_misfits", "tomb"))
    assert fit.samples == 20
    assert 0 < fit.value < 1
