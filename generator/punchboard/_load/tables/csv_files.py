"""CSV and TSV files."""

import csv
import io
import re
from pathlib import Path

from punchboard._core.diagnostics import Location, Log, input_error
from punchboard._core.files import display_path, read_text
from punchboard._core.words import quoted
from punchboard._load.tables.rows import (
    ROWS_SAMPLED,
    Row,
    named_fields,
    refuse_vast_table,
    usual_names_in,
)
from punchboard._model.fields import Fields

_SAMPLED_LENGTH = 1_000_000
_DELIMITERS = (",", ";", "\t", "|")
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
# A cell with words after its closing quote, or with nothing in it that calls for quotes.
_TYPED_QUOTES = re.compile(r'(?:^|\t)"(?:[^"\t\n]*"[^\t\n]|[^"\t\n,;]*"(?:\t|$))', re.MULTILINE)
# A quoted header, a doubled quote, or a cell that holds a tab or a line break.
_PROGRAMS_QUOTES = re.compile(r'\A\s*"|""|(?:^|\t)"[^"\t\n]*+[\t\n][^"]*+"(?:\t|$)', re.MULTILINE)
_CODE_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)


def read_csv(path: Path, encoding: str, log: Log) -> list[Fields]:
    source, file = read_text(path, log, encoding), display_path(path)
    if "```" in source:
        # What is left out leaves its line breaks, so that rows keep their numbers.
        source = _CODE_FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), source)
    if declared := _EXCEL_DELIMITER_LINE.match(source):
        source, delimiter = "\n" + source[declared.end() :], declared[1]
    elif path.suffix.lower() == ".tsv" and "\t" in source:
        delimiter = "\t"
    else:
        delimiter = _delimiter(source, "\t" if path.suffix.lower() == ".tsv" else ",")
    hint = f", and put text with {quoted(delimiter)} in quotes"
    return named_fields(_rows(source, delimiter, file), Location(file, 1), log, hint)


def _delimiter(source: str, usual: str) -> str:
    """The one that best splits the header or, if none is plain to see, the most lines."""
    unquoted = re.sub(r'"[^"]*"', _without_delimiters, source[:_SAMPLED_LENGTH])
    lines = [line for line in unquoted.split("\n") if line.strip()][:ROWS_SAMPLED]
    choices = list(dict.fromkeys((usual, *_DELIMITERS)))
    headers = [line for line in lines if any(usual_names_in(line.split(each)) for each in choices)]
    if headers:
        header = max(headers[:2], key=lambda line: max(_names(line, each) for each in choices))
        return max(choices, key=lambda each: (_names(header, each), header.count(each)))

    def evenness(delimiter: str) -> tuple[int, int]:
        counts = [line.count(delimiter) for line in lines]
        return max(((counts.count(count), count) for count in counts if count), default=(0, 0))

    return max(choices, key=evenness)


def _names(line: str, delimiter: str) -> int:
    return usual_names_in(line.split(delimiter))


def _without_delimiters(quoted_cell: re.Match[str]) -> str:
    return re.sub(r'[",;\t|\n]', "", quoted_cell.group())


def _quotes_are_text(source: str, delimiter: str) -> bool:
    """Excel quotes a TSV's cells as it does a CSV's. Google Sheets leaves them as they are."""
    if delimiter != "\t" or _PROGRAMS_QUOTES.search(source):
        return False
    return bool(_TYPED_QUOTES.search(source))


def _rows(source: str, delimiter: str, file: str) -> list[Row]:
    rows: list[Row] = []
    line = 1
    try:
        reader = csv.reader(
            io.StringIO(source),
            delimiter=delimiter,
            quoting=csv.QUOTE_NONE if _quotes_are_text(source, delimiter) else csv.QUOTE_MINIMAL,
            skipinitialspace=True,
            strict=True,
        )
        for cells in reader:
            row = Row(list(map(str.strip, cells)), Location(file, line))
            if any(row.cells):
                refuse_vast_table(len(rows), 1, row.location)
                rows.append(row)
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise input_error(
            Location(file, line),
            f"cannot read this row ({error}); a cell that starts with a quote must end with one, "
            'and a quote inside it is doubled, as "Say ""hi"""',
        ) from None
    return rows
