"""The calibration sheet, read as a person would read it after a printer has shifted its back."""

import json
import math
from pathlib import Path

import pytest

import punchboard
from support.pdf import Pdf, figure_of, points_of
from support.specimens import BACK, game, specimens, turned_over


def numbers_on(page):
    """Each run of small figures, with its middle."""
    runs = []
    for char in page.chars:
        place = figure_of(char).centre
        if char["text"] not in "-.0123456789":
            continue
        if runs and math.dist(runs[-1][1][-1], place) < 1.6:
            runs[-1] = (runs[-1][0] + char["text"], [*runs[-1][1], place])
        else:
            runs.append((char["text"], [place]))
    return [
        (text, tuple(sum(axis) / len(places) for axis in zip(*places, strict=True)))
        for text, places in runs
    ]


def reading(front, back, sides, drift, axis):
    """The number beside the rung that lies on the front's long line."""

    def bold_lines(page):
        figures = [figure_of(line) for line in page.lines if line["linewidth"] > 0.9]
        return [each for each in figures if each.size[axis] < 0.01]

    def landed(figure):
        printed = (figure.centre[0] + drift[0], figure.centre[1] + drift[1])
        return turned_over(printed, front.size, sides)

    (line,) = bold_lines(front)
    rung = min(bold_lines(back), key=lambda each: abs(landed(each)[axis] - line.centre[axis]))
    assert landed(rung)[axis] == pytest.approx(line.centre[axis], abs=0.01)
    assert abs(landed(rung)[1 - axis] - line.centre[1 - axis]) < max(line.size) / 2
    return float(min(numbers_on(back), key=lambda each: math.dist(each[1], rung.centre))[0])


@pytest.mark.parametrize("paper", ["a4", "letter", "297x210"])
@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
@pytest.mark.parametrize("drift", [(-1.5, 2), (4, 0.5), (0, -3.5)])
def test_the_numbers_read_off_undo_the_drift(build, paper, sides, drift):
    front, back = Pdf(punchboard.calibrate(paper=paper, sides=sides).files[0]).pages
    offset = tuple(reading(front, back, sides, drift, axis) for axis in (0, 1))

    fronts, backs = build(game(), paper=paper, sides=sides, back_offset=offset, margin=8).pages
    x, y = specimens(backs, BACK)[0].bounds.centre
    landed = turned_over((x + drift[0], y + drift[1]), fronts.size, sides)
    assert landed == pytest.approx(specimens(fronts)[0].bounds.centre, abs=0.01)


@pytest.mark.parametrize("sides", ["duplex", "duplex-short"])
def test_the_targets_meet_once_the_offset_is_right(sides):
    front, back = Pdf(punchboard.calibrate(sides=sides, back_offset=(1.5, -2)).files[0]).pages
    ours, theirs = (
        [figure_of(each).centre for each in page.shapes if each["stroke"]] for page in (front, back)
    )
    assert len(ours) == len(theirs) == 4
    for x, y in theirs:
        landed = turned_over((x - 1.5, y + 2), front.size, sides)
        assert min(math.dist(landed, target) for target in ours) < 0.01


def test_the_rulers_and_margin_bars_are_true(run):
    report = json.loads(run("calibrate", "--json").stdout)
    assert report["files"] == [str(Path("output", "calibration", "calibration.pdf"))]
    front, _ = Pdf(Path(report["files"][0])).pages
    rulers = [points_of(line) for line in front.lines if line["linewidth"] < 0.5]
    assert [round(math.dist(*line), 2) for line in rulers].count(100) == 2
    bars = sorted(bar for bar in front.filled((0, 0, 0)) if bar.top < 12)
    labels = [text for text, (_, y) in numbers_on(front) if y < 14]
    assert [f"{bar.top:.2f}" for bar in bars] == [f"{text}.00" for text in labels] != []


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(["--sides", "fold"], "use --sides duplex"), (["--paper", "a5"], "use --paper a4")],
)
def test_what_cannot_be_calibrated_is_refused(run, arguments, expected):
    result = run("calibrate", *arguments)
    assert result.exit_code == 2
    assert expected in result.stderr
