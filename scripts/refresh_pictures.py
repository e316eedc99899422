"""Redraw the manual's pictures from real output: `python scripts/refresh_pictures.py`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

import punchboard

DOCS = Path(__file__).parents[1] / "docs"
IMAGES = DOCS / "images"
GAP = 16
PUNCHBOARD = [sys.executable, "-m", "punchboard"]


def sheets(game: str | Path, numbers: Sequence[int], **options: Any) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        pdf = punchboard.build(game, folder, cover=False, **options).files[0]
        return pages_of(pdf, numbers)


def generated_sheet(game: str, count: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        return pages_of(punchboard.generate(game, folder, count=count, seed=1).files[-1], [0])[0]


def report_pages() -> list[Image.Image]:
    results = [
        punchboard.simulate(f"fuji/{layout}", level=level)
        for layout in ("ridge", "foothills", "caldera")
        for level in (1, 2, 3, 4)
    ]
    with tempfile.TemporaryDirectory() as folder:
        comparison, single = Path(folder, "comparison.pdf"), Path(folder, "single.pdf")
        punchboard.save_report(results, comparison)
        punchboard.save_report(results[2], single)
        return [*pages_of(comparison, [0]), *pages_of(single, [0])]


def pages_of(pdf: Path, numbers: Sequence[int]) -> list[Image.Image]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        # Reduced afterwards, so that hairlines keep their weight.
        return [document[number].render(scale=3).to_pil().reduce(3) for number in numbers]


def save_row(name: str, pictures: Sequence[Image.Image]) -> None:
    width, height = pictures[0].size
    row = Image.new("RGB", (len(pictures) * (width + GAP) + GAP, height + 2 * GAP), "#d9dce1")
    for index, picture in enumerate(pictures):
        row.paste(picture, (GAP + index * (width + GAP), GAP))
    row.save(IMAGES / name, optimize=True)


def examples(page: str, language: str) -> list[str]:
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def example_sheets(page: str, numbers: Sequence[int], **options: Any) -> list[Image.Image]:
    example, *_ = examples(page, "yaml")
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "duel.yaml")
        game.write_text(example, encoding="utf-8")
        return sheets(game, numbers, **options)


def write_tutorial_game(folder: Path) -> Path:
    """The deck as it is first printed: with its back, and with its warning mended."""
    (cards,) = examples("tutorial.md", "csv")
    mend, *_ = examples("tutorial.md", "diff")
    old_row, new_row = (line[1:] for line in mend.splitlines())
    (folder / "cards.csv").write_text(cards.replace(old_row, new_row), encoding="utf-8")
    game = folder / "tide-pool.yaml"
    game.write_text("".join(examples("tutorial.md", "yaml")), encoding="utf-8")
    return game


def save_tutorial_pictures() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = write_tutorial_game(Path(folder))
        save_row("tutorial-sheets.png", sheets(game, [0, 1]))
        punchboard.build(game, folder, format="png", dpi=200)
        fronts = [f"{name}_front" for name in ("crab", "nautilus", "seahorse", "kelp", "octopus")]
        cards = [Image.open(Path(folder, f"cards_{side}.png")) for side in (*fronts, "crab_back")]
        save_row("tutorial-cards.png", [card.reduce(2) for card in cards])


def save_starter_pictures() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "Island Post")
        subprocess.run([*PUNCHBOARD, "new", str(game)], check=True, stdout=subprocess.DEVNULL)
        save_row("starter.png", sheets(game, [2, 3, 4, 8]))
        save_preview(game, IMAGES / "preview.png")


def save_preview(game: Path, file: Path) -> None:
    command = [*PUNCHBOARD, "preview", str(game), "--no-browser", "--port", "0"]
    browser = os.environ.get("PUNCHBOARD_CHROMIUM") or shutil.which("chromium")
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview,
        sync_playwright() as playwright,
    ):
        assert preview.stdout is not None
        try:
            page = playwright.chromium.launch(executable_path=browser).new_page()
            page.set_viewport_size({"width": 1440, "height": 700})
            page.goto(preview.stdout.readline().split()[-1])
            page.get_by_label("Backs").uncheck()
            page.wait_for_selector("[data-status=current]")
            page.wait_for_timeout(2000)
            page.screenshot(path=file)
        finally:
            preview.kill()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    save_row(
        "kits.png",
        [
            *sheets("fuji", [0], only=["landscape"]),
            *sheets("biomes", [0], only=["quest-tiles"]),
            *sheets("traps-and-treasures", [0], only=["treasures"]),
            *sheets("survival-of-the-tomb", [0], only=["characters", "pawns", "walls"]),
        ],
    )
    save_row(
        "sheets.png",
        [
            *sheets("biomes", [0], only=["terrain"]),
            *sheets("biomes", [0], only=["terrain"], pack="tight"),
            *sheets("fuji", [0], only=["scout", "buddy", "equipment-tokens"], sides="fold"),
            *sheets("fuji", [0], only=["equipment"], low_ink=True),
        ],
    )
    folded = ["box", "wizards", "screens", "d6", "spell-dice"]
    save_row(
        "folded-pieces.png",
        example_sheets("folded-pieces.md", [0, 1, 2], only=folded, sides="fronts"),
    )
    save_row(
        "faces.png",
        [
            *example_sheets("faces.md", [0], only=["spells", "tiles"], paper="210x210"),
            *example_sheets("faces.md", [0], only=["reference"], paper="210x210"),
        ],
    )
    save_tutorial_pictures()
    save_starter_pictures()
    games = ("fuji", "biomes", "traps-and-treasures", "survival-of-the-tomb")
    save_row("generated.png", [generated_sheet(game, count=4) for game in games])
    save_row("simulation.png", report_pages())
    punchboard.save_picture(punchboard.check("fuji/ridge"), IMAGES / "fuji-ridge.png")


if __name__ == "__main__":
    main()
