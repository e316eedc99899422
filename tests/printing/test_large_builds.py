"""A large build is shared between two processes, and prints just what one would."""

import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import punchboard
from punchboard._api import shares
from punchboard._core import errands
from support.cards import encoded
from support.pdf import Pdf

# The second half alone has the largest use of the picture, a built-in icon and the faults.
GAME = """
cover: true
components:
  spells:
    size: [40, 50]
    items:
      - {name: Spark, rules: "Deal **1**.", width: 10, count: 3}
      - {name: Unused, count: 0}
      - {name: Frost, rules: "שלום *ice*", width: 10}
      - {name: Gale, rules: "Gain :coin:", width: 36}
      - {name: Storm, rules: "RULES", width: 10, count: 2}
    front:
      - {rect: full, fill: {linear: [gold, transparent]}}
      - {text: "{{ name }} of {{ components.spells | length }}", box: [2, 2, 36, 6]}
      - {image: art.png, box: [2, 9, "{{ width }}", "{{ width / 2 }}"], opacity: 0.8}
      - {text: "{{ rules }}", box: [2, 30, 36, 8], color: "#0008"}
    back: [{rect: full, fill: navy}, {text: Spell, color: white}]
  map: {kind: board, size: [250, 100]}
  chits:
    kind: token
    items: [{name: A, hand: left}, {name: B}, {name: C}, {name: A, hand: right}]
  box: {kind: tuckbox, holds: spells}
"""
TOO_LONG = GAME.replace("RULES", "Far too long. " * 20)
SHARED_BUILD = """
import punchboard
from punchboard._api import shares
from punchboard._core import errands
shares.FEWEST_SHARED_ITEMS = 2
errands.usable_cores = lambda: 2
assert errands._can_fork()
punchboard.build("game.yaml", "forked")
"""


@pytest.fixture(autouse=True)
def art(write):
    write("art.png", encoded(Image.linear_gradient("L").resize((1200, 600)).convert("RGB"), "png"))


@pytest.fixture
def build_in(write, monkeypatch):
    """The folder's name says how: `alone`, or shared with a process `spawned` or with `itself`."""
    monkeypatch.setattr(errands, "_can_fork", lambda: False)

    def build(how, source=TOO_LONG, **options):
        monkeypatch.setattr(shares, "FEWEST_SHARED_ITEMS", 1000 if how == "alone" else 2)
        monkeypatch.setattr(errands, "usable_cores", lambda: 2 if how == "spawned" else 1)
        return punchboard.build(write("game.yaml", source), how, **options)

    return build


def pixels(result):
    pdf = Pdf(result.files[0])
    return [pdf.image(page, pixels_per_mm=2).tobytes() for page in range(result.pages)]


def stored(result):
    return [path.read_bytes() for path in sorted(result.files[0].parent.iterdir())]


@pytest.mark.parametrize(
    "options", [{}, {"sides": "fronts"}, {"sides": "fold", "only": ["Gale", "Spark", "chits"]}]
)
def test_sharing_changes_nothing_that_is_printed_said_or_recorded(build_in, options):
    alone, shared = build_in("alone", **options), build_in("itself", **options)
    assert stored(shared)[0] != stored(alone)[0]
    assert stored(shared)[1] == stored(alone)[1]
    assert pixels(shared) == pixels(alone)
    assert Pdf(shared.files[0]).prose == Pdf(alone.files[0]).prose
    assert (shared.pieces, shared.warnings) == (alone.pieces, alone.warnings)
    assert any("looks the same" in warning.message for warning in shared.warnings)


def test_a_second_process_gives_the_same_bytes_warnings_and_credit(build_in, monkeypatch):
    answers, read = [], errands._read
    monkeypatch.setattr(errands, "_read", lambda file: answers.append(read(file)) or answers[-1])
    itself, spawned = build_in("itself"), build_in("spawned")
    assert [design.item for design in answers[0].designs] == ["Storm"]
    assert stored(spawned) == stored(itself)
    assert spawned.warnings == itself.warnings
    assert any("'Storm', rules" in warning.message for warning in spawned.warnings)

    credited = build_in("spawned", GAME.replace("Gain :coin:", "Gain").replace("RULES", ":coin:"))
    assert "game-icons.net" in Pdf(credited.files[0]).prose


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_a_forked_process_gives_the_same_bytes(build_in):
    itself = build_in("itself")
    subprocess.run([sys.executable, "-c", SHARED_BUILD], check=True)
    assert [path.read_bytes() for path in sorted(Path("forked").iterdir())] == stored(itself)


def test_a_picture_in_both_halves_is_stored_once_for_its_largest_use(build_in):
    def picture_sizes(result):
        reader = pypdf.PdfReader(result.files[0])
        objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
        return [each["/Width"] for each in objects if isinstance(each, dict) and "/Width" in each]

    source = GAME.replace("width: 10, count: 2", "width: 48, count: 2")
    assert picture_sizes(build_in("itself", source)) == [round(48 / 25.4 * 400)]


@pytest.mark.parametrize("fault", ["width: wide", "width: '{{'", "width: 1e+09"])
def test_errors_in_both_halves_come_in_one_run(build_in, fault):
    source = GAME.replace("width: 10, count", f"{fault}, count")
    failures = []
    for how in ("alone", "spawned" if fault == "width: wide" else "itself"):
        with pytest.raises(punchboard.InputError) as failure:
            build_in(how, source)
        failures.append(failure.value.diagnostics)
        assert not Path(how).exists()
    assert failures[0] == failures[1]
    assert {7, 11} <= {each.line for each in failures[1] if each.severity == "error"}


def test_a_reprint_finds_nothing_changed_after_a_shared_build(build_in):
    build_in("itself")
    assert build_in("itself", changed=True).files == ()
