"""The page in headless Chromium, served by the command itself."""

import io
import signal
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import punchboard
from benchmarks.browser import browser_path, chromium
from support.cards import BLUE, GREEN, RED
from support.previews import edit, previewing

pytestmark = pytest.mark.skipif(not browser_path(), reason="set PUNCHBOARD_CHROMIUM to a browser")
expect.set_options(timeout=30_000)

MARKUP = "<img src=x onerror=alert(1)> &amp; {{ 7 }}"
CARDS = f"name,color,rules,count\nElf,red,Shoots,2\nOrc,green,Très fort,1\n{MARKUP},gold,,1\n"
GAME = f"""\
name: '{MARKUP}'
components:
  cards:
    items: cards.csv
    bleed: 2
    front:
      - {{rect: full, fill: "{{{{ color }}}}"}}
      - {{text: "{{{{ name }}}} {{{{ rules }}}}", box: [5, 5, 50, 20]}}
    back: [{{rect: full, fill: navy}}]
  tiles: {{kind: tile, shape: hex-flat, items: [{{id: grass, count: 3}}]}}
setup:
  legend: {{g: tiles/grass}}
  rules: [{{connected: walkable}}]
"""


@pytest.fixture
def opened(write):
    """Opens the game's page. At the end, nothing may have gone wrong in it or left the preview."""
    write("game.yaml", GAME)
    write("cards.csv", CARDS)
    write("layouts/lawn.yaml", f"game: ../game.yaml\nname: '{MARKUP}'\nmap: g g g")
    with previewing("game.yaml", "--paper", "letter") as (process, url), chromium() as browser:
        page, mishaps = browser.new_page(viewport={"width": 1200, "height": 800}), []
        page.on("pageerror", mishaps.append)
        page.on("dialog", mishaps.append)
        page.on("request", lambda each: each.url.startswith(url) or mishaps.append(each.url))
        page.goto(url)
        expect(page.locator("#status")).to_have_text("Up to date")
        yield page, process
        assert mishaps == []


def piece(page, name):
    return page.locator("main .piece").filter(has=page.get_by_text(name, exact=True))


def seen(locator):
    """What is on the screen there, once its pictures have come."""
    locator.evaluate("at => Promise.all([...at.querySelectorAll('img')].map(i => i.decode()))")
    return Image.open(io.BytesIO(locator.screenshot())).convert("RGB")


def color_of(page, name, side="front"):
    image = seen(piece(page, name).locator(f"[data-side={side}]"))
    return image.getpixel((image.width // 2, image.height // 2))


def test_edit_break_and_mend(opened):
    page, process = opened
    errors, download = page.locator("#errors"), page.locator("#download")
    assert (color_of(page, "Elf"), color_of(page, "Elf", "back")) == (RED, (0, 0, 128))
    piece(page, "Orc").evaluate("at => at.dataset.untouched = 'yes'")

    edit("cards.csv", "red,Shoots", "blue,Sings")
    expect(piece(page, "Elf").get_by_alt_text("Elf Sings")).to_be_visible()
    assert color_of(page, "Elf") == BLUE
    expect(piece(page, "Orc")).to_have_attribute("data-untouched", "yes")
    expect(page.locator("#changed")).to_have_text("Changed: Elf")

    edit("cards.csv", "Orc,green", "Orc,<b>grene")
    expect(errors).to_contain_text("cards.csv:3")
    expect(errors).to_contain_text("'<b>grene'")
    expect(download).to_be_disabled()
    assert (color_of(page, "Elf"), color_of(page, "Orc")) == (BLUE, GREEN)

    edit("game.yaml", "bleed: 2", "bleed: [2")
    expect(errors).to_contain_text("game.yaml:")
    edit("game.yaml", "bleed: [2", "bleed: 2")
    edit("cards.csv", "<b>grene", "red")
    expect(errors).to_be_hidden()
    assert color_of(page, "Orc") == RED
    assert "game.yaml:" in Path("preview.log").read_text(encoding="utf-8")

    with page.expect_download() as saving:
        download.click()
    (built,) = punchboard.build("game.yaml", "out", paper="letter").files
    assert saving.value.suggested_filename == built.name
    assert saving.value.path().read_bytes() == built.read_bytes()

    page.get_by_role("link", name="Layouts").click()
    verdicts = page.locator("main .verdict")
    expect(verdicts).to_have_text(["playable"])
    edit("layouts/lawn.yaml", "g g g", "g . g")
    expect(verdicts).to_have_text(["unplayable"])
    assert seen(page.locator("main .layout .frame")).convert("L").getextrema()[0] < 100
    edit("layouts/lawn.yaml", "g . g", "g z g")
    expect(errors).to_contain_text("lawn.yaml:3")
    expect(verdicts).to_have_text(["error"])

    # A close-up must not hide an error, even if there was another already.
    page.locator("main .layout").press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    edit("cards.csv", "blue", "bleu")
    expect(page.locator("dialog")).to_be_hidden()
    expect(errors).to_contain_text("'bleu'")
    edit("cards.csv", "bleu", "blue")

    Path("layouts/lawn.yaml").unlink()
    Path("layouts/path.yaml").write_text("game: ../game.yaml\nmap: g g g", encoding="utf-8")
    expect(verdicts).to_have_text(["playable"])
    expect(errors).to_be_hidden()
    edit("game.yaml", "count: 3", "count: 2")
    expect(verdicts).to_have_text(["unplayable"])

    if sys.platform != "win32":
        page.locator("main .layout .frame").click()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
        expect(page.locator("#status")).to_have_text("The preview has stopped")
        expect(page.locator("dialog")).to_be_hidden()
        assert "Traceback" not in Path("preview.log").read_text(encoding="utf-8")


def test_looking_around(opened):
    page, _ = opened
    shown = page.locator("main .piece:visible .name")
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(shown).to_have_text(["Elf", "Orc", MARKUP, "grass"])
    page.get_by_label("Search").fill("FORT tres")
    expect(shown).to_have_text(["Orc"])
    page.get_by_label("Search").fill("")

    front = piece(page, "Elf").locator("[data-side=front]")
    per_mm = front.bounding_box()["width"] / 67.5
    for guide, millimetres in (("bleed", 67.5), ("cut", 63.5), ("safe", 57.5)):
        line = front.locator(f"path.{guide}:not(.casing)")
        width = line.evaluate("at => at.getBBox().width * at.getScreenCTM().a")
        assert width / per_mm == pytest.approx(millimetres, abs=0.1)
        page.get_by_label(guide.title(), exact=True).uncheck()
        expect(line).to_be_hidden()
    cut_out = seen(front)
    assert [cut_out.getpixel((x, 150)) == RED for x in (2, 9)] == [False, True]

    page.get_by_label("Zoom").fill("1")
    assert front.bounding_box()["width"] == pytest.approx(2 * 67.5 * per_mm, abs=0.1)
    front.click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("dialog .name")).to_have_text("Orc")
    edit("cards.csv", "Orc", "Ogre")
    expect(page.locator("dialog .name")).to_have_text("Ogre")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Sheets").click()
    sheets = page.locator("main .sheet .frame")
    expect(sheets).to_have_count(punchboard.build("game.yaml", "out", paper="letter").pages)
    assert {RED, GREEN} <= {color for _, color in seen(sheets.first).getcolors(10**6)}

    page.set_viewport_size({"width": 360, "height": 700})
    for tab in ("Pieces", "Sheets", "Layouts"):
        page.get_by_role("link", name=tab).click()
        expect(page.locator(f"#{tab.lower()}-view")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator("main .layout .name")).to_have_text(MARKUP)
