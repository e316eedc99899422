"""Redraw the pictures in the README from real output: `python scripts/refresh_pictures.py`."""

import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image

import punchboard

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# Terrain, its lava backs, and skills.
SHEETS = (0, 1, 6)
GAP = 16


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pdf = punchboard.build("fuji", folder, cover=False).files[0]
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            sheets = [document[number].render(scale=1).to_pil() for number in SHEETS]
            width, height = sheets[0].size
            size = (len(sheets) * (width + GAP) + GAP, height + 2 * GAP)
            strip = Image.new("RGB", size, "#d9dce1")
            for index, sheet in enumerate(sheets):
                strip.paste(sheet, (GAP + index * (width + GAP), GAP))
    IMAGES.mkdir(exist_ok=True)
    strip.save(IMAGES / "fuji-sheets.png", optimize=True)
    punchboard.save_picture(punchboard.check("fuji/ridge"), IMAGES / "fuji-ridge.png")


if __name__ == "__main__":
    main()
