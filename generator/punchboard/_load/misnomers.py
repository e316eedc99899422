"""What to say of an unknown key, which is as often another tool's word as a typo."""

from collections.abc import Collection

from punchboard._core.words import did_you_mean, listed, nearest, not_known

# Any lower, and 'color' would be taken for 'for', and 'type' for 'top'.
_LIKE_A_TYPO = 0.6

# What each word may stand for, the likeliest first. Only a key that is valid there is offered.
_OUR_WORDS = {
    **dict.fromkeys(("x", "y", "left", "top", "pos", "position"), ("box", "at")),
    **dict.fromkeys(("width", "height", "w", "h"), ("box", "size")),
    **dict.fromkeys(("color", "colour"), ("color", "fill")),
    **dict.fromkeys(("background", "bg"), ("fill",)),
    **dict.fromkeys(("border", "border_color"), ("stroke",)),
    **dict.fromkeys(("font_size", "fontsize", "font-size", "text_size"), ("size",)),
    **dict.fromkeys(("qty", "quantity", "copies", "amount"), ("count",)),
    **dict.fromkeys(("cards", "data", "csv", "file", "source"), ("items",)),
    **dict.fromkeys(("circle", "oval"), ("ellipse",)),
    **dict.fromkeys(("rectangle", "square"), ("rect",)),
    **dict.fromkeys(("picture", "img", "art"), ("image",)),
    "fill": ("color",),
    "type": ("kind",),
    "title": ("name",),
    "angle": ("rotate",),
    "max": ("within",),
    "within": ("max",),
}
_FIELDS_OF_ITEMS = ("name", "text", "icon", "image", "color", "colour", "cost")


def unknown_key(what: str, word: str, keys: Collection[str], place: str = "") -> str:
    """Where no key is likely they are all listed, as a wild guess would mislead."""
    message = not_known(what, word, place)
    if "items" in keys and word in _FIELDS_OF_ITEMS:
        return f"{message}; it belongs to an item, as in items: [{{{word}: ...}}]"
    if meant := likely_key(word, keys):
        return f"{message}; {did_you_mean(meant)}"
    if not keys:
        return f"{message}; there are none to choose from"
    return f"{message}; use {listed(keys, 'or')}"


def likely_key(word: str, keys: Collection[str]) -> str | None:
    ours = (key for key in _OUR_WORDS.get(word.lower(), ()) if key in keys)
    return next(ours, None) or nearest(word, keys, _LIKE_A_TYPO)
