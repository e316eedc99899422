"""The starter works at once, and after the edits that a designer tries first."""

import json
import os
import shlex
from pathlib import Path

import pypdf
import pytest
import yaml

import punchboard
from punchboard._cli.new import shell_word


def words_in(result):
    pages = pypdf.PdfReader(result.files[0]).pages
    return " ".join(word for page in pages for word in page.extract_text().split())


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def test_the_commands_that_it_prints_can_be_pasted_and_succeed(run):
    shown = run("new", "games/Bob's $HOME game").stdout.splitlines()
    commands = [shlex.split(line)[1:] for line in shown if line.startswith("  punchboard")]
    preview, build, check, generate = commands
    assert preview == ["preview", str(Path("games/Bob's $HOME game"))]
    for command in ([*build, "--strict"], check, generate):
        result = run(*command)
        assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("path", "on_windows", "word"),
    [
        ("-x", False, "./-x"),
        ("~", False, "'~'"),
        (r"C:\games\isle", True, r"C:\games\isle"),
        ("Bob's & co", True, '"Bob\'s & co"'),
    ],
)
def test_a_folder_is_one_word_for_the_shell(path, on_windows, word):
    assert shell_word(path, on_windows) == word


def test_it_generates_by_difficulty_from_inside_its_folder(run):
    run("new", ".")
    made = punchboard.generate(".", count=3, difficulty="hard", seed=1)
    assert (made.outcome, made.warnings, len(made.layouts)) == ("done", (), 3)
    assert punchboard.check(made.layouts[0].file).verdict == "playable"


def test_first_edits_reach_the_print_and_the_verdict(run):
    run("new", ".")
    long_text = "Move every boat one tile towards the harbour, and draw. " * 3 + "Rest."
    with Path("cards.csv").open("a", encoding="utf-8") as table:
        table.write(f'Calm,,,,,\nSquall,1,0,tomato,anchor,"{long_text}"\n')
    edit("game.yaml", "&parcels 3", "&parcels 5")
    edit("game.yaml", "move_cost: 2}", "move_cost: 0}\n      - {name: Treacherous Shallows}")

    result = punchboard.build(".")
    assert result.warnings == ()
    assert [result.pieces[name] for name in ("cards", "tiles", "parcels")] == [20, 35, 20]
    printed = words_in(result)
    for words in (
        "Calm",
        f"0 Squall {long_text}",
        "takes 5 parcels",
        "7 × Swell Costs 0",
        "1 × Treacherous Shallows Costs 1",
    ):
        assert words in printed
    report = punchboard.check("layouts/first-voyage.yaml")
    assert [problem.code for problem in report.problems] == ["count"]


@pytest.mark.parametrize(
    "title",
    [
        "no",
        "007",
        pytest.param(
            '- {{ 7*7 }} "a": #b **c** :coin: Ñ',
            marks=pytest.mark.skipif(os.name == "nt", reason="no folder can have this name"),
        ),
        pytest.param("W" * 30, id="widest-on-a-card"),
        pytest.param("W" * 80, id="widest-on-the-board"),
    ],
)
def test_the_title_stays_text(run, title):
    run("new", "--", title)
    assert yaml.safe_load(Path(title, "game.yaml").read_bytes())["name"] == title
    only = ["reference", "cards/Kraken"] if len(title) == 30 else ["reference"]
    built = punchboard.build(title, only=only)
    assert built.warnings == ()
    assert f"{title} Set up" in words_in(built)


def test_a_title_that_no_font_has_is_kept_but_not_printed(run):
    title = "Dice \U0001f3b2"
    (warning,) = json.loads(run("new", title, "--json").stdout)["warnings"]
    assert "no font has" in warning["message"]
    assert punchboard.load(title).name == title
    built = punchboard.build(title, only=["reference"])
    assert built.warnings == ()
    assert "Island Post" in words_in(built)
