"""Most of a small check's time is importing, so it loads only the code that judges its game."""

import tomllib
from pathlib import Path

import pytest

import punchboard
from support.processes import modules_of

PROJECT = Path(__file__).parents[2] / "pyproject.toml"


FOR_OTHER_JOBS = {
    "_games": {"generator", "bots", "simulation", "rating", "spread", "explain", "barriers"},
    "_solve": {
        "filling",
        "generation",
        "simulation",
        "fairness",
        "matching",
        "outrunning",
        "stock",
    },
}


@pytest.mark.parametrize(
    "layout",
    [
        "biomes/wide-v",
        "fuji/ridge",
        "survival-of-the-tomb/great-hall",
        "traps-and-treasures/standard",
        "treacherous-terrain/first-expedition",
    ],
)
def test_a_check_imports_only_the_code_that_judges_its_game(layout):
    # A small budget keeps the odds of Treacherous Terrain short.
    modules = modules_of("check", layout, "--budget", "200000")
    paths = [name.split(".")[1:] for name in modules if name.startswith("punchboard.")]
    games = {path[1] for path in paths if path[0] == "_games" and len(path) > 2}
    assert games == {layout.partition("/")[0].replace("-", "_")}
    for package, unwanted in FOR_OTHER_JOBS.items():
        assert [path for path in paths if path[0] == package and unwanted & set(path)] == []
    assert "importlib.metadata" not in modules


def test_each_bundled_entry_point_names_the_rules_that_are_found_without_it():
    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    assert project["entry-points"]["punchboard.games"] == {
        game.name: f"punchboard._games.{game.name.replace('-', '_')}:RULESET"
        for game in punchboard.bundled()
    }


@pytest.mark.parametrize("name", ["fuji.check", "traps_and_treasures", "reading", "-"])
def test_other_modules_are_not_taken_for_rulesets(write, name):
    game = f"components: {{a: {{size: 9}}}}\nsetup: {{legend: {{A: a}}, ruleset: '{name}'}}"
    with pytest.raises(punchboard.InputError, match="unknown ruleset"):
        punchboard.check(write("game.yaml", game))
