"""OpenDocument workbooks. They store each cell as it is shown, which libraries pass over."""

from collections.abc import Iterator
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from punchboard._core.numbers import ShownNumber
from punchboard._load.tables.sheets import Place, Sheet, SheetFullError, unpacked

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_STORED_VALUES = ("string-value", "boolean-value", "date-value", "time-value")
_MOST_SPACES = 100


def read_ods(data: bytes) -> list[Sheet]:
    with unpacked(data) as archive:
        root = ElementTree.fromstring(archive.read("content.xml"))
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(each.get(f"{_TABLE}display") == "false" for each in style)
    }
    return [
        _sheet(table, is_hidden=table.get(f"{_TABLE}style-name", "") in hidden_styles)
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _sheet(table: Element, is_hidden: bool) -> Sheet:
    sheet = Sheet(table.get(f"{_TABLE}name", ""), is_hidden)
    with suppress(SheetFullError):
        _fill(sheet, table)
    return sheet


def _fill(sheet: Sheet, table: Element) -> None:
    row = 1
    for element in table.iter(f"{_TABLE}table-row"):
        rows = range(row, row + _count(element, "number-rows-repeated"))
        column = 1
        for cell in (each for each in element if each.tag in _CELLS):
            columns = range(column, column + _count(cell, "number-columns-repeated"))
            if cell.tag == _CELLS[0]:
                _put(sheet, cell, rows, columns)
            column = columns.stop
        row = rows.stop


def _put(sheet: Sheet, cell: Element, rows: range, columns: range) -> None:
    """Equal neighbours are stored once, and blank ones run to the sheet's end."""
    text = _shown(cell)
    is_calculated = cell.get(f"{_OFFICE}value-type") or cell.find(f"{_TEXT}p") is not None
    if cell.get(f"{_TABLE}formula") and not is_calculated:
        sheet.uncalculated.append((rows.start, columns.start))
    places: Iterator[Place] = ((row, column) for row in rows for column in columns)
    for place in places if text else ():
        sheet.put(place, text)
        sheet.merge_down(place, place[0] + _count(cell, "number-rows-spanned") - 1)
        if cell.get(f"{_OFFICE}value-type") == "date":
            sheet.dates[place] = cell.get(f"{_OFFICE}date-value", "")[2:4] in text


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{attribute}", 1)))


def _shown(cell: Element) -> str:
    text = "\n".join("".join(_letters(each)) for each in cell.iterfind(f"{_TEXT}p")).strip()
    if (number := cell.get(f"{_OFFICE}value")) is not None:
        return ShownNumber.of(text or number, float(number))
    stored = (cell.get(f"{_OFFICE}{name}", "").strip() for name in _STORED_VALUES)
    # A flag shows in its writer's language, which conditions would not understand.
    return cell.get(f"{_OFFICE}boolean-value", "").upper() or text or next(filter(None, stored), "")


def _letters(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag == f"{_TEXT}s":
            yield " " * min(int(child.get(f"{_TEXT}c", 1)), _MOST_SPACES)
        elif child.tag in (f"{_TEXT}line-break", f"{_TEXT}tab"):
            yield "\t" if child.tag.endswith("tab") else "\n"
        elif child.tag != f"{_OFFICE}annotation":
            yield from _letters(child)
        yield child.tail or ""
