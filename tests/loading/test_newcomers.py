"""The first guesses of someone who knows other tools, and the advice that they get."""

import json
from pathlib import Path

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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("wasp", "wasp-sting"),
        ("Honey", "dripping-honey"),
        ("swords", "sword"),
        ("sting-wasp", "wasp-sting"),
        ("mead", "mead_cup"),
        ("fier", "fire"),
    ],
)
def test_an_icon_that_holds_the_whole_word_is_offered_first(run, write, typed, meant):
    game = f"""
        icons: {{mead_cup: water}}
        components: {{bees: {{front: [{{icon: {typed}}}]}}}}
    """
    result = run("build", write("game.yaml", game))
    assert f"unknown icon '{typed}'; did you mean '{meant}'?" in result.stderr


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hex", "'hex-flat' or 'hex-pointy'"),
        ("Hexagon", "'hex-flat' or 'hex-pointy'"),
        ("hexagonal", "'hex-flat' or 'hex-pointy'"),
        ("hexflat", "'hex-flat'"),
        ("hex-point", "'hex-pointy'"),
        ("circel", "'circle'"),
    ],
)
def test_a_hex_that_does_not_say_which(run, write, typed, meant):
    result = run("build", write("game.yaml", OWN_GAME.replace("hex-pointy", typed)))
    assert f"unknown shape '{typed}'; did you mean {meant}?" in result.stderr


@pytest.mark.parametrize(
    ("command", "advice"),
    [("print", "punchboard build GAME"), ("export", "punchboard build GAME --format KIND")],
)
def test_a_command_that_is_part_of_build(run, command, advice):
    result = run(command, "fuji")
    assert result.exit_code == 2
    assert result.stderr.endswith(f"use: {advice}\n")


@pytest.mark.parametrize(
    "command",
    [
        ("build", "game.yaml", "--strict"),
        ("build", "game.yaml", "--format", "svg"),
        ("generate", "holes.yaml", "--seed", 1),
        ("calibrate",),
    ],
)
def test_an_output_folder_that_is_named_like_a_file(run, write, command):
    write("game.yaml", OWN_GAME)
    write("holes.yaml", 'game: game.yaml\ngrid: hex-pointy\nmap: "g ?"')
    result = run(*command, "-o", "out.PDF")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "-o names a folder, not a file, so out.PDF is the folder" in result.stdout
    assert Path("out.PDF").is_dir()


def test_nothing_is_said_of_a_folder_with_a_dot_or_in_json(run, write):
    write("game.yaml", OWN_GAME)
    assert "names a folder" not in run("build", "game.yaml", "-o", "v1.2").stdout
    assert json.loads(run("build", "game.yaml", "-o", "out.pdf", "--json").stdout)["warnings"] == []


@pytest.mark.parametrize(("folder", "called"), [(".", "the working folder"), ("bees", "bees")])
def test_a_missing_file_is_told_where_it_was_looked_for(run, write, folder, called):
    write(f"{folder}/cards.csv", "name\nBee")
    result = run("build", write(f"{folder}/game.yaml", "components: {bees: {items: card.csv}}"))
    assert f"no file 'card.csv' in {called}; did you mean 'cards.csv'?" in result.stderr


def test_a_gap_cannot_be_negative(run, write):
    game = OWN_GAME.replace("reach: g, from: g, within: 3", "fair: g, to: g, gap: -1.50")
    assert "gap: -1.50 cannot be negative" in run("check", write("game.yaml", game)).stderr


def test_a_move_cost_cannot_be_negative(run, write):
    write("game.yaml", OWN_GAME.replace("count: 2", "items: [{count: 2, move_cost: -2}]"))
    result = run("check", write("layout.yaml", "game: game.yaml\ngrid: hex-pointy\nmap: g g"))
    assert result.exit_code == 2
    assert "game.yaml:2: move_cost: -2 cannot be negative" in result.stderr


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
