"""The first guesses of someone who knows other tools, and the advice that they get."""

import pytest

from support.samples import GAME

OWN_GAME = """\
name: Beeline
components: {meadow: {kind: tile, shape: hex-pointy, count: 2}}
setup:
  legend: {g: meadow}
  rules: [{reach: g, from: g, within: 3}]
"""


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ("kind: card", "type: card", "did you mean 'kind'?"),
        ("kind: card", "quantity: 2", "did you mean 'count'?"),
        ("kind: card", "width: 60", "did you mean 'size'?"),
        ("kind: card", "icon: bee", "it belongs to an item, as in items: [{icon: ...}]"),
        ("fill: navy", "color: navy", "did you mean 'fill'?"),
        ("fill: navy", "border: navy", "did you mean 'stroke'?"),
        ("color: gold", "fill: gold", "did you mean 'color'?"),
        ("style: title", "font_size: 9", "did you mean 'size'?"),
        ("style: title", "y: 9", "did you mean 'box'?"),
        ("style: title", "shadow: 9", "in this text; use text, "),
        ("{rect: full", "{circle: full", "did you mean 'ellipse'?"),
        ("name: Duel", "players: 2-4", "it takes min, max and default"),
        ("\n      - rect: full\n        fill: navy", " front", "give both sides that name"),
    ],
)
def test_another_tools_word(run, write, right, wrong, advice):
    result = run("build", write("a.yaml", GAME.replace(right, wrong)))
    (error,) = result.stderr.splitlines()
    assert (result.exit_code, advice in error) == (2, True)


def test_a_bound_that_has_another_name_in_this_rule(run, write):
    result = run("check", write("game.yaml", OWN_GAME.replace("within", "max")))
    assert "did you mean 'within'?" in result.stderr


@pytest.mark.parametrize(
    ("game_file", "layout_file", "line", "advice"),
    [
        ("game.yaml", "layouts/a.yaml", "", "as in game: ../game.yaml"),
        ("game.yaml", "layouts/a.yaml", "game: game.yaml", "as in game: ../game.yaml"),
        ("game.yaml", "layouts/a.yaml", "game: Beeline", "as in game: ../game.yaml"),
        ("game.yaml", "a.yaml", "game: Beeline", "as in game: game.yaml"),
        ("bees.yaml", "layouts/a.yaml", "game: bees.yaml", "as in game: ../bees.yaml"),
        ("game.yaml", "layouts/a.yaml", "game: ../gmae.yaml", "did you mean '../game.yaml'?"),
        ("game.yaml", "layouts/a.yaml", "game: fuij", "did you mean 'fuji'?"),
    ],
)
def test_a_layout_that_misses_its_game(run, write, game_file, layout_file, line, advice):
    write(game_file, OWN_GAME)
    result = run("check", write(layout_file, f"{line}\nmap: g g"))
    assert (result.exit_code, advice in result.stderr) == (2, True)


def test_hexes_on_squares_are_told_where_the_grid_is_set(run, write):
    write("game.yaml", OWN_GAME)
    result = run("check", write("a.yaml", "game: game.yaml\nmap: g g"))
    assert "write grid: hex-pointy in the game's setup" in result.stderr
