"""The Fuji kit."""

import csv

import pytest

import punchboard
from support.pdf import Pdf, figure_of

LAVA = (217, 58, 20)


@pytest.fixture(scope="module")
def fuji(tmp_path_factory):
    return Pdf(punchboard.build("fuji", tmp_path_factory.mktemp("fuji"), cover=False).files[0])


@pytest.mark.parametrize("table", ["landscape", "village", "skills", "equipment"])
def test_every_fuji_card_can_be_found_by_its_text(fuji, table):
    text = " ".join(fuji.text.split())
    path = punchboard.load("fuji").path.with_name(f"{table}.csv")
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines()):
        assert row["name"] in text
        assert row.get("requirement", row.get("text")).replace("**", "") in text


def test_fujis_rubble_and_landscape_have_lava_backs(fuji):
    backs = [shape for page in fuji.pages[1::2] for shape in page.filled(LAVA)]
    assert [shape.size for shape in backs] == [pytest.approx((64, 64), abs=0.01)] * 26


def test_fujis_skill_cards_are_poker_size_between_their_marks(fuji):
    page = next(page for page in fuji.pages if "Survivalist" in page.text)
    marks = [figure_of(line) for line in page.lines]
    xs = sorted({round(mark.left, 3) for mark in marks if mark.size[0] == 0})
    ys = sorted({round(mark.top, 3) for mark in marks if mark.size[1] == 0})
    assert (xs[1] - xs[0], ys[1] - ys[0]) == pytest.approx((63.5, 88.9), abs=0.005)
