"""Finding built-in icons."""

from collections.abc import Sequence
from pathlib import Path

from punchboard._assets.icons import built_in_names, icons_matching
from punchboard._core.diagnostics import Location, input_error
from punchboard._core.words import nearest

_MOST_DRAWN = 400


def nearest_word(words: Sequence[str]) -> str | None:
    """In place of the first word that no name holds."""
    known = sorted({part for name in built_in_names() for part in name.split("-")})
    absent = (word for word in words if not icons_matching([word]))
    return next((nearest(word, known, likeness=0.7) for word in absent), None)


def save_icon_picture(names: Sequence[str], file: str) -> None:
    from punchboard._api.pictures import save_drawings
    from punchboard._compose.icon_chart import icon_chart

    if len(names) > _MOST_DRAWN:
        message = f"{len(names):,} icons match, and at most {_MOST_DRAWN} are drawn; add a word"
        raise input_error(Location(file), message)
    save_drawings([icon_chart(names)], "Icons", Path(file))
