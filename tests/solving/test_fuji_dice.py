import random
from fractions import Fraction
from itertools import permutations, product

import pytest

import punchboard
from punchboard._core.diagnostics import BadValueError
from punchboard._games.fuji import RULESET
from punchboard._games.fuji.odds import chance
from punchboard._games.fuji.requirements import parse_requirement, total
from punchboard._model.layout import Layout
from punchboard._solve.budget import Budget
from support.fuji_layouts import layout_of, verdict_on
from support.kits import definition_of

COLORS = ("blue", "yellow", "pink")
STEVE, CLARA, JONA = "b1 p4 b5 p1 b4 p5", "b1 b6 b2 y3 y1 p2", "b6 y2 b5 p1 y1 p5"


def roll(hand):
    names = {color[0]: color for color in COLORS}
    return [(names[color], int(pips)) for color, pips in hand.split()]


@pytest.fixture(scope="module")
def chances():
    game = definition_of("fuji")
    return RULESET.examine_parts(Layout.bare(game, game.setup, None), Budget()).figures["chances"]


@pytest.mark.parametrize(
    ("requirement", "totals"),
    [
        (
            "yellow or 4",
            {"b1 b1 b2 b2 b4 y6": 10, "b1 y5 b2 y3 b4 b4": 16, "y2 y5 b2 y3 b4 b4": 18},
        ),
        ("pink or 4", {STEVE: 14, JONA: 6, CLARA: 2}),
        ("yellow or 6", {CLARA: 10, JONA: 9, STEVE: 0}),
        ("odd pink or odd blue", {JONA: 11, STEVE: 12}),
        ("even yellow", {"y2 y5 b2 y4 b4 p6": 6}),
    ],
)
def test_totals_match_the_worked_examples(requirement, totals):
    faces = parse_requirement(COLORS, requirement)
    assert {hand: total(faces, roll(hand)) for hand in totals} == totals


@pytest.mark.parametrize("requirement", ["yelow", "pink blue", "7", "odd 3"])
def test_nonsense_is_refused(requirement):
    with pytest.raises(BadValueError):
        parse_requirement(COLORS, requirement)


def test_every_card_of_the_kit_has_its_own_requirement(chances):
    assert len({parse_requirement(COLORS, each["requirement"]) for each in chances.values()}) == 30


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("yellow or 4", 0.3068),
        ("1 or 2 or 3", 0.2874),
        ("odd pink or odd blue", 0.3004),
        ("even yellow", 0.2694),
    ],
)
def test_the_kits_chances_are_the_known_ones(chances, requirement, expected):
    (figure,) = (each for each in chances.values() if each["requirement"] == requirement)
    assert round(figure["chance"], 4) == expected
    assert float(Fraction(figure["exact"])) == figure["chance"]


@pytest.mark.parametrize("seed", range(20))
def test_chances_agree_with_rolling_every_die_every_way(seed):
    rng = random.Random(seed)
    faces = list(product(COLORS, range(1, 7)))
    wanted = frozenset(rng.sample(faces, rng.randint(3, 14)))
    hands = [
        tuple(tuple(rng.choices(faces, k=rng.randint(2, 3))) for _ in range(rng.randint(1, 2)))
        for _ in range(rng.randint(3, 4))
    ]
    hands[1] = rng.choice(hands)
    shares = []
    for seated in permutations(hands, 3):
        totals = [
            [sum(face[1] for face in each if face in wanted) for each in product(*hand)]
            for hand in seated
        ]
        wins = [own > left and own > right for own, left, right in product(*totals)]
        shares.append(Fraction(sum(wins), len(wins)))
    assert chance(wanted, hands, Budget()) == sum(shares) / len(shares)


def test_a_layout_gives_the_chances_of_its_pinned_cards(judge, chances):
    legend = "{P: landscape/pine-ridge, Q: {piece: village, fields: {requirement: even yellow}}}"
    report = judge("fuji", "V R R L P L Q H H", f"markers: {{start: D1}}\nlegend: {legend}")
    assert report.figures["chances"] == {
        "E1": chances["landscape/pine-ridge"],
        "G1": chances["landscape/rope-bridge"],
    }
    assert "30.68% for yellow or 4 (E1)" in str(report)


def test_no_chances_are_worked_out_without_pinned_cards(monkeypatch):
    monkeypatch.delattr("punchboard._games.fuji.odds.chance")
    assert set(punchboard.check("fuji/ridge").figures) == {"rounds", "slack"}


def test_dice_with_no_owner_are_shared_out():
    figure = verdict_on(layout_of("V R R L E H", 2, start="D1")).figures["chances"]["E1"]
    # Each of six dice is worth 0, 0, 0, 2, 4 or 6, which is twice its worth for 1, 2 or 3.
    assert round(figure["chance"], 4) == 0.2874


def test_a_card_that_no_die_meets_can_be_crossed_but_not_stopped_on():
    crossed = verdict_on(layout_of("V R R L Z Z H H H", 2, start="D1"))
    assert (crossed.outcome, crossed.figures["chances"]["E1"]["exact"]) == ("playable", "0")
    warnings = {each.code: each.cells for each in crossed.warnings}
    assert list(map(str, warnings["impossible-requirement"])) == ["E1", "F1"]

    for rows in ("V R R L Z Z Z H H H", "V . . L Z Z Z H H H"):
        (problem,) = verdict_on(layout_of(rows, 2, start="D1")).problems
        assert problem.code == "impossible-requirement"
        assert list(map(str, problem.cells)) == ["E1", "F1", "G1"]
