"""Every component of every kit, in every format. Its first item stands for the rest."""

import csv
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageStat

import punchboard
from support.images import on_paper, picture, recorded
from support.kits import definition_of
from support.tabletop import SavedObject

GAMES = [game.name for game in punchboard.bundled()]


def likeness(image):
    """The mean colour of its middle, which is the same however it is turned or scaled."""
    width, height = image.size
    middle = on_paper(image.crop((width * 0.3, height * 0.3, width * 0.7, height * 0.7)))
    return ImageStat.Stat(middle).mean


@pytest.mark.usefixtures("faces_drawn_once")
@pytest.mark.parametrize("game", GAMES)
def test_a_kit_exports(game):
    loaded, components = punchboard.load(game), definition_of(game).components.values()
    firsts = {each.name: each.printed_items[0] for each in components}
    only = [f"{name}/{item.id}" for name, item in firsts.items()]
    flat = [each.name for each in components if each.folding is None]
    unboxed = [each.name for each in components if each.kind != "tuckbox"]

    def export(kind, **options):
        return punchboard.build(loaded, kind, format=kind, only=only, **options)

    pngs, svgs = export("png", dpi=100), export("svg")
    assert pngs.warnings == svgs.warnings == ()
    assert [file.stem for file in pngs.files] == [file.stem for file in svgs.files]
    fronts = {
        entry["component"]: likeness(picture(Path("png", name)))
        for name, entry in recorded("png").items()
        if entry["side"] == "front"
    }

    saved = SavedObject(export("tts").files[0])
    copies = Counter(piece.component for piece in saved.pieces)
    assert list(filter(copies.get, firsts)) == unboxed
    for name in flat:
        assert copies[name] == pngs.pieces[name]
        assert likeness(saved.of(name)[0].front) == pytest.approx(fronts[name], abs=20), name

    with export("gamecrafter").files[0].open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["front file"]]
    assert list(dict.fromkeys(row["component"] for row in rows)) == unboxed
    for name in flat:
        assert sum(int(row["quantity"]) for row in rows if row["component"] == name) == copies[name]
    for row in rows:
        with Image.open(Path("gamecrafter", row["front file"])) as image:
            assert (image.mode, round(image.info["dpi"][0])) == ("RGB", 300)
