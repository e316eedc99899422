"""Reports, read back from their files."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pdfplumber
import pytest

import punchboard
from support.frog import FROG, MODULE

NAME = "<script>alert(1)</script> & {{ x }} **Pond**"
GREEN, ORANGE, SLATE = (0, 158, 115), (213, 94, 0), (74, 78, 105)


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.source = Path(file).read_text(encoding="utf-8")
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append(data)


@pytest.fixture
def simulated(install, write):
    install()

    def simulate(row, name="Pond", **options):
        file = write(f"{len(row)}.yaml", f"game: .\nname: '{name}'\nmap: {row}\n{FROG}")
        return punchboard.simulate(file, games=400, jobs=1, **options)

    return simulate


def boxes(page, color):
    shapes = [each for each in (*page.rects, *page.curves) if each["fill"]]
    return [
        each
        for each in shapes
        if tuple(round(255 * part) for part in each["non_stroking_color"]) == color
    ]


def test_a_pdf_has_the_figures_the_charts_and_their_basis(simulated):
    result = simulated("o o o S", NAME, log="lost")
    punchboard.save_report(result, "report.pdf")
    with pdfplumber.open("report.pdf") as pdf:
        text = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    low, high = result.interval
    expected = [NAME, f"{result.win_rate:.1%}", f"{low:.1%} to {high:.1%}", "Losses by cause"]
    expected += ["Game length", "Where games are lost", "It hops on every pad", "strikes on a 6"]
    expected += ["simulated play by bots", "the heron rolls 6"]
    assert [words for words in expected if words not in text] == []


def test_bars_and_heat_are_drawn_to_the_counts(simulated):
    result = simulated("o o o S")
    punchboard.save_report(result, "report.pdf")
    heat = {each["cell"]: each["count"] for each in result.figures["heat"]}
    lost = result.losses["heron"]
    with pdfplumber.open("report.pdf") as pdf:
        page = pdf.pages[0]
        (track,), (won, _key) = boxes(page, (241, 241, 244)), boxes(page, GREEN)
        (cause,), (*by_length, _key) = boxes(page, ORANGE), boxes(page, SLATE)
        words = page.extract_words()
    assert cause["width"] / track["width"] == pytest.approx(lost / 400, abs=0.002)
    games = [(400 - lost) * bar["height"] / won["height"] for bar in by_length]
    assert games == pytest.approx(list(heat.values()), abs=0.2)

    for cell, count in heat.items():
        (letter,) = (word for word in words if word["text"] == cell[0])
        below = [
            word["text"]
            for word in words
            if word["x0"] < letter["x0"] < word["x1"] and 0 < word["top"] - letter["top"] < 50
        ]
        assert f"{count / lost:.0%}" in below


def test_a_comparison_has_a_bar_and_a_page_for_each(simulated):
    results = [simulated("o S", "Puddle"), simulated("o o o o S", "Lake")]
    punchboard.save_report(results, "report.pdf")
    with pdfplumber.open("report.pdf") as pdf:
        titles = [page.extract_text().splitlines()[0] for page in pdf.pages]
        won, lost = (boxes(pdf.pages[0], color)[:2] for color in (GREEN, ORANGE))
    assert titles == ["Frog, compared", "Frog: Puddle", "Frog: Lake"]
    shares = [a["width"] / (a["width"] + b["width"]) for a, b in zip(won, lost, strict=True)]
    assert shares == pytest.approx([result.win_rate for result in results], abs=0.002)


def test_a_web_page_stands_alone_and_keeps_text_as_text(simulated):
    result = simulated("o o o S", NAME)
    punchboard.save_report([result, simulated("o S")], "report.html")
    page = Page("report.html")
    assert f"Frog: {NAME}" in page.texts
    assert f"{result.win_rate:.1%}" in page.texts
    assert page.tags.count("svg") == 1 + 2 * 3
    assert {"script", "link", "img", "iframe"}.isdisjoint(page.tags)
    links = {value for name, value in page.attributes if name in ("src", "href", "xlink:href")}
    ids = [f"#{value}" for name, value in page.attributes if name == "id"]
    assert links <= set(ids)
    assert len(ids) == len(set(ids))
    assert re.findall(r"url\((?!data:|#)", page.source) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("roll == 6", "False"),
        ("roll == 6", "True"),
        ("cells=(pad,)", "cells=(Cell(-hops, 300 - 200 * hops),)"),
        ("Playout(hops,", "Playout(hops * chance.roll(5000),"),
        ("length=", "no_win_rate='The heron is left out.', length="),
    ],
)
def test_odd_results_stay_on_the_page(simulated, install, old, new):
    install(MODULE.replace(old, new))
    result = simulated("o o S")
    punchboard.save_report(result, "report.pdf")
    with pdfplumber.open("report.pdf") as pdf:
        for page in pdf.pages:
            marks = [*page.chars, *page.rects, *page.curves]
            assert min(each["x0"] for each in marks) > 40
            assert max(each["x1"] for each in marks) < page.width - 40
            assert max(each["bottom"] for each in marks) < page.height - 20
            assert boxes(page, (214, 24, 40)) == []  # The mark on text that does not fit.


def test_a_report_that_cannot_be_written_loses_no_result(simulated, run):
    simulated("o S")
    Path("report.html").mkdir()
    result = run("simulate", "3.yaml", "--jobs", 1, "--report", "report.html")
    assert (result.exit_code, "cannot write the file" in result.stderr) == (2, True)
    assert "Games won" in result.stdout
