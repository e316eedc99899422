"""The build record: a JSON file that lists every piece built into a folder."""

import json
from collections.abc import Sequence
from pathlib import Path

from punchboard._core.diagnostics import Location, input_error
from punchboard._core.files import display_path
from punchboard._model.record import Entry

RECORD_FORMAT = 1

_REMEDY = "build once without --changed, which writes a new one"


def read_record(path: Path) -> list[Entry]:
    location = Location(display_path(path))
    try:
        record = json.loads(path.read_bytes())
        if record["format"] > RECORD_FORMAT:
            message = f"this build record is from a newer Punchboard; upgrade, or {_REMEDY}"
            raise input_error(location, message)
        return [_entry(fields) for fields in record["pieces"]]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        raise input_error(location, f"cannot read this build record; {_REMEDY}") from None


def record_bytes(entries: Sequence[Entry]) -> bytes:
    """One piece to a line, so that version control shows what changed."""
    lines = ",\n".join(json.dumps(entry._asdict()) for entry in entries)
    return f'{{"format": {RECORD_FORMAT}, "pieces": [\n{lines}\n]}}\n'.encode()


def _entry(fields: dict[str, object]) -> Entry:
    match fields:
        case {
            "component": str(component),
            "item": str(item),
            "look": str(look),
            "copies": int(copies),
            "words": str(words),
        } if copies >= 0:
            return Entry(component, item, look, copies, words)
    raise ValueError(fields)
