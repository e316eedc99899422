"""Games whose pieces can be found and measured in a PDF, and the finding."""

import math
from typing import NamedTuple

from support.pdf import Figure, figure_of, points_of, rgb_of

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
FRONT, BACK = 255, 254
PAPERS = {
    "a5": (148, 210),
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "a3": (297, 420),
    "11x8.5in": (279.4, 215.9),
}


def face(side, family):
    """The cut in a colour that tells the piece, with dots above and right of its middle."""
    middle = ('"{{ piece.width / 2 + %s }}"', '"{{ piece.height / 2 + %s }}"')
    return f"""[
        {{rect: full, fill: blue}},
        {{outline: 0, fill: "rgb({side}, {family}, {{{{ n }}}})"}},
        {{ellipse: [{middle[0] % -0.5}, {middle[1] % -3.5}, 1, 1], fill: lime}},
        {{ellipse: [{middle[0] % 2.5}, {middle[1] % -0.5}, 1, 1], fill: cyan}}]"""


def component(size="poker", count=1, bleed=0, shape="rect", back=True, family=0, more=""):
    items = [{"n": n} for n in range(count)]
    return (
        f"pieces{family}: {{size: {size}, shape: {shape}, bleed: {bleed}, items: {items}, {more}"
        f"front: {face(FRONT, family)}, back: {face(BACK, family) if back else []}}}"
    )


def game_of(components):
    return f"components: {{{', '.join(components)}}}"


def game(*arguments, **keys):
    return game_of([component(*arguments, **keys)])


class Specimen(NamedTuple):
    family: int
    number: int
    bounds: Figure
    corners: list  # A curve is given as a polygon just inside it.
    top: tuple
    right: tuple


def specimens(page, side=FRONT):
    found = []
    tops, rights = page.filled(GREEN), page.filled((0, 255, 255))
    for shape in page.shapes:
        if shape["fill"] and rgb_of(shape)[0] == side and rgb_of(shape) != WHITE:
            bounds = figure_of(shape)
            dots = (_nearest(bounds.centre, each) for each in (tops, rights))
            found.append(Specimen(*rgb_of(shape)[1:], bounds, _corners(shape), *dots))
    return sorted(found)


def _nearest(centre, dots):
    return min((dot.centre for dot in dots), key=lambda dot: math.dist(dot, centre))


def _corners(shape):
    if all(step[0] != "c" for step in shape["path"]):
        return points_of(shape)
    bounds = figure_of(shape)
    (x, y), (width, height) = bounds.centre, bounds.size
    if len({(round(px, 2), round(py, 2)) for px, py in points_of(shape)}) > 4:
        return points_of(shape)
    angles = [math.tau * step / 12 for step in range(12)]
    return [(x + width / 2 * math.cos(a), y + height / 2 * math.sin(a)) for a in angles]


def turned_over(point, size, sides, fold=None):
    """Where a point of the back lands on the front, once the sheet is flipped or folded."""
    (x, y), (width, height) = point, size
    if sides == "fold":
        (x0, y0), (x1, _) = fold
        return (2 * x0 - x, y) if abs(x0 - x1) < 0.01 else (x, 2 * y0 - y)
    turns_on_upright_edge = (height > width) == (sides == "duplex")
    return (width - x, y) if turns_on_upright_edge else (x, height - y)


def fold_line(page):
    (line,) = [
        line
        for line in page.lines
        if line["dash"] and len(line["dash"][0]) == 2 and line["dash"][0][0] > 10
    ]
    return points_of(line)


def cut_marks(page):
    """The straight, solid black lines."""
    return [
        points_of(line)
        for line in page.lines
        if rgb_of(line, "stroking_color") == (0, 0, 0) and not (line["dash"] and line["dash"][0])
    ]
