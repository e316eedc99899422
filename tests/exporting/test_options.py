"""An option that cannot apply is refused or warned of, and a failed export writes nothing."""

from pathlib import Path

import pytest


@pytest.fixture
def build_with(run, write):
    write("game.yaml", "components: {map: {kind: board, size: [900, 900]}}")
    return lambda words: run("build", "game.yaml", "-o", "out", *words.split())


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--format pgn", "--format: unknown format 'pgn'; did you mean 'png'?"),
        ("--dpi 300", "--dpi: this is for --format svg or png, not pdf"),
        ("--cut-lines", "--cut-lines: this is for --format svg or png, not pdf"),
        ("--format png --host x", "--host: this is for --format tts, not png"),
        ("--format gamecrafter --layout x", "--layout: this is for --format tts"),
        ("--format tts --layout fuji/rigde", "--layout: there is no layout 'fuji/rigde'"),
        ("--format svg --changed", "--changed: this is for --format pdf, not svg"),
        ("--format svg --per page", "--per: unknown value 'page'"),
        ("--format png --dpi 0", "--dpi: 0 is out of range"),
        ("--format png --dpi nan", "--dpi: nan is out of range"),
        ("--format png --dpi 600", "--dpi: map, front would have over 150 million pixels"),
        ("--format svg --bleed -1", "--bleed: -1 is out of range"),
        ("--format svg --bleed 2 --per sheet", "--bleed: on sheets"),
        ("--format svg --cut-lines --per piece", "--cut-lines: cut lines come with sheets"),
    ],
)
def test_refusals(build_with, words, complaint):
    result = build_with(words)
    assert (result.exit_code, result.stderr[: len(complaint)]) == (2, complaint)
    assert not Path("out").exists()


def test_a_blank_host_is_refused(run):
    assert run("build", "fuji", "--only", "volcano", "--format", "tts", "--host", "").exit_code == 2


def test_another_games_layout_is_named_as_such(run, write):
    game = "components: {a: {kind: tile, size: 9}}\nsetup: {legend: {L: a}}"
    write("other.yaml", game)
    write("lawn.yaml", "game: other.yaml\nmap: L")
    words = ("build", write("mine.yaml", game), "--format", "tts", "--layout")
    refused, doubted = run(*words, "fuji/ridge"), run(*words, "lawn.yaml")
    assert refused.stderr == "--layout: this layout is for Fuji, not mine\n"
    assert doubted.stderr.startswith("--layout: warning: this layout is for other, not mine")
    assert (refused.exit_code, doubted.exit_code) == (2, 0)


def test_a_sheet_option_on_pieces_is_a_warning(build_with):
    result = build_with("--format svg --paper letter --strict")
    assert result.exit_code == 1
    assert result.stderr.startswith("--paper: warning: this is for printed sheets")
    assert result.stdout.startswith("out: 1 piece in 1 file\n")


def test_a_file_that_cannot_be_written_leaves_the_last_export_whole(run, write):
    words = ("build", "game.yaml", "--format", "svg", "-o", "out")
    write("game.yaml", "components: {a: {}}")
    run(*words)
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    write("game.yaml", "components: {a: {size: 50}, b: {}}")
    Path("out/b_front.svg").mkdir()
    assert run(*words).exit_code == 2
    assert {path: path.read_bytes() for path in Path("out").iterdir() if path.is_file()} == before
