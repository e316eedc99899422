"""A component's `size` and `shape`, as the outline to cut."""

import math

from punchboard._core.diagnostics import BadValueError
from punchboard._core.geometry import Size
from punchboard._core.shapes import Cut, size_from_span
from punchboard._core.words import unknown
from punchboard._model import values
from punchboard._model.values import Raw

SIZE_PRESETS = {
    "poker": Size(63.5, 88.9),
    "euro-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "mini": Size(44.45, 63.5),
    "mini-american": Size(41, 63),
    "mini-european": Size(44, 67),
}
# The kinds of component, and the size of each when none is given.
KIND_SIZES: dict[str, Raw] = {"card": "poker", "tile": "40", "token": "20", "board": ("190", "260")}

_SMALLEST_SIDE = 3.0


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


def _parse_size(shape: str, raw: Raw) -> Size:
    if isinstance(raw, tuple) and len(raw) == 2:
        return Size(values.distance(raw[0]), values.distance(raw[1]))
    if not isinstance(raw, str) or ("x" in raw.lower().replace("px", "") and raw[:1].isdigit()):
        raise BadValueError("a size is a preset such as poker, [width, height], or one number")
    if not raw[:1].isalpha():
        return size_from_span(shape, values.distance(raw))
    if raw.lower() not in SIZE_PRESETS:
        raise BadValueError(unknown("size", raw, SIZE_PRESETS))
    return SIZE_PRESETS[raw.lower()]
