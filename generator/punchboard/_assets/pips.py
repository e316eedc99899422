"""Where a die's pips lie."""

from punchboard._core.geometry import Box, Size

_FALLING = [(-1, -1), (1, 1)]
_RISING = [(-1, 1), (1, -1)]
_MIDDLE = [(0, 0)]
_SIDES = [(-1, 0), (1, 0)]
_ENDS = [(0, -1), (0, 1)]

PIPS = {
    "1": _MIDDLE,
    "2": _RISING,
    "3": _RISING + _MIDDLE,
    "4": _RISING + _FALLING,
    "5": _RISING + _FALLING + _MIDDLE,
    "6": _RISING + _FALLING + _SIDES,
    "7": _RISING + _FALLING + _SIDES + _MIDDLE,
    "8": _RISING + _FALLING + _SIDES + _ENDS,
    "9": _RISING + _FALLING + _SIDES + _ENDS + _MIDDLE,
}


def pip_boxes(face: str, side: Box) -> list[Box]:
    x, y = side.centre
    pitch, pip = min(side.size) * 0.264, min(side.size) * 0.192
    centres = [(x + across * pitch, y + down * pitch) for across, down in PIPS.get(face, [])]
    return [Box.around(centre, Size(pip, pip)) for centre in centres]
