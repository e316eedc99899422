"""What is printed is what is played."""

from dataclasses import replace
from pathlib import Path

import pytest

from punchboard._core.diagnostics import InputError
from punchboard._games.fuji import RULESET
from punchboard._games.fuji.simulation.reading import read_kit
from punchboard._games.fuji.table import read_table
from support.fuji_play import bundled, by_id, cell, cells, tally
from support.kits import edited_kit
from support.simulating import layout_of

MAP = "map: V R R L L L L L L H H H\nmarkers: {start: D1}\n"


@pytest.fixture
def edited(write):
    def layout_with(*changes, text=MAP + "level: 2"):
        edited_kit("fuji", *changes)
        return layout_of(write("layout.yaml", f"game: kit\n{text}"))

    return layout_with


def kit_of(layout):
    return read_kit(layout, read_table(layout))


def test_the_kits_numbers_are_played(edited):
    layout = edited(
        ("boards.yaml", "Ashfall, failure: 4", "Ashfall, failure: 14"),
        ("boards.yaml", "{margin: 7, cost: 0}", "{margin: 7, cost: 14}"),
        ("game.yaml", "[2, 1, 1, 0]", "[3, 2]"),
        ("game.yaml", "per_player: 4", "per_player: 5"),
        ("equipment.csv", "add-to-total,3", "add-to-total,5"),
        ("skills.csv", "power-bars,1,3", "power-bars,2,1"),
    )
    kit = kit_of(layout)
    assert (kit.rerolls_by_steps, kit.scoring.per_player) == ((3, 2, 0, 0), 5)
    assert (by_id(kit.equipment, "flare-gun").amount, by_id(kit.skills, "gatherer").limit) == (5, 1)
    assert tally(layout, 20).endings == {"exhaustion": 20}
    assert "a failed move costs 14 stamina" in RULESET.simulator(layout).assumed[0]


def test_a_kit_with_no_skills_or_equipment_is_played_without(edited):
    layout = edited(
        ("skills.csv", "limit\n", "limit,count\n"),
        ("skills.csv", ",\n", ",,0\n"),
        ("skills.csv", ",1,3\n", ",1,3,0\n"),
    )
    assert [skill.dice for skill in kit_of(layout).skills] == [6, 6, 6]
    assert tally(layout, 10).mean("equipment_used").value == 0
    assert "Those with no skill roll all their dice" in " ".join(RULESET.simulator(layout).assumed)


def test_pinned_cards_stay_put_and_leave_the_deck(write):
    legend = "{P: landscape/cairn, Q: {piece: landscape, fields: {requirement: even, reroll: yes}}}"
    text = f"game: fuji\nlegend: {legend}\nmap: V R L P Q Q H\nmarkers: {{start: C1}}"
    kit = kit_of(layout_of(write("pinned.yaml", text)))
    dealt = {deal.cells: [card.requirement for card in deal.cards] for deal in kit.deals}
    assert (dealt[cells("D1")], dealt[cells("E1 F1")]) == (["1 or 3"], ["even", "even"])
    assert len(dealt[cells("C1")]) == 23
    assert "1 or 3" not in dealt[cells("C1")]
    assert kit.reroll_signs[cell("E1")]


def test_a_layout_with_no_level_is_played_at_level_1():
    ridge = bundled("fuji/ridge", 3)
    variants = [RULESET.simulator(each).variant for each in (ridge, replace(ridge, settings={}))]
    assert variants == ["level 2", "level 1"]


def test_every_fault_is_reported_in_one_run(edited):
    faults = {
        ("equipment.csv", "set-dice,1", "set-dise,1"): "did you mean 'set-dice'?",
        ("equipment.csv", "add-to-total,3", "add-to-total,"): "needs a value for amount",
        ("equipment.csv", "compass,4", "compass,5"): "unknown phase '5'",
        ("skills.csv", "longer-move", "flying"): "unknown effect 'flying'",
        ("injuries.csv", "brain,skill", "brain,wits"): "'wits'",
        ("landscape.csv", "yellow or 4", "yelow or 4"): "unknown word 'yelow'",
        ("village.csv", "pink or 3", ""): "needs a requirement",
        ("boards.yaml", "level: 2,", "level: 5,"): "no card for level 2",
        ("boards.yaml", "10, 12]", "10, 14]"): "14 is out of range",
        ("game.yaml", "from: 3", "from: 1"): "higher than the one before",
        ("game.yaml", "bonus_rerolls: 1", "bonus_rerolls: many"): "'many' is not a whole number",
    }
    with pytest.raises(InputError) as caught:
        RULESET.simulator(edited(*faults))
    found = [(Path(each.file).name, each.message) for each in caught.value.diagnostics]
    assert len(found) == len(faults)
    for (file, _, _), words in faults.items():
        assert any(name == file and words in message for name, message in found), words


def test_a_level_must_have_a_cost_for_the_narrowest_success(edited):
    with pytest.raises(InputError, match="must have margin 1"):
        RULESET.simulator(edited(("boards.yaml", "margin: 1, cost: 3", "margin: 2, cost: 3")))


def test_two_cards_for_the_level_are_an_error(edited):
    with pytest.raises(InputError, match="two cards are for level 2"):
        RULESET.simulator(edited(("boards.yaml", "level: 3,", "level: 2,")))
