"""A document as one web page that needs no other file, no script and no network."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from punchboard._core.words import printable
from punchboard._model.document import (
    HALF_WIDTH,
    Block,
    Bullets,
    Document,
    Figure,
    Heading,
    Highlight,
    Paragraph,
    Table,
)
from punchboard._render.svg import render_inline_svgs

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
_STYLE = """
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; color: #222228; background: #fff;
  font: 1rem/1.45 "Fira Sans", system-ui, sans-serif; overflow-wrap: break-word; }
h1 { font-size: 1.7rem; line-height: 1.2; margin: 0 0 .4rem; }
* + h1 { margin-top: 3rem; padding-top: 2rem; border-top: 2px solid #dcdce0; }
h2, figcaption { font-size: 1.1rem; font-weight: bold; margin: 1.6rem 0 .5rem; }
h3 { font-size: 1rem; margin: 1rem 0 .2rem; }
p, ul { margin: .4rem 0; }
.aside { color: #5f5f68; font-size: .9rem; }
.highlight strong { font-size: 2.6rem; line-height: 1.2; margin-right: .6rem; }
.figures { display: flex; flex-wrap: wrap; gap: 0 2.4rem; }
figure { flex: 1 1 100%; min-width: 0; margin: 0; break-inside: avoid; }
figure.half { flex: 1 1 19rem; max-width: 26.8rem; }
figure div { overflow-x: auto; }
figure svg { display: block; width: 100%; height: auto; }
figure:not(.half) svg { min-width: 36rem; }
table { width: 100%; margin: .8rem 0; border-collapse: collapse; }
th, td { padding: .25rem 0 .25rem .8rem; border-bottom: 1px solid #dcdce0; text-align: right;
  font-weight: normal; font-variant-numeric: tabular-nums; }
thead th { color: #5f5f68; font-size: .85rem; }
th:first-child { padding-left: 0; text-align: left; }
"""


def render_html(document: Document) -> bytes:
    figures = [block for block in document.blocks if isinstance(block, Figure)]
    pictures = render_inline_svgs(figure.drawing for figure in figures)
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en">',
        "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        _element("title", document.title),
        f"<style>{_STYLE}</style>",
        "</head>",
        "<body>",
        *_body(document.blocks, pictures),
        "</body>",
        "</html>\n",
    ]
    return "\n".join(lines).encode("utf-8", errors="replace")


def _body(blocks: tuple[Block, ...], pictures: Iterator[str]) -> Iterator[str]:
    for are_figures, run in groupby(blocks, key=lambda block: isinstance(block, Figure)):
        elements = "\n".join(_block(block, pictures) for block in run)
        yield f'<div class="figures">\n{elements}\n</div>' if are_figures else elements


def _block(block: Block, pictures: Iterator[str]) -> str:
    match block:
        case Heading():
            return _element(f"h{block.rank}", block.text)
        case Paragraph():
            return _element("p", block.text, ' class="aside"' if block.is_aside else "")
        case Highlight():
            value = _element("strong", block.value)
            return f'<p class="highlight">{value} {_text(block.meaning)}</p>'
        case Bullets():
            return f"<ul>{''.join(_element('li', line) for line in block.lines)}</ul>"
        case Table():
            return _table(block)
        case Figure():
            return _figure(block, next(pictures))


def _table(table: Table) -> str:
    head = "".join(_element("th", heading, ' scope="col"') for heading in table.headings)
    rows = (
        _element("th", name, ' scope="row"') + "".join(_element("td", cell) for cell in cells)
        for name, *cells in table.rows
    )
    body = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead>\n<tbody>{body}</tbody></table>"


def _figure(figure: Figure, picture: str) -> str:
    width = ' class="half"' if figure.drawing.size.width <= HALF_WIDTH else ""
    caption = _element("figcaption", figure.title) if figure.title else ""
    described = f'<div role="img" aria-label="{_text(figure.words)}">{picture}</div>'
    return f"<figure{width}>{caption}{described}</figure>"


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{_text(text)}</{tag}>"


def _text(text: str) -> str:
    return escape(printable(text))
