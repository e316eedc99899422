"""From saving one card of a large deck until the browser has painted it."""

import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

from benchmarks import targets
from benchmarks.browser import chromium, previewing
from benchmarks.processes import PUNCHBOARD, WrongResultError, clock_seconds
from benchmarks.tables import duration, ratio, table

CARDS, EDITS = 500, 10
QUICK_CARDS, QUICK_EDITS = 20, 1
# True at the first frame after the card's new picture is decoded, or false after half a minute.
IS_PAINTED = """name => new Promise(done => {
  setTimeout(() => done(false), 30000);
  const look = async () => {
    const image = document.querySelector(`main img[alt*="${name}"]`);
    if (!image) return setTimeout(look, 2);
    await image.decode();
    requestAnimationFrame(() => done(true));
  };
  look();
})"""


@dataclass
class Deck:
    """The starter's own rows, over and over, each with a name of its own."""

    table: Path
    starter: list[str]
    names: list[str]

    def save(self) -> None:
        heading, *rows = self.starter
        lines = [
            re.sub(r"^[^,]*,[^,]*", f"{name},1", rows[number % len(rows)])
            for number, name in enumerate(self.names)
        ]
        self.table.write_text("\n".join([heading, *lines]), encoding="utf-8")


def measure(seed: int, quick: bool) -> Iterator[str]:
    cards, edits = (QUICK_CARDS, QUICK_EDITS) if quick else (CARDS, EDITS)
    rng = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "deck")
        deck = _new_deck(game, cards)
        building = clock_seconds((*PUNCHBOARD, "build", game, "--strict", "-o", folder))
        with previewing(game) as (_, address), chromium() as browser:
            page = browser.new_page()
            page.goto(address)
            page.wait_for_selector("[data-status=current]")
            edited = rng.sample(range(cards), edits)
            times = [_seconds_to_paint(page, deck, card, rng) for card in edited]
            version = browser.version

    median = statistics.median(times)
    figures = (duration(median), duration(max(times)), duration(building), ratio(median, building))
    goal = targets.cells(targets.under(0.5, median, "median"))
    yield from table(
        ("Chromium", "Cards", "Median", "Slowest", "A build", "To a build", *targets.HEADINGS),
        [(version, cards, *figures, *goal)],
    )


def _new_deck(game: Path, cards: int) -> Deck:
    clock_seconds((*PUNCHBOARD, "new", game))
    file = game / "cards.csv"
    starter = file.read_text(encoding="utf-8").splitlines()
    deck = Deck(file, starter, [f"Card {number}" for number in range(cards)])
    deck.save()
    return deck


def _seconds_to_paint(page: Page, deck: Deck, card: int, rng: random.Random) -> float:
    page.locator("main .piece").nth(card).scroll_into_view_if_needed()
    # The page comes to rest. An uneven wait keeps the saves out of step with the file watcher.
    time.sleep(rng.uniform(1.5, 2))
    deck.names[card] = f"Edit {card}."
    started = time.perf_counter()
    deck.save()
    if not page.evaluate(IS_PAINTED, deck.names[card]):
        raise WrongResultError(f"the edit to card {card} was never shown")
    return time.perf_counter() - started
