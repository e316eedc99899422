"""An SVG file, checked to be whole in itself and of a size that can be drawn."""

import base64
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import svgelements

from punchboard._core.diagnostics import BadValueError
from punchboard._core.files import LARGEST_TEXT_FILE, read_bytes
from punchboard._core.geometry import Box
from punchboard._core.words import quoted

_MOST_PARTS = 200_000
_SVG = "http://www.w3.org/2000/svg"
_DEEPEST = 100
_PIXELS_PER_INCH = 96
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp);base64,(.*)", re.DOTALL)
_OUTSIDE_URL = re.compile(r"""url\(\s*+["']?+(?!#|data:)([^)"']*)""")
_PAINTS_FROM_URLS = ("style", "fill", "stroke", "filter", "mask", "clip-path")


class SvgSource(NamedTuple):
    name: str
    root: Element
    frame: Box
    part_count: int  # With each `<use>` expanded.

    def text(self) -> str:
        return ElementTree.tostring(self.root, encoding="unicode")

    def text_at(self, width: int, height: int) -> str:
        """With its frame stretched over so many pixels."""
        size = {"width": str(width), "height": str(height), "preserveAspectRatio": "none"}
        root = Element(self.root.tag, self.root.attrib | size)
        root.extend(self.root)
        return self._replace(root=root).text()

    def tagged(self, *tags: str) -> list[Element]:
        return [element for element in self.root.iter() if tag_of(element) in tags]


def read_svg(path: Path) -> SvgSource:
    data = read_bytes(path, LARGEST_TEXT_FILE)
    try:
        root = ElementTree.fromstring(data)
        if tag_of(root) != "svg":
            raise ValueError("it does not start with <svg>")
        part_count = _Counter(root, path.name).parts(root, depth=0)
        for element in root.iter():
            _refuse_outside_parts(element, path.name)
            if "}" not in element.tag:
                element.tag = f"{{{_SVG}}}{element.tag}"
        frame = _frame(root, path.name)
    except BadValueError:
        raise
    except (ElementTree.ParseError, ValueError, TypeError, LookupError) as error:
        raise BadValueError(f"cannot read {quoted(path.name)} as SVG ({error})") from None
    return SvgSource(path.name, root, frame, part_count)


def tag_of(element: Element) -> str:
    """Blank for an editor's own notes, which draw nothing."""
    space, _, tag = element.tag.rpartition("}")
    return tag if space in ("", f"{{{_SVG}") else ""


def _links(element: Element) -> list[str]:
    return [
        link.strip() for key, link in element.attrib.items() if key.rpartition("}")[2] == "href"
    ]


class _Counter:
    def __init__(self, root: Element, name: str) -> None:
        self._name = name
        self._by_link = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}
        self._left = _MOST_PARTS

    def parts(self, element: Element, depth: int) -> int:
        self._left -= 1
        if self._left < 0 or depth > _DEEPEST:
            raise BadValueError(
                f"{quoted(self._name)} is beyond the limit of {_MOST_PARTS:,} parts and "
                f"{_DEEPEST} levels; export it as PNG"
            )
        links = _links(element) if tag_of(element) == "use" else []
        inner = [*element, *(self._by_link[link] for link in links if link in self._by_link)]
        return 1 + sum(self.parts(each, depth + 1) for each in inner)


def _refuse_outside_parts(element: Element, name: str) -> None:
    tag = tag_of(element)
    links = _links(element) if tag not in ("a", "") else []
    links += _OUTSIDE_URL.findall(" ".join(element.get(key, "") for key in _PAINTS_FROM_URLS))
    for link in links:
        if embedded := _EMBEDDED.fullmatch(link):
            from punchboard._assets.bitmaps import opened

            with opened(base64.b64decode(unquote(embedded[1])), f"a picture in {name}") as image:
                image.load()
        elif not link.startswith("#") or tag == "image":
            raise BadValueError(
                f"{quoted(name)} links to {quoted(link)}, and links are never followed; "
                "embed that picture as PNG or JPEG, or export the whole file as PNG"
            )


def _frame(root: Element, name: str) -> Box:
    """Art is fitted to a box, so a size such as `1em`, or only a height, is of no account."""
    view_box = root.get("viewBox", "").replace(",", " ").split()
    if len(view_box) == 4:
        width, height = map(float, view_box[2:])
    else:
        sides = [svgelements.Length(root.get(key, "100%")) for key in ("width", "height")]
        width, height = (side.value(ppi=_PIXELS_PER_INCH) for side in sides)
        if not all(isinstance(side, int | float) for side in (width, height)):
            raise BadValueError(f"{quoted(name)} has no size; give it a viewBox")
        root.set("viewBox", f"0 0 {width} {height}")
    if not (1e-6 < width < 1e9 and 1e-6 < height < 1e9):
        raise BadValueError(f"{quoted(name)} has no size; mend its viewBox")
    root.attrib.update(width=f"{width:f}", height=f"{height:f}")
    return Box(0, 0, width, height)
