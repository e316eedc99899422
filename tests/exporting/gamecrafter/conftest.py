import csv
import textwrap
from pathlib import Path

import pytest
from PIL import Image

import punchboard


class Shipment:
    """An export, as it is read back from its folder."""

    def __init__(self, result):
        self.pieces = result.pieces
        self.files = result.files
        self.diagnostics = result.warnings
        self.warnings = [warning.message for warning in result.warnings]
        with Path("out/quantities.csv").open(encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))

    def front(self, row=0):
        return self._image(self.rows[row]["front file"])

    def back(self, row=0):
        return self._image(self.rows[row]["back file"])

    def column(self, heading):
        return [row[heading] for row in self.rows]

    def _image(self, name):
        with Image.open(Path("out", name)) as image:
            image.load()
            return image


@pytest.fixture
def export(write):
    """Export a game given as its components. An unexpected warning fails the test."""

    def export_components(components, warns=False, **options):
        source = "components:\n" + textwrap.indent(textwrap.dedent(components), "  ")
        game = write("game.yaml", source)
        shipment = Shipment(punchboard.build(game, "out", format="gamecrafter", **options))
        assert bool(shipment.warnings) == warns, shipment.warnings
        return shipment

    return export_components


@pytest.fixture
def extent():
    """The pixels that have one colour, as their middle and their size."""

    def extent_of(image, color):
        near = [
            band.point([255 * (abs(level - wanted) < 128) for level in range(256)])
            for band, wanted in zip(image.split(), color, strict=True)
        ]
        mask = Image.merge("RGB", near).convert("L").point([0] * 255 + [255])
        left, top, right, bottom = mask.getbbox()
        return ((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    return extent_of
