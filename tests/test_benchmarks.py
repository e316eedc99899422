"""The benchmarks measure the right thing, and notice wrong results. No time is asserted."""

import random
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

import punchboard
from benchmarks import command, generator, ink, simulator, startup, targets
from benchmarks.cards import comparison, workload
from benchmarks.processes import WrongResultError, clock_seconds, peak_bytes
from benchmarks.solver import checks, fuji_maps, huge_maps, other_maps, samples
from benchmarks.tables import table

DOCS = Path(__file__).parents[1] / "docs"
MEGABYTE = 1_000_000
# Holds 100 MB while it runs two children, one after the other, that each hold as much.
FAMILY = """
import subprocess, sys
held = b"x" * 100_000_000
child = "import time; held = b'x' * 100_000_000; time.sleep(0.5)"
for _ in range(2):
    subprocess.run([sys.executable, "-c", child])
"""


def lines_of(page):
    return (DOCS / f"{page}.md").read_text(encoding="utf-8").splitlines()


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.setattr(command, "compile_sources", lambda: None)
    return lambda *words: CliRunner().invoke(command.main, words, catch_exceptions=False)


def test_a_table_escapes_bars_and_refuses_a_ragged_row():
    lines = ["| A | B |", "|---|---|", r"| 1 | x\|y |", ""]
    assert list(table(("A", "B"), [(1, "x|y")])) == lines
    with pytest.raises(ValueError, match="does not fit"):
        list(table(("A", "B"), [(1,)]))


def test_a_row_has_met_its_targets_only_if_it_has_met_them_all():
    near, far = targets.about(2, seconds=2.1), targets.about(2, seconds=2.3)
    assert targets.cells(near) == ("about 2 s", "yes")
    assert targets.cells(near, far)[1] == "**no**"
    assert not targets.under(1, seconds=1.01).is_met


def test_an_undecided_fuji_map_misses_its_target():
    (target,) = checks.fuji_targets(3, [samples.Checked("undecided", 0.001, {})])
    assert not target.is_met


def test_peak_memory_is_that_of_the_whole_tree_at_one_moment():
    assert 200 * MEGABYTE < peak_bytes([sys.executable, "-c", FAMILY]) < 300 * MEGABYTE


@pytest.mark.parametrize("meter", [clock_seconds, peak_bytes])
def test_a_process_that_fails_gives_no_figure(meter):
    with pytest.raises(WrongResultError, match="exited with 1:\nno deck"):
        meter([sys.executable, "-c", "import sys; sys.exit('no deck')"])


def test_the_command_prints_the_machine_and_then_the_named_part(bench, monkeypatch):
    monkeypatch.setattr(startup, "clock_seconds", lambda words: 0.02 if "pass" in words else 0.2)
    lines = bench("startup", "--quick", "--seed", "7").output.splitlines()
    assert lines[2].endswith("| 7 |")
    assert [line for line in lines if line.startswith("#")] == ["## Start-up"]
    assert "| `punchboard --help` | 200 ms | 10× | about 0.15 s | **no** |" in lines
    assert "| `punchboard check fuji/ridge` | 200 ms | 10× | about 0.3 s | yes |" in lines


def test_a_part_without_its_tool_is_skipped(bench, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda package: package != "typst")
    monkeypatch.setattr(command, "browser_path", lambda: None)
    result = bench("cards", "preview")
    assert result.exit_code == 0
    assert "Skipped: it needs the package `typst`" in result.output
    assert "Skipped: it needs Chromium" in result.output


def test_a_wrong_result_fails_the_run_but_not_the_other_parts(bench, monkeypatch):
    monkeypatch.setattr(startup, "PUNCHBOARD", (sys.executable, "-c", "raise SystemExit(3)"))
    monkeypatch.setattr(ink, "measure", lambda seed, quick: ["measured"])
    result = bench("startup", "ink")
    assert result.exit_code == 1
    assert "exited with 3" in result.output
    assert "## Ink\n\nmeasured" in result.output


def test_the_page_has_the_commands_sections_and_tables(bench, monkeypatch):
    for module in (startup, checks, generator, simulator, ink):
        monkeypatch.setattr(module, "table", lambda headings, rows: table(headings, []))
    for module in (checks, generator):
        monkeypatch.setattr(module, "seconds_to_load_fuji", lambda: 1)
    monkeypatch.setattr(startup, "clock_seconds", lambda words: 1)
    lines = bench("startup", "solver", "generator", "simulator", "ink").output.splitlines()
    headings = [lines[number - 1] for number, line in enumerate(lines) if line.startswith("|---")]
    assert len(headings) == 9
    sections = [f"## {part.heading}" for part in command.PARTS.values()]
    *speed_headings, ink_heading = headings
    assert [line for line in speed_headings + sections if line not in lines_of("performance")] == []
    assert ink_heading in lines_of("printing")


@pytest.mark.parametrize(
    "make",
    [
        other_maps.terrain_deal,
        other_maps.dungeon,
        other_maps.dealt_island,
        other_maps.ruined_board,
        lambda rng: fuji_maps.pinned(rng).as_yaml(),
    ],
)
def test_a_seed_gives_the_same_legal_layout_each_time(make):
    first, again, other = (make(samples.random_sources(seed, 1)[0]) for seed in (1, 1, 2))
    assert first == again != other
    # Only a broken setup rule can be found without searching.
    assert samples.check_text(first, budget=1).verdict != "unplayable"


@pytest.mark.parametrize("make", [huge_maps.fuji, huge_maps.biomes, huge_maps.general_rules])
def test_the_games_for_huge_maps_have_the_pieces(make, write):
    _, text = next(make(Path(), random.Random(1)))
    assert punchboard.check(write("layout.yaml", text), budget=1).verdict != "unplayable"


def test_fillings_count_only_if_they_are_playable(monkeypatch):
    assert next(generator.filling_rows(seed=1, count=2, load=1))[0] == "2, each proved"
    check = punchboard.check
    monkeypatch.setattr(punchboard, "check", lambda file: replace(check(file), verdict="undecided"))
    with pytest.raises(WrongResultError, match="0 of 2 fillings"):
        list(generator.filling_rows(seed=1, count=2, load=1))


def test_one_worker_and_two_must_agree(monkeypatch):
    result = punchboard.simulate("fuji/ridge", games=2, jobs=1)
    monkeypatch.setattr(punchboard, "simulate", lambda layout, **options: result)
    assert simulator.speed_row("fuji/ridge", games=2, runs=1, seed=1)[:2] == ("`fuji/ridge`", "2")
    monkeypatch.setattr(
        punchboard, "simulate", lambda layout, jobs, **options: replace(result, win_rate=1 / jobs)
    )
    with pytest.raises(WrongResultError, match="one result"):
        simulator.speed_row("fuji/ridge", games=2, runs=1, seed=1)


@pytest.mark.parametrize(
    ("colour", "toner", "inks"), [("white", 0, 0), ("black", 255, 255), ("red", 179, 510)]
)
def test_the_ink_of_one_dot(colour, toner, inks):
    assert ink.ink_of(Image.new("RGB", (1, 1), colour)) == ink.Ink(toner, inks)


def test_the_card_workload_is_as_stated_and_a_lost_word_is_noticed():
    cards = workload.write_workload(Path("deck"), 10, "jpg", seed=1)
    assert len({card.name for card in cards}) == 10
    for card in cards:
        words = [word for word in card.rules.split() if not word.startswith(":")]
        assert 25 <= len(words) <= 45
        assert (card.rules.count("**"), card.rules.count(":")) == (4, 4)
    (pdf,) = punchboard.build("deck", strict=True).files
    comparison.require_every_card(pdf, cards)
    with pytest.raises(WrongResultError, match="not whole"):
        comparison.require_every_card(pdf, [cards[0]._replace(rules="Other words."), *cards[1:]])
