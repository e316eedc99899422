"""Punchboard and Typst print the same deck in turn, as whole processes."""

import math
import re
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from benchmarks import targets
from benchmarks.cards.workload import ART_FORMATS, Card, write_workload
from benchmarks.processes import PUNCHBOARD, Command, WrongResultError, clock_seconds, peak_bytes
from benchmarks.tables import Row, duration, megabytes, ratio, table
from benchmarks.targets import Target
from punchboard._assets.font_file import FONT_FOLDER

RUNS = {100: 9, 1_000: 9, 10_000: 7}  # By the number of cards.
QUICK_RUNS = {18: 1}
CARDS_PER_PAGE = 9

# Typst is given every advantage: two fonts to look through, and no tags, as Punchboard has none.
_FONTS = ("FiraGO-Regular.ttf", "FiraGO-Bold.ttf")
_TYPST = (
    "import sys, typst; source, pdf, fonts = sys.argv[1:]; "
    "typst.compile(source, pdf, font_paths=[fonts], ignore_system_fonts=True, pdf_tags=False)"
)
_MOST_TIME = {1_000: 2, 10_000: 1}  # As multiples of Typst's.
_MOST_MEMORY = {10_000: 0.5}
_MOST_GROWTH = 11


class Figures(NamedTuple):
    seconds: float
    memory: int
    size: int


class Contest(NamedTuple):
    cards: int
    art: str
    ours: Figures
    typst: Figures


def measure(seed: int, quick: bool) -> Iterator[str]:
    contests = [
        _contest(cards, art, seed, runs)
        for art in ART_FORMATS
        for cards, runs in (QUICK_RUNS if quick else RUNS).items()
    ]
    measures = (each for name in ("Time", "Memory", "PDF") for each in (name, "Typst's", "Ratio"))
    headings = ("Cards", "Art", *measures, *targets.HEADINGS)
    yield from table(headings, (_row(each, contests) for each in contests))


def _contest(count: int, art: str, seed: int, runs: int) -> Contest:
    with tempfile.TemporaryDirectory() as name:
        deck, fonts, output = (Path(name, each) for each in ("deck", "fonts", "output"))
        cards = write_workload(deck, count, art, seed)
        fonts.mkdir()
        for font in _FONTS:
            shutil.copy(FONT_FOLDER / font, fonts)
        pdf = output / "deck.pdf"
        commands: list[Command] = [
            (*PUNCHBOARD, "build", deck, "--strict", "-o", output),
            (sys.executable, "-c", _TYPST, deck / "deck.typ", pdf, fonts),
        ]

        def afresh(command: Command) -> Command:
            shutil.rmtree(output, ignore_errors=True)
            output.mkdir()
            return command

        times = [[clock_seconds(afresh(command)) for command in commands] for _ in range(runs)]
        figures = []
        for command, seconds in zip(commands, zip(*times, strict=True), strict=True):
            memory = peak_bytes(afresh(command))
            require_every_card(pdf, cards)
            figures.append(Figures(statistics.median(seconds), memory, pdf.stat().st_size))
    return Contest(count, art, *figures)


def require_every_card(pdf: Path, cards: Sequence[Card]) -> None:
    """Each must be on its own page, with all of its words in order."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [_letters(page.get_textpage().get_text_range()) for page in document]
    if len(pages) != math.ceil(len(cards) / CARDS_PER_PAGE):
        raise WrongResultError(f"{len(cards)} cards took {len(pages)} pages")
    for number, card in enumerate(cards):
        rules = re.sub(r":\w+:|\*", "", card.rules)
        if _letters(f"{card.name}{card.cost}{rules}") not in pages[number // CARDS_PER_PAGE]:
            raise WrongResultError(f"the card {card.name} is not whole in the PDF")


def _letters(text: str) -> str:
    return "".join(text.split())


def _row(contest: Contest, contests: Sequence[Contest]) -> Row:
    cells: list[object] = [f"{contest.cards:,}", "JPEG" if contest.art == "jpg" else "PNG"]
    for shown, ours, typst in zip((duration, megabytes, megabytes), *contest[2:], strict=True):
        cells += [shown(ours), shown(typst), ratio(ours, typst)]
    return (*cells, *targets.cells(*_targets(contest, contests)))


def _targets(contest: Contest, contests: Sequence[Contest]) -> Iterator[Target]:
    cards, art, ours, typst = contest
    if most := _MOST_TIME.get(cards):
        yield Target(f"time {most}×", ours.seconds <= most * typst.seconds)
    if share := _MOST_MEMORY.get(cards):
        yield Target(f"memory {share}×", ours.memory <= share * typst.memory)
    yield Target("PDF 1×", ours.size <= typst.size)
    for smaller in contests:
        if (smaller.cards * 10, smaller.art) == (cards, art):
            growth = ours.seconds / smaller.ours.seconds
            wording = f"{_MOST_GROWTH}× the time of a tenth (it is {growth:.1f}×)"
            yield Target(wording, growth <= _MOST_GROWTH)
