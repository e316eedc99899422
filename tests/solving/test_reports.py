"""What `check` shows: on the terminal, as JSON, and as a picture."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from support.pdf import Pdf

CASES = Path(__file__).parents[1] / "cases"
CHOKE = CASES / "fuji" / "choke-three.yaml"
FAULT_RED = (214, 24, 40)


def svg_text(path):
    return [each.text for each in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_terminal_marks_only_the_cell_at_fault(run):
    rows = [line.split() for line in run("check", CHOKE).stdout.splitlines()]
    assert ["3", ".", ".", "V", "R:1", "R:2", "[L:3]"] in rows
    assert sum(word.startswith("[L") for row in rows for word in row) == 1


def test_terminal_shows_the_winning_line_and_its_scope(run):
    text = " ".join(run("check", CASES / "fuji" / "straight.yaml").stdout.split())
    assert "Round 1: player 1 moves D1-E1-F1-G1" in text
    assert "Everyone is in the village." in text
    assert "base rules" in text


def test_terminal_draws_hexes_where_they_touch(run):
    lines = run("check", "biomes/wide-v").stdout.splitlines()
    farm, arms, camp = lines[7:10]
    assert [farm.split(), arms.split(), camp.split()] == [list("+F+"), list("2WG"), list(".C.")]
    assert arms.index("W") < farm.index("F") == camp.index("C") < arms.index("G")


def test_warnings_go_to_standard_error_with_their_line(run):
    result = run("check", CHOKE, "--json")
    assert f"{CHOKE}:5: warning: the layout has 3 village cards" in result.stderr
    assert json.loads(result.stdout)["warnings"][0]["code"] == "few-pieces"


def test_json_has_a_line_for_each_argument_in_order(run):
    arguments = ["fuji/ridge", "missing.yaml", str(CHOKE), "biomes"]
    reports = [json.loads(line) for line in run("check", *arguments, "--json").stdout.splitlines()]
    assert [report["layout"] for report in reports] == arguments
    assert [report["verdict"] for report in reports] == ["playable", None, "unplayable", "playable"]
    for report in reports:
        assert {"problems", "warnings", "figures", "proof"} <= set(report)


def test_the_proof_leads_every_meeple_to_the_village(run):
    proof = json.loads(run("check", CASES / "fuji" / "straight.yaml", "--json").stdout)["proof"]
    positions = proof["starts"]
    for move in (move for each_round in proof["rounds"] for move in each_round["moves"]):
        assert move["route"][0] == positions[move["player"] - 1]
        positions[move["player"] - 1] = move["route"][-1]
    assert set(positions) <= {"G1", "H1", "I1"}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["biomes/wide-v"], 0),
        (["biomes/wide-v", "fuji/ridge"], 3),
        (["fuji/ridge", CASES / "biomes" / "one-arm.yaml"], 1),
        ([CASES / "biomes" / "one-arm.yaml", "missing", "fuji/ridge"], 2),
    ],
)
def test_the_most_serious_status_wins(run, arguments, status):
    assert run("check", *arguments, "--budget", 10).exit_code == status


def test_picture_as_pdf(run):
    assert run("check", CHOKE, "fuji/ridge", "--picture", "new/both.pdf").exit_code == 1
    choke, ridge = Pdf(Path("new/both.pdf")).pages
    assert "Lava reaches F3 in round 3" in choke.text
    assert "Winning line" in ridge.text

    (fault,) = choke.filled(FAULT_RED)
    words = [char for char in choke.chars if fault.left < char["x0"] * 25.4 / 72 < fault.right]
    inside = [char["text"] for char in words if fault.top < char["top"] * 25.4 / 72 < fault.bottom]
    assert "".join(inside) == "F33"


def test_picture_as_png_is_red_only_for_a_fault(run):
    for name, layout, has_fault in (("bad", CHOKE, True), ("good", "biomes/wide-v", False)):
        run("check", layout, "--picture", f"{name}.png")
        with Image.open(f"{name}.png") as image:
            assert (FAULT_RED in {color for _, color in image.getcolors(10**6)}) == has_fault


def test_picture_as_svg_keeps_the_users_text_as_text(run, write):
    name = "<b>&amp; **x** :key: {{ 7 }}"
    write("odd.yaml", f'game: biomes\nname: "{name}\\a"\nmap: [. F ., W C G]')
    result = run("check", "odd.yaml", "--picture", "odd.svg")
    assert "\a" not in result.stdout
    assert svg_text("odd.svg")[0] == f"Biomes: {name}"


@pytest.mark.parametrize("ending", ["svg", "png", "pdf"])
def test_pictures_repeat_byte_for_byte(run, ending):
    for name in "ab":
        run("check", "fuji/ridge", "--picture", f"{name}.{ending}")
    assert Path(f"a.{ending}").read_bytes() == Path(f"b.{ending}").read_bytes()


def test_an_unknown_picture_format_is_refused(run):
    result = run("check", "fuji/ridge", "--picture", "map.gif")
    assert (result.exit_code, Path("map.gif").exists()) == (2, False)
    assert ".svg, .png or .pdf" in result.stderr
