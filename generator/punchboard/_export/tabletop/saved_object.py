"""The JSON of a saved object."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from punchboard._core.colors import WHITE
from punchboard._export.tabletop.assets import Asset
from punchboard._export.tabletop.things import MM_PER_UNIT, Placed, State, as_text, tint

_TABLE_TOP = 1.0
_LEVEL = 0.25  # What lies on a tile starts clear of it, whichever way up each is.
_FACING_THE_PLAYER = 180
_USUAL_FIELDS: State = {
    "Nickname": "",
    "Description": "",
    **tint(WHITE),
    "Locked": False,
    "Grid": True,
    "Snap": True,
    "Autoraise": True,
    "Sticky": True,
    "Tooltip": True,
    "Hands": False,
}


def saved_object(name: str, credits: str, table: Sequence[Placed]) -> State:
    numbers = count(1)
    return {
        "SaveName": as_text(name),
        "GameMode": "",
        "Date": "",
        "Table": "",
        "Sky": "",
        "Note": as_text(credits),
        "Rules": "",
        "ObjectStates": [_object_state(placed, numbers) for placed in table],
    }


def to_json(saved: State, address_of: Callable[[Asset], str]) -> bytes:
    return f"{json.dumps(saved, indent=1, default=address_of)}\n".encode()


def _object_state(placed: Placed, numbers: Iterator[int]) -> State:
    thing = placed.thing
    state = {
        "GUID": f"{next(numbers):06x}",
        "Name": thing.state["Name"],
        "Transform": _transform(placed),
        **_USUAL_FIELDS,
        **thing.state,
    }
    if thing.contents:
        state["ContainedObjects"] = [
            _object_state(Placed(each), numbers) for each in thing.contents
        ]
    return state


def _transform(placed: Placed) -> State:
    """From above, x runs to the right, z away from the player, and rotY clockwise."""
    thing, (x, y) = placed.thing, placed.centre
    numbers = {
        "posX": x / MM_PER_UNIT,
        "posY": _TABLE_TOP + _LEVEL * (placed.level + 1) + thing.lift / MM_PER_UNIT,
        "posZ": -y / MM_PER_UNIT,
        "rotX": 0,
        "rotY": (_FACING_THE_PLAYER + placed.rotation - thing.turn) % 360,
        "rotZ": 180 if thing.is_face_down else 0,
        **dict(zip(("scaleX", "scaleY", "scaleZ"), thing.scale, strict=True)),
    }
    # Adding zero turns -0.0 into 0.0.
    return {key: round(number, 5) + 0.0 for key, number in numbers.items()}
