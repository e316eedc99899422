"""The list of what to order, and the files that it names."""

import codecs
import json
from pathlib import Path

COLORS = {"red": (255, 0, 0), "blue": (0, 0, 255), "lime": (0, 255, 0), "black": (0, 0, 0)}
CHITS = """
    chits:
      kind: token
      size: small-token
      items:
        - {id: Elf, count: 3, face: red, rear: black}
        - {id: Elf, count: 1, face: blue, rear: lime}
        - {id: unused, count: 0, face: black, rear: red}
        - {id: ../ELF, count: 12, face: lime, rear: black}
      front: [{rect: full, fill: "{{ face }}"}]
      back: [{rect: full, fill: "{{ rear }}"}]
"""


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


def test_each_row_leads_to_its_front_and_back(export):
    shipment = export(CHITS)
    assert list(shipment.rows[0]) == [
        *("component", "product", "item", "front file", "back file", "quantity")
    ]
    found = [
        (row["item"], row["quantity"], middle(shipment.front(at)), middle(shipment.back(at)))
        for at, row in enumerate(shipment.rows)
    ]
    assert found == [
        ("Elf", "3", COLORS["red"], COLORS["black"]),
        ("Elf", "1", COLORS["blue"], COLORS["lime"]),
        ("../ELF", "12", COLORS["lime"], COLORS["black"]),
    ]
    assert shipment.pieces == {"chits": 16}
    assert len(list(Path("out/chits").iterdir())) == 5  # Two of the backs are one image.


def test_pieces_without_backs_share_a_plain_one(export):
    shipment = export(CHITS, sides="fronts")
    assert shipment.column("back file") == ["chits/back.png"] * 3
    darkest, lightest = zip(*shipment.back().getextrema(), strict=True)
    assert darkest == lightest not in COLORS.values()


def test_the_same_game_gives_the_same_bytes(export):
    first, second = ([path.read_bytes() for path in export(CHITS).files] for _ in range(2))
    assert first == second


def test_a_renamed_item_leaves_no_image_behind(export):
    export("chits: {size: small-token, items: [{id: old}]}")
    export("chits: {size: small-token, items: [{id: new}]}")
    assert {path.name for path in Path("out/chits").iterdir()} == {"new_front.png", "back.png"}


def test_names_stay_text_in_a_spreadsheet(export):
    misread = ["=1+1", "+2", "-x", "@A1", "007", "1/2", "1e5", "1.50", "TRUE", "May 4"]
    harmless = ["12", "E1", "May", "Ñandú", 'a "b", c']
    items = json.dumps([{"id": name} for name in misread + harmless], ensure_ascii=False)
    shipment = export(f"'=A1': {{size: small-token, front: [{{rect: full}}], items: {items}}}")
    assert shipment.column("item") == [f"'{name}" for name in misread] + harmless
    assert set(shipment.column("component")) == {"'=A1"}
    assert Path("out/quantities.csv").read_bytes().startswith(codecs.BOM_UTF8)


def test_a_bare_table_passes_strictly_and_carries_its_credits(run, write):
    write("cards.csv", "name,cost,icon,text,qty\nElf,3,fire,Draw a card.,2")
    outcome = run("build", "cards.csv", "--format", "gamecrafter", "--strict", "--json")
    assert (outcome.exit_code, outcome.stderr) == (0, "")
    result = json.loads(outcome.stdout)
    quantities, credits, front, _ = map(Path, result["files"])
    assert result["pieces"] == {"cards": 2}
    assert "Poker Deck,Elf,cards/elf_front.png,cards/back.png,2" in quantities.read_text("utf-8")
    assert "game-icons.net" in credits.read_text("utf-8")
    assert b"game-icons.net" in front.read_bytes()
