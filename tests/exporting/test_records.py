"""What an export does to the files that are already in its folder."""

import os
from pathlib import Path

import pytest

import punchboard
from support.images import recorded


@pytest.fixture
def export(write):
    def export_items(ids, game="game.yaml", fill="red", **options):
        items = ", ".join(f"{{id: {each}}}" for each in ids)
        cards = f"{{size: 9, items: [{items}], front: [{{rect: full, fill: {fill}}}]}}"
        source = write(game, f"components: {{cards: {cards}}}")
        result = punchboard.build(source, "out", format="png", dpi=10, **options)
        return [warning.message for warning in result.warnings]

    return export_items


def image(item):
    return Path(f"out/cards_{item}_front.png")


def items_there():
    return "".join(sorted(path.stem.split("_")[1] for path in Path("out").glob("cards_*.png")))


def everything():
    return {path: path.read_bytes() for path in Path("out").iterdir()}


def test_stale_files_go_if_they_were_asked_for(export, write):
    write(image("z"), "not ours")
    export("abc")
    for options, left in (
        ({"only": ["d"]}, "abcdz"),
        ({"per": "sheet"}, "abcdz"),
        ({"only": ["cards"]}, "adz"),
    ):
        assert (export("ad", **options), items_there()) == ([], left)
    assert (export("a"), items_there()) == ([], "az")
    assert not list(Path("out").glob(".*"))


def test_a_stale_file_that_is_kept_is_reported_until_it_is_gone(export, write):
    export("abc")
    export("c", game="other.yaml")
    write(image("b"), "retouched")
    for _ in range(2):
        (warning,) = export("a")
        assert "no longer has 'cards_b_front.png' and 'cards_c_front.png'" in warning
    assert items_there() == "abc"
    image("b").unlink()
    image("c").unlink()
    assert export("a") == []


def test_an_old_name_for_a_new_file_is_not_removed(export):
    """To macOS these are one name. Elsewhere a link stands in for that."""
    export(["straße"])
    old, new = image("straße"), image("strasse")
    if not new.exists():
        old.rename(new)
        try:
            old.symlink_to(new.name)
        except OSError:
            pytest.skip("links cannot be made here")
    assert export(["strasse"]) == []
    assert (old.exists(), list(recorded("out"))) == (True, [new.name])


def test_a_file_of_the_users_is_not_overwritten(export, write):
    write(image("b"), "the only copy")
    with pytest.raises(punchboard.InputError, match="it is not overwritten"):
        export("ab")
    assert everything() == {image("b"): b"the only copy"}


@pytest.mark.parametrize(
    "damage",
    [
        "../game.yaml",
        "[",
        "[]",
        '{"format": 1, "files": [1]}',
        pytest.param("[" * 10**5, id="deep"),
    ],
)
def test_a_damaged_record_removes_nothing(export, write, damage):
    export("a")
    (record,) = Path("out").glob("*.record")
    outside = write("kept.png", image("a").read_bytes())
    text = record.read_text(encoding="utf-8").replace(image("a").name, "../kept.png")
    write(record, text if damage.startswith("..") else damage)
    export("b")
    assert (outside.exists(), items_there()) == (True, "ab")


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(PermissionError, punchboard.InputError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_a_failure_among_the_last_renames_is_undone(export, monkeypatch, fault, raised):
    export("ac")
    before, replace = everything(), Path.replace

    def replace_unless_open(source, target):
        if source == image("c"):
            raise fault
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", replace_unless_open)
    with pytest.raises(raised):
        export("abc", fill="blue")
    assert everything() == before


def test_an_interrupted_export_leaves_no_folder(export):
    def interrupt(_):
        if Path("out").exists():
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export("ab", progress=interrupt)
    assert not Path("out").exists()


def test_what_a_killed_export_left_is_cleared_once_it_is_old(export, write):
    old, recent = (write(f"out/.0-{number}.punchboard-partial", "") for number in (0, 1))
    os.utime(old, (0, 0))
    export("a")
    assert (old.exists(), recent.exists()) == (False, True)
