"""A component's `size` and `shape`, as the outline to cut."""

import math

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Size
from punchboard._core.shapes import Cut, size_from_span
from punchboard._core.words import unknown
from punchboard._model import values
from punchboard._model.values import Raw

# One number is a span, as in a game file, and so suits any shape.
SIZE_PRESETS: dict[str, Size | float] = {
    "poker": Size(63.5, 88.9),
    "euro-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "us-game": Size(56, 87),
    "tarot": Size(69.85, 120.65),
    "jumbo": Size(88.9, 139.7),
    "mini": Size(44.45, 63.5),
    "mini-american": Size(41, 63),
    "mini-european": Size(44, 67),
    "micro": Size(31.75, 44.45),
    "square": 70,
    "small-tile": 31.75,
    "medium-tile": 50.8,
    "large-tile": 63.5,
    "jumbo-tile": 88.9,
    "mini-hex": 27.5,
    "small-hex": 44,
    "medium-hex": 55,
    "large-hex": 82.5,
    "small-token": 12.7,
    "medium-token": 19.05,
    "large-token": 25.4,
}
# The kinds of component, and the size of each when none is given.
KIND_SIZES: dict[str, Raw] = {
    "card": "poker",
    "tile": "40",
    "token": "20",
    "board": ("190", "260"),
    "standee": ("25", "38"),
    "screen": ("260", "85"),
    "die": "16",
    "tuckbox": "poker",
}

_SMALLEST_SIDE = 3.0
_USUAL_SAFE_MARGIN = 3.0


def usual_shape(size: Raw) -> str:
    return "hex-flat" if isinstance(size, str) and size.lower().endswith("-hex") else "rect"


def usual_cut(kind: str, shape: str) -> Cut:
    is_any_shape = kind in ("token", "die")
    return parse_cut(shape, KIND_SIZES[kind if shape == "rect" or is_any_shape else "tile"])


def usual_safe_margin(cut: Cut) -> float:
    return min(_USUAL_SAFE_MARGIN, min(cut.size) / 10)


def preset_size(name: str, shape: str) -> Size:
    preset = SIZE_PRESETS[name]
    return preset if isinstance(preset, Size) else size_from_span(shape, preset)


def parse_cut(shape: str, raw: Raw) -> Cut:
    size = _parse_size(shape, raw)
    if min(size) < _SMALLEST_SIDE:
        raise BadValueError(
            f"{size} is too small to cut; lengths are millimetres unless they carry a unit (2.5in)"
        )
    if shape == "rect":
        return Cut(shape, size)
    regular = size_from_span(shape, min(size))
    if not all(math.isclose(a, b, abs_tol=0.05) for a, b in zip(size, regular, strict=True)):
        span = "diameter" if shape == "circle" else "width across the flats"
        raise BadValueError(f"a {shape} cannot be {size}; give one number, its {span}")
    return Cut(shape, regular)


def parse_radius(cut: Cut, raw: Raw) -> float:
    radius = values.distance(raw)
    if radius and cut.shape != "rect":
        raise BadValueError(f"only a rect has round corners, and this is a {cut.shape}; remove it")
    if radius > min(cut.size) / 2:
        raise BadValueError(f"a {cut.size} piece has room for at most {min(cut.size) / 2:g} mm")
    return radius


def _parse_size(shape: str, raw: Raw) -> Size:
    if isinstance(raw, tuple) and len(raw) == 2:
        return Size(values.distance(raw[0]), values.distance(raw[1]))
    if not isinstance(raw, str) or ("x" in raw.lower().replace("px", "") and raw[:1].isdigit()):
        raise BadValueError("a size is a preset such as poker, [width, height], or one number")
    if not raw[:1].isalpha():
        return size_from_span(shape, values.distance(raw))
    if raw.lower() not in SIZE_PRESETS:
        raise BadValueError(unknown("size", raw, SIZE_PRESETS))
    return preset_size(raw.lower(), shape)
