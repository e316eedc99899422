"""The ink that `--low-ink` uses, as a share of the full-colour build's."""

import multiprocessing
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
from PIL import Image, ImageChops, ImageOps, ImageStat

import punchboard
from benchmarks.tables import Row, table

DOTS_PER_INCH = 600
QUICK_DOTS_PER_INCH = 50
QUICK_GAME = "treacherous-terrain"
_DOTS_AVERAGED = 4
_WORKERS = 2


@dataclass(frozen=True)
class Ink:
    toner: float  # Darkness in grey.
    colour: float  # All four inks, with grey printed in black alone.


def measure(seed: int, quick: bool) -> Iterator[str]:
    games = [QUICK_GAME] if quick else [game.name for game in punchboard.bundled()]
    rows = _rows(games, QUICK_DOTS_PER_INCH if quick else DOTS_PER_INCH)
    yield from table(("Share of the full-colour build", "Toner", "Colour ink"), rows)


def _rows(games: list[str], dots_per_inch: int) -> Iterator[Row]:
    # Nothing here is timed, so the builds may compete for the cores.
    with ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn")) as pool:
        builds = {
            (game, low_ink): pool.submit(_ink_of_build, game, low_ink, dots_per_inch)
            for game in games
            for low_ink in (False, True)
        }
        for game in games:
            full, low = builds[game, False].result(), builds[game, True].result()
            shares = (f"{low.toner / full.toner:.0%}", f"{low.colour / full.colour:.0%}")
            yield (punchboard.load(game).name, *shares)


def _ink_of_build(game: str, low_ink: bool, dots_per_inch: int) -> Ink:
    pages = []
    with tempfile.TemporaryDirectory() as folder:
        pdf = punchboard.build(game, folder, low_ink=low_ink, cover=False).files[0]
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            for page in document:
                # PDFium draws no line thinner than a dot, so render finely and average afterwards.
                bitmap = page.render(scale=dots_per_inch / 72, prefer_bgrx=True, rev_byteorder=True)
                pages.append(ink_of(bitmap.to_pil().reduce(_DOTS_AVERAGED)))
    return Ink(sum(page.toner for page in pages), sum(page.colour for page in pages))


def ink_of(image: Image.Image) -> Ink:
    inverse = ImageOps.invert(image.convert("RGB"))
    cyan, magenta, yellow = inverse.split()
    black = ImageChops.darker(cyan, ImageChops.darker(magenta, yellow))
    colour = _total(cyan) + _total(magenta) + _total(yellow) - 2 * _total(black)
    return Ink(_total(inverse.convert("L")), colour)


def _total(channel: Image.Image) -> float:
    return ImageStat.Stat(channel).sum[0]
