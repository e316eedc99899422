"""The keys of standees, screens and dice."""

from collections.abc import Mapping
from functools import partial

from punchboard._core.shapes import Cut
from punchboard._core.words import quoted
from punchboard._load.section import Section
from punchboard._model import values
from punchboard._model.folding import DIE_FORMS, Die, Folding, Screen, Standee, parse_die_faces
from punchboard._model.keys import ANYTHING, FACE, NUMBER, TEXTS, Key, Keys, one_of

KIND_KEYS: Mapping[str, Keys] = {
    "standee": {"base": Key("The depth of a standee's flaps; 0 for none.", NUMBER)},
    "screen": {"wings": Key("The width of each side panel of a screen.", NUMBER)},
    "die": {
        "form": Key("How a die is made.", one_of(DIE_FORMS)),
        "faces": Key("What a die's sides show.", ANYTHING),
    },
    "tuckbox": {
        "holds": Key("The components in a tuck box, or a number of cards.", TEXTS),
        "thickness": Key("The thickness of one card in a tuck box.", NUMBER),
        "side": Key("A tuck box's long sides.", FACE),
        "top": Key("A tuck box's ends.", FACE),
    },
}

_USUAL_FACES = ("1", "2", "3", "4", "5", "6")


def refuse_other_kinds_keys(section: Section, kind: str) -> None:
    for other, keys in KIND_KEYS.items():
        for key in keys:
            if other != kind and key in section:
                message = f"{quoted(key)} is only for a {other}; add kind: {other}, or remove it"
                section.log.error(section.location_of(key), message)


def read_folding(section: Section, kind: str, cut: Cut) -> Folding | None:
    match kind:
        case "standee":
            return _read_standee(section, cut)
        case "screen":
            return _read_screen(section, cut)
        case "die":
            return _read_die(section, cut)
    return None


def require_plain_rectangle(section: Section, cut: Cut, what: str, otherwise: str = "") -> None:
    if cut.shape != "rect" or cut.radius:
        key = "radius" if cut.radius else "shape" if "shape" in section else "size"
        message = f"{what} is folded from plain rectangles; remove {quoted(key)}{otherwise}"
        section.log.error(section.location_of(key), message)


def _read_standee(section: Section, cut: Cut) -> Standee:
    require_plain_rectangle(section, cut, "a standee")
    width, height = cut.size
    base = section.read("base", values.distance, min(width, height / 2))
    if base >= 2 * height:
        message = f"base: two {height:g} mm faces cannot span it; use less than {2 * height:g}"
        section.log.error(section.location_of("base"), message)
    return Standee(base)


def _read_screen(section: Section, cut: Cut) -> Screen:
    if cut.shape != "rect":
        require_plain_rectangle(section, cut, "a screen")
    width = cut.size.width
    wings = section.read("wings", values.distance, width / 4)
    if not 0 < wings <= width / 2:
        message = f"wings: a screen {width:g} mm wide needs more than 0 and at most {width / 2:g}"
        section.log.error(section.location_of("wings"), message)
        return Screen(width / 4)
    return Screen(wings)


def _read_die(section: Section, cut: Cut) -> Die:
    form = section.read("form", values.choice("form", DIE_FORMS), "net")
    if form == "net":
        require_plain_rectangle(section, cut, "a die's net", ", or use form: stickers")
        if cut.shape == "rect" and cut.size.width != cut.size.height:
            message = f"size: a cube's face cannot be {cut.size}; give one number, its edge"
            section.log.error(section.location_of("size"), message)
    if "back" in section:
        message = "a die has no back; front draws every side, with {{ face }} telling which"
        section.log.error(section.location_of("back"), message)
    return Die(form, section.read("faces", partial(parse_die_faces, form), _USUAL_FACES))
