"""Workbooks from sheets of rows. A pair in a cell is a number and how it is shown."""

import io
import zipfile
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl

_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


class Shown(NamedTuple):
    value: object
    excel_format: str
    text: str


def xlsx(sheets, edit=lambda workbook: None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row, cells in enumerate(rows, start=1):
            for column, cell in enumerate(cells, start=1):
                if isinstance(cell, Shown):
                    sheet.cell(row, column, cell.value).number_format = cell.excel_format
                else:
                    sheet.cell(row, column, cell)
    edit(workbook)
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def ods(sheets):
    """As LibreOffice ends them, rows and sheets run on in blank cells to their greatest size."""
    row_end = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    sheet_end = f'<table:table-row table:number-rows-repeated="1048000">{row_end}</table:table>'
    return ods_of(
        "".join(
            f'<table:table table:name="{name}">'
            + "".join(f"<table:table-row>{''.join(map(_cell, row))}{row_end}" for row in rows)
            + sheet_end
            for name, rows in sheets.items()
        )
    )


def ods_of(tables):
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml", f"<office:document-content {_SPACES}>{body}</office:document-content>"
        )
    return buffer.getvalue()


def _cell(cell):
    if cell is None:
        return "<table:table-cell/>"
    value, text = (cell.value, cell.text) if isinstance(cell, Shown) else (cell, str(cell))
    kind = "" if isinstance(value, str) else f'office:value-type="float" office:value="{value}"'
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
    return f"<table:table-cell {kind}>{lines}</table:table-cell>"
