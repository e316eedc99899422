"""`--only` and `--changed`."""

import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from support.pdf import Pdf

GAME = """
    cover: true
    components:
      spells:
        items: spells.csv
        front: [{text: "{{ text }}"}]
        back: [{rect: full, fill: navy}]
      coins: {kind: token, count: 2, front: [{text: Coin}]}
"""
SPELLS = "name,text,count,notes\nzap,Zap,3,\nheal,Heal,2,\nhex,Hex,1,\n"
STORED = Path(__file__).parents[1] / "stored" / "record-format-1"


@pytest.fixture
def rebuild(write):
    """Edit the game, build into one folder, and say what was printed and what is to go."""

    def build_again(spells=SPELLS, game=GAME, **options):
        write("spells.csv", spells)
        result = punchboard.build(write("duel.yaml", game), "out", **options)
        faces = Counter()
        for file in result.files:
            for page in Pdf(file).pages:
                if "Before you print" not in page.text:
                    faces.update(page.letters.partition("duel ·")[0].replace("Coin", "C"))
        printed = {letter: count for letter, count in faces.items() if letter.isupper()}
        removals = [(each.item, each.copies, each.reason) for each in result.remove or ()]
        return printed, removals

    return build_again


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        (["coins"], {"C": 2}),
        (["spells/zap"], {"Z": 3}),
        (["zap", "coins"], {"Z": 3, "C": 2}),
        (["spells", "spells/zap"], {"Z": 3, "H": 3}),
    ],
)
def test_only_prints_components_or_single_items(rebuild, only, expected):
    assert rebuild(only=only) == (expected, [])


def test_only_knows_an_item_by_its_printed_name_too():
    assert punchboard.build("fuji", only=["skills/Equipment Manager"]).pieces == {"skills": 1}


@pytest.mark.parametrize(
    ("old", "new", "printed", "removals"),
    [
        ("Zap,3", "Pow,3", {"P": 3}, [("zap", 3, "changed")]),
        ("Zap,3", "Zap,5", {"Z": 2}, []),
        ("Zap,3", "Zap,1", {}, [("zap", 2, "fewer")]),
        ("Zap,3", "Pow,1", {"P": 1}, [("zap", 3, "changed")]),
        ("Zap,3", "Zap,0", {}, [("zap", 3, "removed")]),
        ("zap,Zap,3,\n", "", {}, [("zap", 3, "removed")]),
        ("zap,", "imp,Imp,2,\nzap,", {"I": 2}, []),
        ("Zap,3,", "Zap,3,a field that is not printed", {}, []),
        ("zap,", "renamed,", {}, []),
    ],
)
def test_changed_prints_the_difference(rebuild, old, new, printed, removals):
    rebuild()
    edited = SPELLS.replace(old, new)
    assert rebuild(edited, changed=True) == (printed, removals)
    assert rebuild(edited, changed=True) == ({}, [])


@pytest.mark.parametrize(
    ("old", "new", "printed"),
    [
        ("navy", "teal", {"Z": 3, "H": 3}),
        ("kind: token", "kind: token, size: 21", {"C": 2}),
        ("kind: token", "kind: token, radius: 2", {"C": 2}),
        ("coins:", "money:", {}),
    ],
)
def test_a_back_or_a_cut_is_part_of_the_look(rebuild, old, new, printed):
    rebuild()
    assert rebuild(game=GAME.replace(old, new), changed=True)[0] == printed


def test_other_paper_changes_nothing_but_low_ink_does(rebuild):
    rebuild()
    assert rebuild(changed=True, paper="letter", sides="fold", pack="tight", marks="none")[0] == {}
    assert rebuild(changed=True, low_ink=True, only=["spells"])[0] == {"Z": 3, "H": 3}


def test_new_pixels_in_a_picture_are_a_change(rebuild):
    game = GAME.replace("{text: Coin}", "{image: coin.png}, {text: Coin}")
    for color, expected in (("red", {"Z": 3, "H": 3, "C": 2}), ("red", {}), ("tan", {"C": 2})):
        Image.new("RGB", (9, 9), color).save("coin.png")
        assert rebuild(game=game, changed=True)[0] == expected


@pytest.mark.parametrize("changed", [False, True])
def test_a_change_outside_only_is_still_found_later(rebuild, changed):
    rebuild()
    edited = SPELLS.replace("Zap", "Pow").replace("Heal", "Mend")
    assert rebuild(edited, only=["spells/zap"], changed=changed)[0] == {"P": 3}
    assert rebuild(edited, changed=True) == ({"M": 2}, [("heal", 2, "changed")])


def test_a_failed_build_is_not_recorded(rebuild):
    rebuild()
    edited = SPELLS.replace("Zap", "Pow")
    with pytest.raises(punchboard.InputError):
        rebuild(edited, changed=True, paper="50x50")
    assert rebuild(edited, changed=True)[0] == {"P": 3}


@pytest.mark.parametrize("name", ["", "Goblin"])
def test_a_piece_without_a_name_of_its_own_is_known_by_its_words(write, name):
    rows = [f"{name},Steal **{gold}** gold." for gold in (1, 2, 3)]
    source = write("duel.yaml", GAME)
    for kept in (rows, rows[1:]):
        write("spells.csv", "\n".join(["name,text", *kept]))
        result = punchboard.build(source, changed=True)
    assert [(each.words, each.reason) for each in result.remove] == [("Steal 1 gold.", "removed")]


def test_a_build_that_fails_strict_is_not_recorded(run, write, rebuild):
    rebuild()
    write("spells.csv", SPELLS + "imp,Imp,1,\norc,Orc :nope:,1,\n")
    assert run("build", "duel.yaml", "-o", "out", "--changed", "--strict").exit_code == 1
    assert rebuild(SPELLS + "imp,Imp,1,\norc,Orc,1,\n", changed=True) == ({"I": 1, "O": 1}, [])


@pytest.mark.parametrize("seed", range(5))
def test_following_every_reprint_leaves_the_right_box(rebuild, seed):
    rng = random.Random(seed)
    box = Counter()
    for _ in range(6):
        rows = [(rng.choice("DEFG"), rng.randint(1, 3)) for _ in range(rng.randint(1, 5))]
        table = "name,text,count\n" + "".join(f"{face},{face},{count}\n" for face, count in rows)
        printed, removals = rebuild(table, changed=True, only=["spells"], cover=False)
        taken = Counter()
        for item, copies, _ in removals:
            taken[item] += copies
        assert taken <= box
        assert not taken & Counter(printed)
        box = box - taken + Counter(printed)
        assert box == Counter("".join(face * count for face, count in rows))


def test_the_command_lists_what_to_take_out_and_overwrites_no_pdf(run, write):
    write("spells.csv", SPELLS)
    write("duel.yaml", GAME)
    assert "every piece is new" in run("build", "duel.yaml", "-o", "out", "--changed").stdout
    whole = Path("out/duel.pdf").read_bytes()
    assert run("build", "duel.yaml", "-o", "out", "--changed").stdout == "Nothing has changed.\n"

    write("spells.csv", SPELLS.replace("Zap", "Pow"))
    lines = run("build", "duel.yaml", "-o", "out", "--changed").stdout.splitlines()
    assert lines[0] == f"{Path('out/duel-changes-1.pdf')}: 3 pieces on 2 pages"
    assert lines[2:] == [
        "Take out of the box:",
        '  3 × spells/zap (replaced by the new print), reading "Zap"',
    ]

    write("spells.csv", SPELLS.replace("Zap,3", "Pow,4").replace("Heal,2", "Heal,1"))
    assert json.loads(run("build", "duel.yaml", "-o", "out", "--changed", "--json").stdout) == {
        "files": [str(Path("out/duel-changes-2.pdf"))],
        "pages": 2,
        "pieces": {"spells": 1},
        "warnings": [],
        "remove": [
            {"component": "spells", "item": "heal", "copies": 1, "reason": "fewer", "words": "Heal"}
        ],
    }
    assert Path("out/duel.pdf").read_bytes() == whole


@pytest.mark.parametrize(
    "record",
    ["", "[]", '{"format": 1}', '{"format": 1, "pieces": [{"copies": 1}]}', '{"format": 2}'],
)
def test_a_record_that_cannot_be_read_is_an_error_that_a_full_build_mends(rebuild, write, record):
    write("out/duel.record.json", record)
    with pytest.raises(punchboard.InputError, match="build once without --changed"):
        rebuild(changed=True)
    rebuild()
    assert rebuild(changed=True) == ({}, [])


def test_a_stored_record_in_format_1_still_matches_its_game():
    shutil.copytree(STORED, "stored")
    result = punchboard.build("stored/sample.yaml", "stored", changed=True)
    assert (result.files, result.remove) == ((), ())


def test_a_stored_record_of_jumbled_text_still_matches_its_game():
    """It holds every way of breaking, aligning, joining and ordering words to the same places."""
    shutil.copytree(STORED.with_name("record-format-1-text"), "stored")
    result = punchboard.build("stored/jumble.yaml", "stored", changed=True)
    assert (result.files, result.remove) == ((), ())
