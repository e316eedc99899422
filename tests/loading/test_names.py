"""What items are called, and files whose endings are in capitals."""

import pytest

import punchboard
from punchboard._api.games import read_definition
from punchboard._core.diagnostics import Log
from punchboard._load.items import display_name

GAME = """
    components: {tiles: {kind: tile, count: 2}}
    setup:
      legend: {T: tiles}
      rules: [{count: T, min: 2}]
"""


@pytest.mark.parametrize(
    ("name", "shown"), [("Elf", "Elf"), ("", "e1"), ("'  '", "e1"), ("[Elf, Elfe]", "e1")]
)
def test_an_item_goes_by_its_id_unless_its_name_is_some_text(write, name, shown):
    path = write("game.yaml", f"components: {{cards: {{items: [{{id: e1, name: {name} }}]}}}}")
    (item,) = read_definition(path, Log()).components["cards"].items
    assert display_name(item) == shown


def test_a_layout_that_ends_in_capitals_is_checked_with_its_game(write):
    write("layouts/full.yaml", "game: ../game.yaml\nmap: T T")
    write("layouts/SHORT.YAML", "game: ../game.yaml\nmap: T")
    report = punchboard.check(write("game.yaml", GAME))
    assert (report.verdict, len(report.figures["layouts"])) == ("unplayable", 2)


def test_a_table_that_ends_in_capitals_is_suggested_and_names_its_game(write):
    write("duel/game.CSV", "name\nElf\n")
    assert punchboard.load("duel/game.CSV").name == "game"
    with pytest.raises(punchboard.InputError, match=r"did you mean 'duel/game\.CSV'"):
        punchboard.load("duel/gam.CSV")
