import random
from collections import Counter

import pytest

from support.fuji_brute_force import BruteForce, beside
from support.maps import name_of, rows_of

PINS = {"P": "landscape/twin-a", "Q": "landscape/twin-b"}
KIT = """
    players: {min: 2, max: 4, default: 3}
    constants: {dice_colors: [blue, yellow, pink]}
    components:
      volcano: {count: 1}
      rubble: {count: 9}
      village: {count: 9}
      landscape:
        items:
          - {id: plain, count: 20}
          - {id: twin-a, requirement: odd}
          - {id: twin-b, requirement: 1 or 3 or 5}
    setup:
      ruleset: fuji
      legend: {V: volcano, R: rubble, L: landscape, H: village}
"""


def random_cards(rng, walkable):
    """A trail that wanders and forks, with the lava coming in anywhere along its first part."""
    trail = [(12, 12)]
    while len(trail) < walkable:
        free = [cell for cell in beside(rng.choice(trail[-2:])) if cell not in trail]
        trail += [rng.choice(free)] if free else [(max(trail)[0] + 1, max(trail)[1])]
    villages = rng.randint(1, min(3, walkable - 2))
    cards = dict.fromkeys(trail[:-villages], "L") | dict.fromkeys(trail[-villages:], "H")

    cell = rng.choice(trail[:-villages])
    for card in "R" * rng.randint(0, 2) + "V":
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


def compare(judge, seed, players, most_cards):
    """Check one random setup both ways, and return its outcome."""
    rng = random.Random(seed)
    cards = random_cards(rng, rng.randint(3, most_cards))
    landscape = [cell for cell, card in cards.items() if card == "L"]
    walkable = [cell for cell, card in cards.items() if card in "LH"]
    starts = rng.sample(landscape[:3], 2 if players == 4 and rng.random() < 0.8 else 1)
    tokens = dict.fromkeys(rng.sample(walkable, rng.randint(0, 2)), 1)
    villages_burn, is_doubled, is_pinned = (rng.random() < 0.25 for _ in range(3))
    if tokens and is_doubled:
        tokens[min(tokens, key=lambda cell: steps_to_village(cell, cards))] = 2
    pins = dict(zip(rng.sample(landscape, 2), PINS, strict=True)) if is_pinned else {}

    markers = dict(zip(("start", "start2"), map(name_of, starts), strict=False))
    markers["eruption"] = [name_of(cell) for cell in tokens]
    options = {"villages_burn": villages_burn, "double_eruption": is_doubled}
    more = f"players: {players}\nmarkers: {markers}\noptions: {options}\nlegend: {PINS}"
    report = judge("kit.yaml", rows_of(cards | pins), more)

    naive = BruteForce(cards, tokens, starts, players, villages_burn, dict.fromkeys(pins, "odd"))
    rounds = naive.rounds()
    context = f"seed {seed}\n{report}"
    assert report.verdict == ("playable" if rounds else "unplayable"), context
    if rounds:
        assert report.figures == {"rounds": rounds, "slack": naive.slack()}, context
        return "playable"
    assert report.problems[0].cells, context
    return report.problems[0].code


@pytest.mark.parametrize(
    ("players", "most_cards", "setups"), [(2, 11, 200), (3, 7, 100), (4, 5, 30)]
)
def test_search_agrees_with_brute_force(judge, write, players, most_cards, setups):
    write("kit.yaml", KIT)
    outcomes = Counter(compare(judge, seed, players, most_cards) for seed in range(setups))
    assert outcomes["playable"] >= setups / 5
    assert outcomes["lava"] >= setups / 10
    assert outcomes["eruption"] >= 1
