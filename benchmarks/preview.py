"""From saving one card of 500 until the browser shows it: `python benchmarks/preview.py`.

It needs Chromium, as the tests do. The clock stops at the first frame after the card's new picture
is decoded. The ratio is to `punchboard build` on the same deck, in the same run.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

CARDS = 500
EDITS = 20
PUNCHBOARD = [sys.executable, "-m", "punchboard"]
SHOWN = """words => new Promise(done => {
  const look = async () => {
    const image = document.querySelector(`main img[alt*="${words}"]`);
    if (!image) return setTimeout(look, 2);
    await image.decode();
    requestAnimationFrame(() => done());
  };
  look();
})"""


def write_deck(table: Path, edited: int = -1, words: str = "") -> None:
    """The starter's own rows, over and over, each with a name of its own."""
    heading, *rows = table.with_suffix(".original").read_text(encoding="utf-8").splitlines()
    lines = [heading]
    for number in range(CARDS):
        name = words if number == edited else f"Card {number}"
        lines.append(re.sub(r"^[^,]*,[^,]*", f"{name},1", rows[number % len(rows)]))
    table.write_text("\n".join(lines), encoding="utf-8")


def seconds_to_show(page: Page, table: Path, card: int, words: str) -> float:
    write_deck(table)
    page.locator("main .piece").nth(card).scroll_into_view_if_needed()
    time.sleep(2)
    started = time.perf_counter()
    write_deck(table, card, words)
    page.evaluate(SHOWN, words)
    return time.perf_counter() - started


def measure_edits(game: Path) -> list[float]:
    command = [*PUNCHBOARD, "preview", str(game), "--no-browser", "--port", "0"]
    browser = os.environ.get("PUNCHBOARD_CHROMIUM") or shutil.which("chromium")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
        assert preview.stdout is not None
        try:
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(executable_path=browser).new_page()
                page.goto(preview.stdout.readline().split()[-1])
                page.wait_for_selector("[data-status=current]")
                return [
                    seconds_to_show(page, game / "cards.csv", card, f"Edit {card}.")
                    for card in range(0, CARDS, CARDS // EDITS)
                ]
        finally:
            preview.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "deck")
        subprocess.run([*PUNCHBOARD, "new", str(game)], check=True, capture_output=True)
        shutil.copy(game / "cards.csv", game / "cards.original")
        write_deck(game / "cards.csv")
        started = time.perf_counter()
        build = [*PUNCHBOARD, "build", str(game), "--strict", "-o", folder]
        subprocess.run(build, check=True, capture_output=True)
        building = time.perf_counter() - started
        edits = measure_edits(game)
    median = statistics.median(edits)
    print(f"build of {CARDS} cards: {building:.2f} s")
    print(f"one edit: median {median:.3f} s, slowest {max(edits):.3f} s, of {len(edits)}")
    print(f"an edit takes {median / building:.1%} of a build")


if __name__ == "__main__":
    main()
