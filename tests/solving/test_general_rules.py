import random

import pytest

import punchboard
from punchboard._core.grid import GRIDS, Cell, Grid
from support.maps import touching

GAME = """
    components:
      tiles:
        kind: tile
        size: 40
        shape: hex-pointy
        items:
          - {id: camp, count: 1}
          - {id: grass, count: 10}
          - {id: hill, count: 4, move_cost: 2}
          - {id: lake, count: 4, blocked: true}
          - {id: gold, count: 3}
    setup:
      grid: hex-pointy
      legend: {C: tiles/camp, g: tiles/grass, h: tiles/hill, w: tiles/lake, T: tiles/gold}
      rules:
        - {count: C, min: 1, max: 1}
        - {connected: walkable}
        - {reach: T, from: C, within: 6}
        - {apart: [T, T], min: 2}
"""


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("C h h g T", {}),
        ("C h h h T", {"reach": ("E1", "A1")}),
        ("C h h h T / g g g g", {}),
        ("g T", {"count": ()}),
        ("C C", {"inventory": ("A1", "B1"), "count": ("A1", "B1")}),
        ("C g w g", {"connected": ("D1",)}),
        ("C g w T", {"connected": ("D1",), "reach": ("D1", "A1")}),
        ("C T / T", {"apart": ("B1", "A2")}),
        ("T C / . T", {}),
        ("C g@60 g@300", {}),
    ],
)
def test_rules_in_yaml_alone(write, judge, rows, expected):
    write("game.yaml", GAME)
    report = judge("game.yaml", rows)
    assert {problem.code: problem.cells for problem in report.problems} == expected
    assert report.verdict == ("unplayable" if expected else "playable")


def test_the_inventory_leads_the_problems_and_ends_the_checks(write, judge):
    write("game.yaml", GAME)
    assert [problem.code for problem in judge(".", "C C").problems] == ["inventory", "count"]
    assert judge(".", "C T").proof["checks"][-1]["code"] == "inventory"


def test_markers_and_lists_are_selectors(write, judge):
    write("game.yaml", GAME + "        - {apart: [spawn, [T, C]], min: 1}\n")
    assert judge(".", "C g T", "markers: {spawn: B1}").verdict == "playable"
    (problem,) = judge(".", "C g T", "markers: {spawn: C1}").problems
    assert problem.cells == ("C1",)
    assert problem.message.startswith("C1 holds spawn and gold together. ")
    with pytest.raises(punchboard.InputError, match=r"layout.yaml:4: .* did you mean 'spawn'"):
        judge(".", "C g T", "markers: {spwan: B1}")


def test_a_rule_that_tests_nothing_is_a_warning(write, judge):
    write("game.yaml", GAME)
    assert [warning.code for warning in judge(".", "C g").warnings] == ["idle-rule"]
    write("game.yaml", GAME.replace("blocked", "blocekd"))
    (warning,) = judge(".", "C w T").warnings
    assert "(game.yaml:11); did you mean 'blocked'?" in warning.message


def test_a_game_stands_for_the_layouts_beside_it(write):
    write("mine/game.yaml", GAME)
    write("mine/layouts/good.yaml", "game: ..\nmap: C T")
    assert punchboard.check("mine").verdict == "playable"
    write("mine/layouts/bad.yaml", "game: ..\nmap: T")
    report = punchboard.check("mine")
    assert report.verdict == "unplayable"
    assert "bad.yaml" in report.problems[0].message


@pytest.mark.parametrize("kind", GRIDS)
def test_grid_distance_is_the_fewest_steps(kind):
    rng = random.Random(kind)
    start = (rng.randint(-5, 5), rng.randint(-5, 5))
    ring, seen = {start}, {start}
    for steps in range(6):
        assert {Grid(kind).distance(Cell(*start), Cell(*cell)) for cell in ring} == {steps}
        for cell in ring:
            assert set(Grid(kind).neighbours(Cell(*cell))) == set(touching(cell, kind))
        ring = {near for cell in ring for near in touching(cell, kind)} - seen
        seen |= ring


@pytest.mark.parametrize(("name", "cell"), [("A1", (0, 0)), ("Z3", (2, 25)), ("AB10", (9, 27))])
def test_cells_are_named_as_in_a_spreadsheet(name, cell):
    assert Cell.from_name(name) == cell
    assert str(Cell(*cell)) == name
