"""The `build` command and the file that it leaves."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from unittest.mock import Mock

import pypdf
import pytest
from PIL import Image

import punchboard
from punchboard._cli import progress_bar
from support.pdf import figure_of
from support.specimens import game

DECK = "name: Duel\ncomponents: {spells: {items: [{name: Zap, count: 3}]}, coins: {kind: token}}"


def contents_of(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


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
    source = Path("one/fuji/game.yaml")
    art = "components:\n  art: {front: [{image: art.png}, {text: ★ Ñ}]}\n"
    write(source, source.read_text("utf-8") + art)
    shutil.copytree("one", "two/deeper")

    for seed, folder, target in (("1", "one", "fuji"), ("2", ".", "two/deeper/fuji/game.yaml")):
        command = [sys.executable, "-m", "punchboard", "build", target, "-o", Path(seed).resolve()]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": f"UTC+{seed}"}
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

    punchboard.build(write("other.yaml", DECK))
    after_another_game = punchboard.build(punchboard.load("one/fuji"), "3").files[0].read_bytes()
    assert Path("1/fuji.pdf").read_bytes() == Path("2/fuji.pdf").read_bytes() == after_another_game


@pytest.mark.parametrize(
    ("sides", "hint"),
    [
        ("duplex", "/DuplexFlipLongEdge"),
        ("duplex-short", "/DuplexFlipShortEdge"),
        ("fold", "/Simplex"),
        ("fronts", "/Simplex"),
    ],
)
def test_viewers_are_told_how_to_print(build, sides, hint):
    pdf = build("components: {deck: {back: [{text: B}]}}", sides=sides)
    preferences = pypdf.PdfReader(pdf.path).viewer_preferences
    assert (preferences.print_scaling, preferences.duplex) == ("/None", hint)


def test_each_component_has_a_bookmark_and_each_sheet_a_footer(build):
    pdf = build("""
        name: Duel
        cover: true
        components:
          spells: {count: 10, back: [{text: B}]}
          "pièces (1) \\\\ <b>": {kind: token, items: [{name: $}]}
          map: {kind: board}
    """)
    reader = pypdf.PdfReader(pdf.path)
    bookmarks = [(each.title, reader.get_destination_page_number(each)) for each in reader.outline]
    assert bookmarks == [("Cover", 0), ("spells", 2), ("pièces (1) \\ <b>", 4), ("map", 6)]
    assert "Duel · sheet 1 of 3 · spells · print at 100%" in pdf.pages[2].text
    assert "sheet 2 of 3, back · spells, pièces (1) \\ <b>" in pdf.pages[5].text


@pytest.mark.parametrize(
    ("lines", "paper", "pages"),
    [(20, "a4", 1), (60, "a4", 1), (85, "letter", 1), (150, "a4", 2), (40, "110x150", 3)],
)
def test_a_long_cover_keeps_every_line_apart_on_few_pages(build, lines, paper, pages):
    notes = [f"note{number}." for number in range(lines)]
    source = f"cover: true\nneeds: A pencil\ncredits: By us\nassumed: [{', '.join(notes)}]\n"
    *cover, _ = build(source + "components: {a: {}}", paper=paper).pages
    assert len(cover) == pages
    assert "By us" in cover[0].text
    assert "You also need\n• A pencil" in cover[0].text
    assert re.findall(r"note\d+\.", "".join(page.letters for page in cover)) == notes
    for page in cover:
        bullets = [figure_of(char) for char in page.chars if char["text"] == "•"]
        assert not any(first.overlaps(second) for first, second in combinations(bullets, 2))
        assert all(each.bottom < page.size[1] - 10 for each in bullets)


@pytest.mark.parametrize(
    ("players", "line"),
    [
        ("{min: 2, max: 4}", ["For 2 to 4 players"]),
        ("{max: 1}", ["For 1 player"]),
        ("{min: 3}", ["For 3 or more players"]),
        ("{default: 2}", []),
    ],
)
def test_the_cover_says_how_many_can_play(build, players, line):
    pdf = build(f"cover: true\nplayers: {players}\n" + game(count=1))
    assert [each for each in pdf.lines if "player" in each] == line


def test_the_cover_has_a_true_ruler_and_a_blank_back(build):
    source = "cover: true\nassumed: The die has six sides.\n" + game(count=3)
    cover, blank, *sheets = build(source).pages
    assert "3 × pieces0, 63.5 × 88.9 mm" in cover.text
    assert "flipping on the long edge" in cover.text
    assert "The die has six sides." in cover.text
    assert max(figure_of(line).size[0] for line in cover.lines) == pytest.approx(100, abs=0.01)
    assert (blank.text, len(sheets)) == ("", 2)
    assert len(build(source, cover=False).pages) == 2
    assert len(build(source, sides="fold").pages) == 2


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
    good = contents_of("out")
    write("duel.yaml", DECK.replace("name: Zap", "icon: no-such-icon"))
    assert run("build", "duel.yaml", "-o", "out").exit_code == 2
    assert contents_of("out") == good


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Disk full")])
@pytest.mark.parametrize("files_written", [0, 1])
def test_a_write_cut_short_leaves_the_last_good_files(
    run, write, monkeypatch, failure, files_written
):
    run("build", write("duel.yaml", DECK), "-o", "out")
    good = contents_of("out")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None] * files_written + [failure]))
    result = run("build", write("duel.yaml", DECK.replace("Zap", "Pow")), "-o", "out")
    assert result.exit_code == (2 if isinstance(failure, OSError) else 130)
    assert contents_of("out") == good


def test_progress_rises_to_the_whole():
    shares = []
    punchboard.build("biomes", low_ink=True, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.99 < shares[-1] <= 1


def test_no_progress_bar_without_a_terminal(run, write, monkeypatch):
    monkeypatch.setattr(progress_bar, "PATIENCE_SECONDS", 0)
    assert run("build", write("duel.yaml", DECK)).stderr == ""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("patience", "is_shown"), [(0, True), (3600, False)])
def test_a_terminal_gets_a_bar_once_the_build_is_long(write, patience, is_shown):
    script = (
        "from punchboard._cli import main, progress_bar\n"
        f"progress_bar.PATIENCE_SECONDS = {patience}\nmain.main()"
    )
    screen, terminal = os.openpty()
    command = [sys.executable, "-c", script, "build", write("duel.yaml", DECK), "--json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=terminal, check=True).stdout
    os.write(terminal, b"end")
    shown = b""
    while not shown.endswith(b"end"):
        shown += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert (b"100%" in shown) == is_shown
    assert json.loads(output)["pages"] == 1


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["cards.xls"], "save it as CSV, TSV, XLSX, ODS or YAML"),
        (["fuij"], "did you mean 'fuji'?"),
        (["fuji", "--paper", "leter"], "did you mean 'letter'?"),
        (["fuji", "--paper", "8.5x11"], "8.5x11in"),
        (["fuji", "--sides", "duplx"], "did you mean 'duplex'?"),
        (["fuji", "--only", "skill"], "did you mean 'skills'?"),
        (["fuji", "--back-offset", "1"], "1.5,-2"),
        (["fuji", "--back-offset", "9,0"], "off the sheet; use --margin 9"),
        (["fuji", "--only", "skills/Scuot"], "did you mean 'scout'?"),
        (["fuji", "--pack", "tihgt"], "did you mean 'tight'?"),
        (["fuji", "--marks", "outlines"], "did you mean 'outline'?"),
        (["fuji", "--margin", "-1"], "use 0 to 90"),
        (["fuji", "--margin", "200"], "use 0 to 90"),
        (["fuji", "--gutter", "wide"], "is not a length"),
        (["fuji", "--only", "rubble", "-o", "taken/out"], "cannot write"),
    ],
)
def test_bad_usage_is_status_2_with_the_fix(run, write, arguments, expected):
    write("taken", "a file, not a folder")
    # Faces are drawn even so, for their own errors, and a whole kit takes seconds.
    result = run("build", *arguments, "--only", "volcano")
    assert (result.exit_code, result.stdout) == (2, "")
    assert expected in result.stderr


def test_a_cover_entry_that_runs_off_the_page_is_a_warning(build):
    source = f"cover: true\nneeds: {'dice ' * 300}\ncomponents: {{a: {{size: 30}}}}"
    (warning,) = build(source, paper="80x80", warns=True).warnings
    assert "taller than the page" in warning
