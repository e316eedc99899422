"""The fields that the default face shows, by the names that designers give them."""

from collections.abc import Mapping, Sequence

from punchboard._model.game import COUNT_FIELDS
from punchboard._model.values import Raw

ROLES = {
    "name": ("name", "title", "card_name", "card"),
    "text": ("text", "rules", "rules_text", "card_text", "effect", "ability", "description"),
    "flavor": ("flavor", "flavour", "flavor_text", "flavour_text"),
    "type": ("type", "card_type"),
    "cost": ("cost",),
    "icon": ("icon",),
    "image": ("image", "art", "picture"),
    "color": ("color", "colour"),
}
# They help to tell a table's header from a title above it.
USUAL_COLUMNS = ("id", *COUNT_FIELDS, *(name for names in ROLES.values() for name in names))

MOST_FIGURES = 6

_LONGEST_FIGURE = 8
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


def figure_fields(rows: Sequence[Mapping[str, Raw]]) -> list[str]:
    """The columns, such as attack and health, whose cells are mostly short, some with digits."""
    figures = []
    for name in dict.fromkeys(name for row in rows for name in row):
        cells = [row[name] for row in rows if row.get(name)]
        short = [cell for cell in cells if isinstance(cell, str) and len(cell) <= _LONGEST_FIGURE]
        has_digit = any(character.isdigit() for cell in short for character in cell)
        is_text = all(isinstance(cell, str) for cell in cells)
        if name not in USUAL_COLUMNS and is_text and has_digit and 2 * len(short) >= len(cells):
            figures.append(name)
    return figures


def fields_for(role: str, values: Mapping[str, Raw]) -> list[str]:
    """Those that are filled in. `art` may hold a note for the artist, so it must name a file."""
    filled = [name for name in ROLES[role] if values.get(name)]
    if role != "image":
        return filled
    return [
        name
        for name in filled
        if name == role or str(values[name]).lower().endswith(_PICTURE_SUFFIXES)
    ]
