import random
from collections import Counter

import pytest

from punchboard._core.grid import Cell
from punchboard._games.fuji.choices import Choices
from punchboard._games.fuji.course import Course
from punchboard._games.fuji.table import read_table
from punchboard._solve.budget import Budget
from support.fuji_brute_force import IMPOSSIBLE, EveryMarker, EveryMove, Setup, beside
from support.fuji_layouts import layout_of, verdict_on
from support.maps import name_of, rows_of

REQUIREMENTS = {"P": "odd", "Q": "odd", "I": "odd", "E": "even", "Z": IMPOSSIBLE}


def random_cards(rng, walkable):
    """A trail that wanders, forks or bunches, with the lava coming in anywhere along it."""
    trail = [(12, 12)]
    spread = rng.choice((1, 2, 4))
    while len(trail) < walkable:
        free = [cell for cell in beside(rng.choice(trail[-spread:])) if cell not in trail]
        trail += [rng.choice(free)] if free else [(max(trail)[0] + 1, max(trail)[1])]
    villages = rng.randint(1, min(3, walkable - 2))
    cards = dict.fromkeys(trail[:-villages], "L") | dict.fromkeys(trail[-villages:], "H")

    cell = rng.choice(trail[:-villages])
    for card in "R" * rng.randint(0, 3) + "V":
        free = [near for near in beside(cell) if near not in cards]
        cell = rng.choice(free) if free else (min(cards)[0] - 1, min(cards)[1])
        cards[cell] = card
    top, left = (min(part) for part in zip(*cards, strict=True))
    return {(row - top, column - left): card for (row, column), card in cards.items()}


def steps_to_village(cell, cards):
    reached, steps = {cell}, 0
    while all(cards[each] != "H" for each in reached):
        reached |= {
            near for each in reached for near in beside(each) if cards.get(near, ".") in "LH"
        }
        steps += 1
    return steps


def random_setup(seed, players, cards_from, cards_to):
    """One setup, as the checker takes it and as the brute force does."""
    rng = random.Random(f"{seed} for {players}")
    cards = random_cards(rng, rng.randint(cards_from, cards_to))
    landscape = [cell for cell, card in cards.items() if card == "L"]
    walkable = [cell for cell, card in cards.items() if card in "LH"]
    starts = rng.sample(landscape[:4], 2 if players == 4 and rng.random() < 0.8 else 1)
    tokens = dict.fromkeys(rng.sample(walkable, rng.choice((0, 1, 2, 2, min(4, len(walkable))))), 1)
    options = [
        name for name in ("villages_burn", "double_eruption", "third_meeple") if rng.random() < 0.3
    ]
    if tokens and "double_eruption" in options:
        tokens[min(tokens, key=lambda cell: steps_to_village(cell, cards))] = 2
    share_pinned = rng.choice((0, 0, 0.4, 0.9))
    pins = {
        cell: rng.choice("PPQQEEZ" if cards[cell] == "L" else "I")
        for cell in walkable
        if rng.random() < share_pinned
    }
    move_range = rng.choice((1, 2, 3, 3, 3, 3))

    markers = dict(zip(("start", "start2"), map(name_of, starts), strict=False))
    markers["eruption"] = " ".join(map(name_of, tokens))
    layout = layout_of(rows_of(cards | pins), players, options, move_range, **markers)
    meeples = 3 if players == 2 and "third_meeple" in options else players
    needs = {cell: REQUIREMENTS[pin] for cell, pin in pins.items()}
    return layout, Setup(
        cards, tokens, starts, meeples, "villages_burn" in options, needs, move_range
    )


def compare(brute_force, *which):
    """Check one random setup both ways, and return its outcome and what it put to the test."""
    layout, setup = random_setup(*which)
    verdict = verdict_on(layout)
    naive = brute_force(setup)
    rounds = naive.rounds()
    assert verdict.outcome == ("playable" if rounds else "unplayable"), which
    features = [*layout.options, *layout.markers, *["pinned"] * bool(setup.requirements)]
    outcomes = [(verdict.outcome, feature) for feature in features]
    if not rounds:
        assert verdict.problems[0].cells, which
        return [*outcomes, verdict.problems[0].code]
    assert verdict.figures["rounds"] == rounds, which
    assert naive.has_slack(verdict.figures["slack"]), which
    return [*outcomes, "some slack" if verdict.figures["slack"] else "no slack"]


@pytest.mark.parametrize(
    ("brute_force", "players", "cards", "setups"),
    [
        (EveryMarker, 2, (3, 8), 120),
        (EveryMarker, 3, (3, 6), 100),
        (EveryMarker, 4, (3, 4), 30),
        (EveryMove, 2, (9, 14), 50),
        (EveryMove, 3, (7, 10), 40),
        (EveryMove, 4, (5, 7), 40),
    ],
)
def test_search_agrees_with_brute_force(brute_force, players, cards, setups):
    met = Counter(
        outcome for seed in range(setups) for outcome in compare(brute_force, seed, players, *cards)
    )
    assert min(met["playable", "start"], met["unplayable", "start"]) >= setups / 5
    features = ["eruption", "pinned", "villages_burn", "double_eruption"]
    features += {2: ["third_meeple"], 3: [], 4: ["start2"]}[players]
    assert all(met["playable", each] and met["unplayable", each] for each in features)
    assert all(met[each] for each in ("lava", "eruption", "some slack", "no slack"))


@pytest.mark.parametrize(
    "which",
    [
        pytest.param((186, 2, 12, 18), id="an answer needs a spare card"),
        pytest.param((260, 2, 12, 18), id="an answer may enter no further token"),
        pytest.param((102, 4, 6, 9), id="an answer must stay open as long"),
        pytest.param((4, 4, 6, 9), id="a card as good must stand as long"),
        pytest.param((90, 3, 7, 10), id="a better card may be taken"),
        pytest.param((5, 3, 7, 10), id="two neighbours take two cards"),
        pytest.param((341, 4, 6, 9), id="a round may end with a move unmade"),
        pytest.param((6, 4, 6, 9), id="a lost subgroup may win with less lava"),
        pytest.param((1, 4, 6, 9), id="opposite seats do not compete in a subgroup"),
        pytest.param((18, 4, 6, 9), id="two may enter one village in a round"),
    ],
)
def test_setups_that_a_bolder_pruning_gets_wrong(which):
    assert compare(EveryMove, *which)


def test_a_way_over_one_token_never_stands_in_for_a_way_over_another():
    table = read_table(layout_of("L H H / L . . V / L H H", 2, start="A2", eruption="A1 A3"))
    course = Course(table, table.villages, Budget())
    choices = Choices(course, 1, Budget()).at(course.number[Cell(1, 0)], 0, 0)
    assert {choice.fresh_tokens for choice in choices} == {0b01, 0b10}
