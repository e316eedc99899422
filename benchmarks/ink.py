"""The ink that `--low-ink` uses, as a share of the full-colour build's."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps, ImageStat

import punchboard
from benchmarks.tables import Row, table

DOTS_PER_INCH = 600
QUICK_DOTS_PER_INCH = 50
QUICK_GAME = "treacherous-terrain"


def measure(seed: int, quick: bool) -> Iterator[str]:
    games = [QUICK_GAME] if quick else [game.name for game in punchboard.bundled()]
    dots_per_inch = QUICK_DOTS_PER_INCH if quick else DOTS_PER_INCH
    rows = (_row(game, dots_per_inch) for game in games)
    yield from table(("Share of the full-colour build", "Toner", "Colour ink"), rows)


def _row(game: str, dots_per_inch: int) -> Row:
    uses = []
    for low_ink in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            pdf = punchboard.build(game, folder, low_ink=low_ink, cover=False).files[0]
            uses.append(_ink_of_pdf(pdf, dots_per_inch))
    (full_toner, full_colour), (low_toner, low_colour) = uses
    return (f"`{game}`", f"{low_toner / full_toner:.0%}", f"{low_colour / full_colour:.0%}")


def _ink_of_pdf(pdf: Path, dots_per_inch: int) -> tuple[float, float]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [ink_of(page.render(scale=dots_per_inch / 72).to_pil()) for page in document]
    return sum(toner for toner, _ in pages), sum(colour for _, colour in pages)


def ink_of(image: Image.Image) -> tuple[float, float]:
    """Its darkness in grey, and its four inks together, with grey printed in black alone."""
    inverse = ImageOps.invert(image.convert("RGB"))
    cyan, magenta, yellow = inverse.split()
    black = ImageChops.darker(cyan, ImageChops.darker(magenta, yellow))
    colour = _total(cyan) + _total(magenta) + _total(yellow) - 2 * _total(black)
    return _total(inverse.convert("L")), colour


def _total(channel: Image.Image) -> float:
    return ImageStat.Stat(channel).sum[0]
