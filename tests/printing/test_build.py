"""The `build` command and the file that it leaves."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import punchboard

DECK = "name: Duel\ncomponents: {spells: {items: [{name: Zap, count: 3}]}, coins: {kind: token}}"


def test_json_and_the_default_folder(run, write):
    write("duel.yaml", DECK)
    result = run("build", "duel.yaml", "--json")
    path = Path("output", "duel", "duel.pdf")
    assert json.loads(result.stdout) == {
        "files": [str(path)],
        "pages": len(pypdf.PdfReader(path).pages),
        "pieces": {"spells": 3, "coins": 1},
        "warnings": [],
    }


def test_the_same_input_gives_the_same_bytes_anywhere(write):
    shutil.copytree(punchboard.load("fuji").path.parent, "one/fuji")
    Image.radial_gradient("L").save("one/fuji/art.png")
    game = Path("one/fuji/game.yaml")
    art = "components:\n  art: {front: [{image: art.png}, {text: ★ Ñ}]}\n"
    write(game, game.read_text("utf-8").replace("components:\n", art))
    shutil.copytree("one", "two/deeper")

    for seed, folder, target in (("1", "one", "fuji"), ("2", ".", "two/deeper/fuji/game.yaml")):
        command = [sys.executable, "-m", "punchboard", "build", target, "-o", Path(seed).resolve()]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": f"UTC+{seed}"}
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

    punchboard.build(write("other.yaml", DECK))
    after_another_game = punchboard.build(punchboard.load("one/fuji"), "3").files[0].read_bytes()
    assert Path("1/fuji.pdf").read_bytes() == Path("2/fuji.pdf").read_bytes() == after_another_game


def test_viewers_are_told_not_to_scale(build):
    pdf = build("components: {deck: {back: [{text: B}]}}", sides="duplex-short")
    preferences = pypdf.PdfReader(pdf.path).viewer_preferences
    assert (preferences.print_scaling, preferences.duplex) == ("/None", "/DuplexFlipShortEdge")


def test_strict_turns_a_warning_into_status_1(run, write):
    write("a.yaml", "components: {cards: {items: [{name: 火}]}}")
    assert run("build", "a.yaml").exit_code == 0
    result = run("build", "a.yaml", "--strict", "--json")
    assert result.exit_code == 1
    assert result.stderr.startswith("a.yaml:1: warning: ")
    assert json.loads(result.stdout)["warnings"][0]["line"] == 1


def test_an_error_leaves_the_last_good_file(run, write):
    write("duel.yaml", DECK)
    run("build", "duel.yaml", "-o", "out")
    good = Path("out/duel.pdf").read_bytes()
    write("duel.yaml", DECK.replace("name: Zap", "icon: no-such-icon"))
    assert run("build", "duel.yaml", "-o", "out").exit_code == 2
    assert [path.read_bytes() for path in Path("out").iterdir()] == [good]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["cards.csv"], "components: {cards: {items: cards.csv}}"),
        (["fuij"], "did you mean 'fuji'?"),
        (["fuji", "--paper", "leter"], "did you mean 'letter'?"),
        (["fuji", "--paper", "8.5x11"], "8.5x11in"),
        (["fuji", "--sides", "duplx"], "did you mean 'duplex'?"),
        (["fuji", "--only", "skill"], "did you mean 'skills'?"),
        (["fuji", "--back-offset", "1"], "1.5,-2"),
        (["fuji", "--back-offset", "9,0"], "off the sheet"),
        (["fuji", "--only", "rubble", "-o", "taken/out"], "cannot write"),
    ],
)
def test_bad_usage_is_status_2_with_the_fix(run, write, arguments, expected):
    write("taken", "a file, not a folder")
    result = run("build", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert expected in result.stderr
