"""The program's objects, before and after they are given a place."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from punchboard._core.colors import Color
from punchboard._core.frozen import frozen
from punchboard._core.geometry import Point, Size
from punchboard._core.words import printable

# A card of scale 1 is this long, and we take it for a poker card, so that hands fit as usual.
CARD_LENGTH = 3.06
MM_PER_UNIT = 88.9 / CARD_LENGTH

# An object's JSON fields. Where there is to be an address, there is still an `Asset`.
State: TypeAlias = Mapping[str, object]

_BAG = Size(3.2 * MM_PER_UNIT, 3.2 * MM_PER_UNIT)
_AT_RANDOM = 2
# What could open a BBCode tag such as [b], or a language's such as {en}.
_TAG_OPENING = re.compile(r"\[(?=.*\])|\{(?=[A-Za-z-]+\})")


@frozen
class Thing:
    state: State
    footprint: Size  # In millimetres, upright.
    scale: tuple[float, float, float] = (1, 1, 1)
    turn: int = 0  # How far clockwise its face is turned in its image.
    lift: float = 0  # From its underside to its origin, in millimetres.
    contents: tuple["Thing", ...] = ()
    is_face_down: bool = False

    @property
    def is_tall(self) -> bool:
        return self.state["Name"] in ("Custom_Model", "Bag")

    def named(self, name: str) -> "Thing":
        return replace(self, state={**self.state, "Nickname": as_text(name)})


class Placed(NamedTuple):
    """As a player sees it from the near side of the table, in millimetres."""

    thing: Thing
    centre: Point = (0, 0)
    rotation: float = 0  # Degrees clockwise.
    level: int = 0  # How many things may lie under it.


def labels(name: str, component: str, item: str) -> State:
    """The name is for players, and the memo, which is never shown, for scripts."""
    memo = json.dumps({"component": component, "item": item})
    return {"Nickname": as_text(name), "Memo": memo}


def as_text(typed: str) -> str:
    """The program has no escape for its markup, so a space of no width breaks each tag."""
    line = printable(" ".join(typed.split()))
    return _TAG_OPENING.sub("\\g<0>\N{ZERO WIDTH SPACE}", line)


def tint(color: Color) -> State:
    channels = {"r": color.red, "g": color.green, "b": color.blue}
    return {"ColorDiffuse": {key: round(value / 255, 3) for key, value in channels.items()}}


def bag(name: str, color: Color, contents: tuple[Thing, ...]) -> Thing:
    state = {"Name": "Bag", "Nickname": as_text(name), **tint(color), "Bag": {"Order": _AT_RANDOM}}
    return Thing(state, _BAG, contents=contents)
