"""What `punchboard generate` promises for every game."""

import cmath
import json
import math
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import punchboard
from punchboard._core.chance import Chance
from punchboard._core.grid import GRIDS, Cell, Grid
from punchboard._solve.generation.likeness import _least_form
from support.generating import generated, keys_of
from support.maps import centre_of
from support.pdf import Pdf

GAMES = [game.name for game in punchboard.bundled()]
OWN = """
components:
  tiles: {kind: tile, items: [{id: a, count: 9}, {id: b, count: 9}, {id: c, count: 9}]}
setup:
  legend: {a: tiles/a, b: tiles/b, c: tiles/c}
  rules: [{apart: [a, a], min: 2}, {connected: b}]
"""


@pytest.fixture
def own(write):
    write("game.yaml", OWN)
    return write("map.yaml", "game: game.yaml\nmap: ['? ? ? ?', '? ? ? ?', '? ? ? ?']")


def contents_of(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_same_seed_gives_the_same_files_in_every_process(own):
    script = (
        "import sys, punchboard\n"
        "for source in sys.argv[2:]: punchboard.generate(source, sys.argv[1], seed=5)"
    )
    for hash_seed in ("1", "2"):
        command = [sys.executable, "-c", script, f"out{hash_seed}", *GAMES, str(own)]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": hash_seed})
    first = contents_of("out1")
    assert len(first) == 2 * (len(GAMES) + 1)
    assert first == contents_of("out2")

    for game in GAMES:
        layout = keys_of(f"out1/{game}-5-01.yaml")
        assert (layout["game"], layout["seed"]) == (game, 5)
        card = Pdf(Path(f"out1/{game}-5.pdf")).prose.casefold()
        facts = (layout["name"].casefold(), layout["difficulty"], "players", "seed 5")
        assert [each for each in facts if each not in card] == [], game


def test_each_layout_comes_back_from_its_own_seed(own):
    *_, last = generated(own, count=4, seed=8)
    (alone,) = generated(own, seed=keys_of(last)["seed"], folder="alone")
    assert keys_of(alone)["map"] == keys_of(last)["map"]


def test_neighbouring_seeds_share_nothing_and_no_seed_is_a_new_one(own):
    maps = [keys_of(path)["map"] for seed in (1, 2) for path in generated(own, 4, seed)]
    assert len(set(maps)) == 8
    assert len({punchboard.generate(own).seed for _ in range(3)}) > 1


def test_a_layout_is_not_overwritten_unless_that_is_asked_for(own, run):
    words = ("generate", own, "--seed", 4, "--count", 2, "-o", "out")
    assert run(*words).exit_code == 0
    made = contents_of("out")
    assert (run(*words).exit_code, contents_of("out")) == (0, made)

    Path("out/map-4-02.yaml").write_text("mine", encoding="utf-8")
    Path("out/map-4-01.yaml").unlink()
    edited = contents_of("out")
    result = run(*words)
    assert (result.exit_code, contents_of("out")) == (2, edited)
    assert "map-4-02.yaml: this file exists" in result.stderr
    assert (run(*words, "--overwrite").exit_code, contents_of("out")) == (0, made)


def test_files_go_under_the_games_name_and_lead_back_to_it(own, run):
    result = run("generate", "fuji", "--players", 4, "--difficulty", "easy", "--seed", 2, "--json")
    layout, cards = map(Path, json.loads(result.stdout)["files"])
    assert (layout, cards.suffix) == (Path("output/fuji/fuji-easy-4p-2-01.yaml"), ".pdf")
    assert (keys_of(layout)["players"], keys_of(layout)["difficulty"]) == (4, "easy")
    far = punchboard.generate(own, "a/b/c", paper="letter")
    assert punchboard.check(far.files[0]).verdict == "playable"
    assert "Letter" in far.advice


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("fuji --count 0", "--count: 0 is out of range"),
        ("fuji --players 5", "--players: 5 is out of range"),
        ("fuji --difficulty hrad", "did you mean 'hard'?"),
        ("fuji --budget 0", "--budget: 0 is out of range"),
        ("fuji --paper a0x", "--paper"),
        ("fiji", "did you mean 'fuji'?"),
        ("fuji/ridge", "there is no ? to fill"),
        ("plain.yaml", "has no setup section"),
    ],
)
def test_bad_usage_is_status_2_and_writes_nothing(run, write, words, message):
    write("plain.yaml", "components: {cards: {}}")
    result = run("generate", *words.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert not Path("output").exists()


def poses_of(points, step):
    """Where the other points lie from the first, in every turn and its mirror image."""
    offsets = [point - points[0] for point in points]
    poses = (
        [each * cmath.rect(1, math.radians(turn)) for each in seen]
        for seen in (offsets, [each.conjugate() for each in offsets])
        for turn in range(0, 360, step)
    )
    return frozenset(tuple((round(it.real, 4), round(it.imag, 4)) for it in pose) for pose in poses)


@pytest.mark.parametrize("kind", GRIDS)
def test_maps_are_alike_just_when_one_can_be_laid_on_the_other(kind):
    chance, cells = Chance(kind), [Cell(*each) for each in product(range(4), repeat=2)]
    pairs = set()
    for _ in range(300):
        labels = dict(zip(chance.shuffled(cells), "abc", strict=False))
        points = [complex(*centre_of(cell, kind)) for cell in labels]
        pairs.add((_least_form(Grid(kind), labels, {}), poses_of(points, Grid(kind).turn_step)))
    forms, shapes = {form for form, _ in pairs}, {shape for _, shape in pairs}
    assert len(pairs) == len(forms) == len(shapes) < 250


def test_chance_gives_the_same_on_every_python():
    chance = Chance(1)
    assert [chance.between(1, 6) for _ in range(8)] == [3, 1, 1, 6, 2, 1, 1, 2]


def test_a_budget_may_be_written_as_a_float(own):
    assert punchboard.generate(own, "out", seed=1, budget=3e7).outcome == "done"


@pytest.mark.parametrize("count", [2.0, "2"])
def test_a_count_that_is_no_integer_is_bad_input(count):
    with pytest.raises(punchboard.InputError, match="--count: give a whole number"):
        punchboard.generate("fuji", count=count)
