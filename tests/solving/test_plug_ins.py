"""The manual's plug-in, found through a real entry point."""

from pathlib import Path

import pytest

import punchboard
from punchboard.plugin import Ruleset
from support.frog import FROG, GAME, MODULE


def test_its_search_gives_the_verdict_and_the_picture(install, judge):
    install()
    report = judge(".", "o . o / . / . . o . S", FROG)
    assert (report.verdict, report.figures) == ("playable", {"hops": 3})
    assert report.proof["route"] == ["A1", "C1", "C3", "E3"]
    assert "heron" in str(report)
    punchboard.save_picture(report, "frog.svg")
    assert "the frog after round 1" in Path("frog.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("rows", "more", "codes"),
    [
        ("o . . S", FROG, ["stranded"]),
        ("o . . S", f"{FROG}\nhop: 3", []),
        ("o S", "", ["no-frog"]),
        ("o o", FROG, ["count"]),
        ("S S S", FROG, ["inventory"]),
    ],
)
def test_its_rules_join_the_general_ones(install, judge, rows, more, codes):
    install()
    assert [problem.code for problem in judge(".", rows, more).problems] == codes


def test_its_keys_are_checked_like_any_other(install, judge):
    install()
    with pytest.raises(punchboard.InputError, match=r"layout.yaml:4: hop: write a whole number"):
        judge(".", "o S", "hop: far")


def test_its_search_is_held_to_the_budget(install, judge):
    install()
    assert judge(".", "o o o o S", FROG, budget=7).verdict == "undecided"


def test_a_win_that_its_replay_refuses_is_never_reported(install, judge):
    install(MODULE.replace("<= hop:", "<= hop + 1:"))
    report = judge(".", "o . . S", FROG)
    assert (report.verdict, report.proof) == ("undecided", None)
    assert [warning.code for warning in report.warnings] == ["proof-rejected"]


def test_a_search_cannot_come_without_a_replay():
    with pytest.raises(TypeError, match="needs a replay"):
        Ruleset(search=lambda layout, budget: None)


@pytest.mark.parametrize(
    ("source", "message"),
    [("import not_there", "cannot be loaded: ModuleNotFoundError"), ("RULESET = 3", "is not a")],
)
def test_a_broken_plug_in_gets_a_message(install, judge, source, message):
    install(source)
    with pytest.raises(punchboard.InputError, match=rf"game.yaml:8: .*'frog'.* {message}"):
        judge(".", "o S", FROG)


def test_a_module_beside_the_game_is_never_run(write, judge):
    write("game.yaml", GAME)
    write("frog.py", "open('ran', 'w').close()")
    with pytest.raises(punchboard.InputError, match="must be installed"):
        judge(".", "o S", FROG)
    assert not Path("ran").exists()


def test_its_drafts_are_judged_and_rated(install):
    install()
    result = punchboard.generate(".", count=3, difficulty="hard", seed=1)
    hops = [punchboard.check(each.file).figures["hops"] for each in result.layouts]
    assert [each.measured["hops"] for each in result.layouts] == hops
    assert (len(hops), min(hops) >= 5) == (3, True)


def test_drafts_that_never_pass_end_with_the_budget_and_the_reason(install, run):
    install(MODULE.replace('[*row, "S"]', "row"))
    result = run("generate", ".", "--budget", 100_000)
    assert (result.exit_code, "check refused some for [count]" in result.stderr) == (3, True)


def test_it_may_have_its_own_use_for_a_generated_layouts_keys(install, judge):
    install(MODULE.replace('settings={"hop"', 'settings={"difficulty": whole_number, "hop"'))
    assert judge(".", "o S", f"{FROG}\ndifficulty: 3").verdict == "playable"
    assert punchboard.check(punchboard.generate(".").files[0]).verdict == "playable"
