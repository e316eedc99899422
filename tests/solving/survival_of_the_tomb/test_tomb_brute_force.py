"""The Tomb's search against every position of small boards."""

from collections import Counter

from support.survival_of_the_tomb_brute_force import COLORS, cheapest, reachable_colors
from support.survival_of_the_tomb_layouts import board_of, random_setup, verdict_with


def compare(seed):
    """Assert that the two agree on a setup, and return what kinds of answer it had."""
    rows, variant = random_setup(seed)
    board = board_of(rows)
    starts = [cell for cell, letter in board.items() if letter == "S"]
    verdict = verdict_with(rows, variant)
    cut_off = set(COLORS.values()) - reachable_colors(board, starts, variant)
    assert verdict.outcome == ("unplayable" if cut_off else "playable"), (rows, variant)
    if cut_off:
        named = {COLORS[board[problem.cells[0]]] for problem in verdict.problems}
        assert named == cut_off, (rows, variant)
        return {"unplayable"}

    ways = verdict.proof["ways"]
    prices = {way["color"]: (len(way["rolls"]), way["ap"]) for way in ways if not way["falls"]}
    assert prices == cheapest(board, starts, variant), (rows, variant)
    turns = [turn for way in ways for turn in way["turns"]]
    return {"playable", *(each["action"] for turn in turns for each in turn["actions"])}


def test_verdicts_and_costs_agree_with_brute_force():
    kinds = Counter(kind for seed in range(500) for kind in compare(seed))
    assert min(kinds["playable"], kinds["unplayable"]) > 100
    assert min(kinds[action] for action in ("jump", "bridge", "reinforce", "dig", "fall")) >= 10


def test_the_mend_that_a_problem_gives_opens_a_way():
    mended = 0
    for seed in range(120):
        rows, variant = random_setup(seed)
        board = board_of(rows)
        for problem in verdict_with(rows, variant).problems:
            obstacles = [cell for cell in problem.cells if board[cell] not in COLORS]
            starts = [cell for cell, letter in board.items() if letter == "S"]
            opened = reachable_colors(board | dict.fromkeys(obstacles, "N"), starts, variant)
            assert COLORS[board[problem.cells[0]]] in opened, (rows, variant)
            mended += 1
    assert mended > 60


def test_a_small_budget_is_undecided_and_never_wrong():
    outcomes = Counter()
    for seed in range(100):
        rows, variant = random_setup(seed)
        outcome = verdict_with(rows, variant, budget=seed * 12).outcome
        assert outcome in ("undecided", verdict_with(rows, variant).outcome)
        outcomes[outcome] += 1
    assert min(outcomes[each] for each in ("playable", "unplayable", "undecided")) > 10
