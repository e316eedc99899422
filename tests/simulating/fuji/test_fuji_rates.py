"""Simulated rates against exact ones, and against each other."""

from dataclasses import replace
from fractions import Fraction

from punchboard._core.chance import Chance
from punchboard._core.estimates import rate_of
from punchboard._games.fuji import RULESET
from punchboard._games.fuji.bots.careful import Careful
from punchboard._games.fuji.bots.equipping import is_at_ease
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.engine.kit import Level
from punchboard._games.fuji.engine.rounds import Referee
from punchboard._games.fuji.engine.witness import Witness
from punchboard._games.fuji.odds import chance
from punchboard._games.fuji.requirements import parse_requirement
from punchboard._model.tally import Tally
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.simulation.playing import tell_game
from support.fuji_play import PLAIN, Game, Script, bundled, cells, changed, referee_of, tally


def test_a_first_roll_wins_as_often_as_the_exact_odds_say():
    game = Game(cards={"E1": "yellow or 4"})
    dice, table = game.kit.dice, game.scene.board.table
    hand = tuple(tuple(dice.faces[side] for side in die) for die in dice.sets[0])
    requirement = parse_requirement(("blue", "yellow", "pink"), "yellow or 4")
    exact = chance(requirement, [hand] * 3, Budget(USUAL_STEPS))
    assert round(exact, 4) == Fraction("0.3068")

    referee = Referee(replace(game.kit, skills=(PLAIN,) * 3), table)
    referee.most_rounds, moves = 1, 0
    for seed in range(1500):
        script = Script()
        script.load(cells("E1 F1 G1"))
        match = referee.set_up(script, Chance(seed), Witness())
        match.scene.cards = game.scene.cards
        referee.play_out(match)
        moves += match.scene.board.meeples[0] == cells("E1")[0]
    rate = rate_of(moves, 1500)
    assert rate.low < exact < rate.high


def test_a_game_that_nothing_ends_is_given_up():
    usual = referee_of(rows="V . L L L H", start="C1")
    kit = replace(usual.kit, skills=(PLAIN,) * 3, level=Level(1, 0, ((1, 0),)))
    referee, script = Referee(kit, usual.ground.table), Script()
    script.load(cells("C1 D1 E1"))
    match = referee.set_up(script, Chance(1), Witness())
    assert (referee.play_out(match).cause, match.scene.round) == ("stalled", 104)


def test_the_default_bots_beat_random_ones_and_level_1_is_far_easier_than_level_4():
    first, last = (changed(bundled("fuji/ridge", 3), level) for level in (1, 4))
    easy = tally(first, 60).win_rate
    assert easy.low > 0.7
    assert easy.exceeds(tally(first, 60, "random").win_rate)
    assert tally(last, 60).win_rate.high < 0.3


def test_a_bot_with_no_card_to_mark_takes_one_that_is_freed():
    game = Game(rows="V . L L L L L H", start="C1")
    game.scene.markers = [*cells("D1 C1"), None]
    bots = Careful(Judgement(game.kit, game.scene.board.ground, False))
    bots._second_thoughts = [0]
    assert bots.marking_order(game.scene) == [0, 2]


def test_cards_are_kept_only_while_everyone_is_far_from_lava_and_collapse():
    scene = Game(level=1, start="J1").scene
    navigator = Judgement(scene.kit, scene.board.ground, False).navigator
    assert is_at_ease(navigator, scene)
    scene.party[2].fatigue = 6
    assert not is_at_ease(navigator, scene)
    scene.party[2].fatigue, scene.board.meeples[2] = 0, cells("D1")[0]
    assert not is_at_ease(navigator, scene)


def test_a_win_has_a_score_in_one_band_and_a_loss_has_a_place():
    games = tally(changed(bundled("fuji/ridge", 3), 3), 40)
    wins = games.endings[""]
    assert 0 < wins == games.mean("score").samples < 40
    bands = ("0", "1-2", "3-4", "5-7", "8-11", "12+")
    assert sum(games.measures["score_band", band][1] for band in bands) == wins
    assert games.cells.total() >= 40 - wins


def test_the_main_danger_is_named_only_if_the_sample_shows_it():
    conclude = RULESET.simulator(bundled("fuji/ridge", 3)).conclude

    def danger(**endings):
        games = Tally()
        games.endings.update({cause.replace("_", "-"): n for cause, n in endings.items()})
        return conclude(games)["main_danger"].value

    assert danger(lava=10, eruption_token=10, exhaustion=5) == "lava"
    assert danger(lava=5, exhaustion=20) == "exhaustion"
    assert danger(lava=3, exhaustion=1) is None
    assert danger(stalled=1) is None


def test_a_story_has_the_rolls_the_talk_and_the_ending():
    simulator = RULESET.simulator(changed(bundled("fuji/foothills", 2), 1))
    chapters = tell_game(simulator.bots[0], 1, 1).chapters
    assert [chapter.title for chapter in chapters[:2]] == ["Setup", "Round 1"]
    first_round = " ".join(chapters[1].lines)
    for words in (
        "Pilgrim rolls",
        "Painter marks",
        'Painter: "',
        "for the neutral dice",
        "takes B1",
    ):
        assert words in first_round
    assert chapters[-1].lines[0].startswith("Everyone is in the village. The group wins")
