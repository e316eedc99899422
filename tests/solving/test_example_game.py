"""`examples/wildfire` prints and checks with no Python."""

import shutil
from pathlib import Path

import pytest

import punchboard
from punchboard._load.rules import RULE_KEYS
from support.pdf import Pdf

WILDFIRE = Path(__file__).parents[2] / "examples/wildfire"


def edited(file, old, new):
    shutil.copytree(WILDFIRE, "wildfire")
    path = Path("wildfire", file)
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")
    return "wildfire"


def test_it_prints_cleanly():
    result = punchboard.build(WILDFIRE, "out")
    assert (result.warnings, result.pieces["land"]) == ((), 44)
    assert "spend up to 2 steps" in Pdf(result.files[0]).text
    assert not list(WILDFIRE.rglob("*.py"))


@pytest.mark.parametrize("players", [2, 3])
def test_its_layouts_pass_every_kind_of_rule(players):
    report = punchboard.check(WILDFIRE, players=players)
    assert (report.verdict, report.warnings) == ("playable", ())
    proofs = report.proof["layouts"].values()
    assert len(proofs) == 2
    for proof in proofs:
        assert {check["code"] for check in proof["checks"]} == {*RULE_KEYS, "inventory"}


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("game.yaml", "&speed 2", "&speed 1", "outrun"),
        ("land.csv", "Pines,forest,14", "Pines,forest,11", "inventory"),
        ("land.csv", "- - water - water -", "- - - water water -", "match"),
        ("game.yaml", "fox, points: 2", "fox, points: 5", "fair"),
    ],
)
def test_a_change_to_what_is_printed_changes_the_verdict(file, old, new, code):
    report = punchboard.check(edited(file, old, new))
    assert {problem.code for problem in report.problems} == {code}
