"""The ink that `--low-ink` uses, as a share of the full-colour build's: `python benchmarks/ink.py`.

Each PDF is rendered at 600 dpi without its cover. Toner is the darkness of the pages in grey.
Colour ink is the sum of cyan, magenta, yellow and black, with grey printed in black alone.
"""

import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps, ImageStat

import punchboard

DOTS_PER_INCH = 600


def total(channel: Image.Image) -> float:
    return ImageStat.Stat(channel).sum[0]


def ink_of(pdf: Path) -> tuple[float, float]:
    toner = colour = 0.0
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            image = page.render(scale=DOTS_PER_INCH / 72).to_pil().convert("RGB")
            cyan, magenta, yellow = ImageOps.invert(image).split()
            black = ImageChops.darker(cyan, ImageChops.darker(magenta, yellow))
            toner += total(ImageOps.invert(image.convert("L")))
            colour += total(cyan) + total(magenta) + total(yellow) - 2 * total(black)
    return toner, colour


def main() -> None:
    for game in punchboard.bundled():
        with tempfile.TemporaryDirectory() as folder:
            full, low = (
                ink_of(punchboard.build(game.name, folder, low_ink=low_ink, cover=False).files[0])
                for low_ink in (False, True)
            )
        print(f"{game.name}: toner {low[0] / full[0]:.1%}, colour ink {low[1] / full[1]:.1%}")


if __name__ == "__main__":
    main()
