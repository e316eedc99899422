"""A game's components."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from punchboard._core.shapes import SHAPES, Cut
from punchboard._core.words import quoted
from punchboard._load.faces import FaceReader
from punchboard._load.folding import KIND_KEYS, read_folding, refuse_other_kinds_keys
from punchboard._load.items import read_items
from punchboard._load.layout_items import read_layout_items
from punchboard._load.section import Section
from punchboard._load.sizes import (
    KIND_SIZES,
    SIZE_PRESETS,
    parse_cut,
    parse_radius,
    usual_cut,
    usual_safe_margin,
    usual_shape,
)
from punchboard._load.slips import warn_of_unshown_figures
from punchboard._load.tuck_box import read_tuck_box
from punchboard._model import values
from punchboard._model.folding import Folding
from punchboard._model.game import Component, PlayerRange
from punchboard._model.keys import (
    ANYTHING,
    FACE,
    NUMBER,
    TEXT,
    TEXTS,
    Key,
    Keys,
    either,
    list_of,
    named,
    one_of,
)

COMPONENT_KEYS: Keys = {
    "kind": Key("What it is, which decides its usual size.", one_of(KIND_SIZES)),
    "size": Key(
        "A preset, [width, height], or one number.",
        either(one_of(SIZE_PRESETS), list_of(NUMBER, 2), NUMBER),
    ),
    "shape": Key("What it is cut to.", one_of(SHAPES)),
    "radius": Key("Rounds a rectangle's corners.", NUMBER),
    "bleed": Key("How far faces run past the cut. 0 lets neighbours share one cut.", NUMBER),
    "safe": Key("How far the safe box lies inside the cut.", NUMBER),
    "stock": Key("The paper to print on. Only pieces of one stock share a sheet.", TEXT),
    "count": Key("The copies, or with items, the number of whole sets.", NUMBER),
    "items": Key(
        "A list of items, or a CSV, TSV, XLSX, ODS or YAML file.",
        either(TEXT, list_of(named(ANYTHING))),
    ),
    "layouts": Key(
        "In place of items, one for each layout: files, folders or bundled names.", TEXTS
    ),
    "sheet": Key("The name or number of the sheet that holds the items.", TEXT),
    "encoding": Key("The encoding of a CSV or TSV file, such as cp1251.", TEXT),
    "front": Key("Elements, or a face's name. Without it, the default face is used.", FACE),
    "back": Key("Elements, or a face's name.", FACE),
    "assumed": Key("Lines for the cover about values that were invented.", TEXTS),
    **{name: key for keys in KIND_KEYS.values() for name, key in keys.items()},
}


def read_components(
    listing: Section, faces: FaceReader, players: PlayerRange
) -> dict[str, Component | None]:
    """None stands for a component whose faults would cause false errors further on."""
    sections = {
        name: Section(node, f"the component {quoted(name)}", listing.log, COMPONENT_KEYS)
        for name, node in listing.nodes.items()
    }
    kinds = {
        name: section.read("kind", values.choice("kind", KIND_SIZES), "card")
        for name, section in sections.items()
    }
    components: dict[str, Component | None] = {}
    # A box is sized to what it holds, so boxes are read last.
    for name in sorted(sections, key=lambda name: kinds[name] == "tuckbox"):
        component = _read_component(name, kinds[name], sections[name], faces, components, players)
        components[name] = component and replace(component, location=listing.location_of(name))
    return {name: components[name] for name in sections}


def _read_component(
    name: str,
    kind: str,
    section: Section,
    faces: FaceReader,
    others: Mapping[str, Component | None],
    players: PlayerRange,
) -> Component | None:
    log = section.log
    refuse_other_kinds_keys(section, kind)
    cut = _read_cut(section, kind)
    folding: Folding | None
    if kind == "tuckbox":
        cut, folding = read_tuck_box(section, cut, faces, others)
    else:
        folding = read_folding(section, kind, cut)

    safe = section.read("safe", values.distance, usual_safe_margin(cut))
    if safe >= min(cut.size) / 2:
        log.error(section.location_of("safe"), f"safe: {safe:g} mm leaves nothing of the piece")

    errors_before = log.error_count
    shows_layouts = "layouts" in section.nodes
    items = read_layout_items(section, players) if shows_layouts else read_items(section, name)
    if kind == "card" and "front" not in section and not shows_layouts:
        warn_of_unshown_figures([item.fields for item in items], log)
    is_whole = bool(items) or log.error_count == errors_before
    component = Component(
        name=name,
        kind=kind,
        cut=cut,
        bleed=section.read("bleed", values.distance, 0.0),
        safe=safe,
        items=items,
        front=faces.face(section, "front") if "front" in section else None,
        back=faces.face(section, "back") or None,
        assumed=section.read("assumed", values.texts, ()),
        location=section.location,
        stock=section.read("stock", values.text, ""),
        folding=folding,
        shows_layouts=shows_layouts,
    )
    return component if is_whole else None


def _read_cut(section: Section, kind: str) -> Cut:
    implied_shape = section.read("size", usual_shape, "rect")
    shape = section.read("shape", values.choice("shape", SHAPES), implied_shape)
    cut = section.read("size", partial(parse_cut, shape), usual_cut(kind, shape))
    return replace(cut, radius=section.read("radius", partial(parse_radius, cut), 0.0))
