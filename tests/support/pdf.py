"""Measuring a finished PDF, with libraries that had no part in writing it."""

import io
from contextlib import closing
from functools import cached_property
from typing import NamedTuple

import pdfplumber
import pypdfium2
from PIL import ImageOps

MM = 25.4 / 72


class Figure(NamedTuple):
    """Bounds in millimetres from the page's top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return (self.right - self.left, self.bottom - self.top)

    @property
    def centre(self):
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def overlaps(self, other, slack=0.001):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > slack and down > slack


def figure_of(thing):
    return Figure(*(thing[side] * MM for side in ("x0", "top", "x1", "bottom")))


def points_of(thing):
    return [(x * MM, y * MM) for x, y in thing["pts"]]


def rgb_of(thing, paint="non_stroking_color"):
    return tuple(round(channel * 255) for channel in thing[paint])


class Page:
    def __init__(self, page):
        self.points = (page.width, page.height)
        self.size = (page.width * MM, page.height * MM)
        self.text = page.extract_text(use_text_flow=True)
        self.chars = page.chars
        self.letters = "".join(char["text"] for char in page.chars)  # Whichever way they lie.
        self.lines = page.lines
        self.images = page.images
        self.shapes = page.rects + page.curves

    def filled(self, rgb):
        """The shapes filled with a colour, given as three numbers from 0 to 255."""
        return [figure_of(each) for each in self.shapes if each["fill"] and rgb_of(each) == rgb]


class Pdf:
    def __init__(self, path, warnings=()):
        self.path = path
        self.data = path.read_bytes()
        self.warnings = warnings

    @cached_property
    def pages(self):
        with pdfplumber.open(io.BytesIO(self.data)) as document:
            return [Page(page) for page in document.pages]

    @property
    def text(self):
        return "\n".join(page.text for page in self.pages)

    @property
    def lines(self):
        """The lines of text, without the sheets' footers."""
        return [line for line in self.text.splitlines() if "sheet " not in line]

    @property
    def prose(self):
        """The text on one line. Quicker than `text`, which also measures every shape."""
        with closing(pypdfium2.PdfDocument(self.data)) as document:
            pages = [page.get_textpage().get_text_range() for page in document]
        return " ".join(" ".join(pages).split())

    def image(self, page=0, pixels_per_mm=5):
        with closing(pypdfium2.PdfDocument(self.data)) as document:
            return document[page].render(scale=pixels_per_mm * MM).to_pil().convert("RGB")

    def color_at(self, x, y, page=0):
        return self.image(page).getpixel((int(x * 5), int(y * 5)))

    def inked(self, page=0, pixels_per_mm=5):
        """The bounds of all that is not white, or None on a blank page."""
        box = ImageOps.invert(self.image(page, pixels_per_mm)).getbbox()
        return box and Figure(*(side / pixels_per_mm for side in box))
