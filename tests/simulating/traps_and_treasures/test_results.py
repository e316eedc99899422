"""Simulated figures against exact ones, the conclusions, and edited kits."""

from dataclasses import replace

import pytest

import punchboard
from punchboard._core.chance import Chance
from punchboard._core.estimates import rate_of
from punchboard._games.traps_and_treasures import RULESET
from punchboard._games.traps_and_treasures.simulation import _STRATEGIES, Games
from punchboard._games.traps_and_treasures.simulation.findings import conclude
from punchboard._model.simulator import Playout, Story
from punchboard._model.tally import Tally
from support.kits import edited_kit
from support.traps_and_treasures_play import STANDARD, at, kit, tally_on
from support.traps_and_treasures_setups import END, GAME, STRAIGHT, Setup, card

COSTS_WITHOUT_DUELS = {"move": 1, "fight": 1, "rest": 1, "duel": 9}


def everywhere(rolls):
    return [card(rolls, rolls, rolls)]


def covers(estimate, exact):
    return estimate.low <= exact <= estimate.high


def test_a_game_without_luck():
    # A move and two fights, three fights, and then a fight, a move and a rest.
    tally = tally_on(Setup(cards=everywhere("+5 gold"), costs=COSTS_WITHOUT_DUELS), 1)
    assert (tally.length.value, tally.mean("deaths").value, tally.win_rate.value) == (3, 0, 1)
    assert (tally.mean("tiles_laid").value, tally.rate(("seat_wins", "1"))) == (1, None)


def test_the_only_straight_is_face_down_as_home_in_a_quarter_of_games():
    setup = Setup([STRAIGHT, END, END, END], [card("nothing", "+30 gold", "nothing")], players=1)
    assert covers(tally_on(setup, 100).ending_rate("stalled"), 1 / 4)


def test_deaths_and_length_where_each_fight_wins_or_kills():
    setup = Setup(cards=everywhere(["death", "+30 gold", "+30 gold"]), players=1)
    tally = tally_on(setup, 300)
    # Each death takes a turn, and the trip that wins takes two.
    assert covers(tally.mean("deaths"), 1 / 2)
    assert tally.length.value == pytest.approx(tally.mean("deaths").value + 2)
    assert set(tally.cells) == {at(0, -1), at(1), at(0, 1), at(-1)}
    assert tally.cells.total() == round(300 * tally.mean("deaths").value)


def test_the_first_player_takes_a_pile_that_only_one_can_win():
    setup = Setup(cards=everywhere("+30 gold"), gold=30, costs=COSTS_WITHOUT_DUELS)
    tally = tally_on(setup, 10)
    assert [tally.rate(("seat_wins", seat)).value for seat in "12"] == [1, 0]
    assert conclude(2, tally)["seat_advantage"].value == {"ahead": 1, "behind": 2}


@pytest.mark.parametrize(("gold", "ending"), [(50, "deadlock"), (58, "deadlock"), (59, "")])
def test_a_pile_that_is_shared_evenly_deadlocks_below_59(gold, ending):
    setup = Setup(cards=everywhere("+1 gold"), gold=gold, costs=COSTS_WITHOUT_DUELS, actions=1)
    assert tally_on(setup, 1).endings == {ending: 1}
    assert ("deadlock" in " ".join(RULESET.simulator(setup.layout()).assumed)) == bool(ending)


@pytest.mark.parametrize("name", [STANDARD, "traps-and-treasures/labyrinth"])
@pytest.mark.parametrize(
    ("gold", "endings"), [(29, {"deadlock"}), (50, {"deadlock", ""}), (59, {""})]
)
def test_the_kit_deadlocks_with_just_the_piles_that_can(name, gold, endings):
    table, treasures, _ = kit(name)
    games = Games(replace(table, pile=gold), treasures)
    results = [games.between(["planner"] * 2, Chance(seed)) for seed in range(12)]
    assert {loss for _, loss in results} == endings
    for play, loss in results:
        # Of two players, one can reach 30 for as long as the other's bank leaves that much.
        assert (gold - min(each.banked for each in play.players) < 30) == (loss == "deadlock")


def test_games_that_go_nowhere_are_given_up():
    tally = tally_on(Setup(cards=everywhere("+5 gold and -5 health")), 1)
    assert (tally.endings, tally.length.value) == ({"stalled": 1}, 100)
    assert conclude(2, tally)["better_strategy"].value is None
    tally = tally_on(Setup(cards=everywhere("+1 gold"), target=400_000, players=1, actions=1), 1)
    assert (tally.endings, tally.length.value) == ({"stalled": 1}, 1000)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_going_deep_beats_farming_and_is_risky(players):
    games, bots = kit(players=players)[2], ["farmer", "deep"] * 2
    plays = [games.between(bots[:players], Chance(seed))[0] for seed in range(20)]
    assert rate_of(sum(bots[play.leaders[0]] == "deep" for play in plays), 20).low > 0.5
    assert sum(len(play.deaths) for play in plays) >= 5
    assert 6 < sum(play.turns for play in plays) / players / 20 < 15


def test_the_side_game_is_fair_to_equal_strategies_in_unequal_seats(monkeypatch):
    monkeypatch.setitem(_STRATEGIES, "deep", _STRATEGIES["farmer"])
    setup = Setup(cards=everywhere("+9 gold"), gold=9, target=9, players=3)
    assert covers(tally_on(setup, 150).rate("deep_wins"), 1 / 2)


@pytest.mark.parametrize(
    "changes",
    [
        {"levels": 1},
        {"cards": [card("+9 gold", "nothing", "death")]},
        {"rooms": {(0, 0): "e", (0, 1): "w"}},
        {"rooms": {(0, 0): "e"}, "tiles": [END] * 12},
    ],
)
def test_no_strategy_wins_where_there_is_no_going_deep(changes):
    tally = tally_on(Setup(**{"cards": everywhere("+9 gold"), "gold": 9, "target": 9} | changes), 3)
    assert (tally.win_rate.value, tally.rate("deep_wins")) == (1, None)
    assert "cannot be compared" in conclude(2, tally)["better_strategy"].sentence


def test_the_conclusion_says_how_few_side_games_it_rests_on():
    tally = Tally()
    for number in range(1000):
        tally.record(number, Playout(1, measures={"deep_wins": True} if number < 10 else {}))
    assert "10 of the 1,000" in conclude(2, tally)["better_strategy"].sentence


def test_farming_wins_where_the_depths_pay_no_more():
    tally = tally_on(Setup(cards=everywhere("+5 gold")), 10)
    assert conclude(2, tally)["better_strategy"].value == "farmer"


@pytest.mark.parametrize(("wins", "is_clear"), [(59, False), (60, True)])
def test_a_conclusion_needs_a_clear_interval(wins, is_clear):
    tally = Tally()
    for number in range(100):
        won = number < wins
        measures = {"deep_wins": won, ("seat_wins", "1"): not won, ("seat_wins", "2"): won}
        tally.record(number, Playout(1, measures=measures))
    seats, strategy = conclude(2, tally).values()
    expected = ({"ahead": 2, "behind": 1}, "deep") if is_clear else (None, None)
    assert (seats.value, strategy.value) == expected
    assert all(("too close to call" in each.sentence) != is_clear for each in (seats, strategy))


def test_the_story():
    setup = Setup(cards=everywhere("+30 gold"), rooms={(0, 0): "n"}, gold=30)
    setup.costs, story = COSTS_WITHOUT_DUELS, Story()
    RULESET.simulator(setup.layout()).bots[0].play(Chance(1), story)
    _, opening, closing, ending = story.chapters
    assert opening.lines[1].startswith("Player 1 moves north to J9 (level 1), laying a crossing")
    assert opening.lines[2].endswith("last 30; now has 5 health, 30 carried, 0 banked.")
    assert "the pile is empty" in opening.lines[-1]
    assert "That reaches 30, so each rival has one last turn." in closing.lines
    assert ending.lines[-1] == "Player 1 wins."


def simulate_edited(*changes):
    layout = edited_kit(GAME, *changes) / "setup.yaml"
    layout.write_text("game: game.yaml\nplayers: 2\n", encoding="utf-8")
    return punchboard.simulate(layout, games=5, jobs=1)


def test_an_edited_kit_is_simulated_as_edited():
    result = simulate_edited(("monsters.yaml", "death", "+90 gold"), ("game.yaml", ": 30", ": 1"))
    assert result.figures["length"]["mean"] < 4
    assert "pays 0.46, 1.07 and 6.59 gold" in result.assumed[0]


def test_a_kit_without_treasures_says_so():
    assert "no fight gives one" in RULESET.simulator(Setup().layout()).assumed[1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("treasures.csv", "Duck,sell", "Duck,sel"), "treasures.csv:2: .*did you mean 'sell'"),
        (("treasures.csv", "sell,1,3,5", "sell,1,,5"), "treasures.csv:2: .*no amount for level 2"),
        (("treasure-cards.yaml", "nap:\n      spent: no", "nap:"), r"cards.yaml:.*nap: \{spent"),
        (("game.yaml", "duel: 1", "duell: 2"), "game.yaml:.*did you mean 'duel'"),
    ],
)
def test_data_that_cannot_be_played_is_an_error(change, words):
    with pytest.raises(punchboard.InputError, match=words):
        simulate_edited(change)
