"""What was done with a component that the shop does not make as it is."""

import math
from collections.abc import Iterator, Sequence

from punchboard._core.geometry import Size
from punchboard._core.words import listed, quoted, some
from punchboard._export.gamecrafter.fits import Fit, nearest_fit
from punchboard._export.gamecrafter.lots import Lot
from punchboard._export.gamecrafter.margins import WIDEST_BLEED_SHOWN
from punchboard._export.gamecrafter.products import SHOP
from punchboard._load.sizes import SIZE_PRESETS, preset_size
from punchboard._model.folding import Die
from punchboard._model.game import Component

_FLAT_STAND_INS = {
    "standee": "is exported as a flat piece with two faces, to be held in a plastic stand",
    "screen": "is exported as a flat mat, to be scored and folded by hand",
}
_SAME_SCALE = 0.02
_PRESET_ROUNDING = 0.1


def notice(lot: Lot, tiles: Sequence[Fit]) -> str | None:
    """None if the shop makes it just as it was designed."""
    parts = list(_parts(lot, tiles))
    return f"{lot.component.name}: {'; '.join(parts)}" if parts else None


def nothing_made(lots: Sequence[Lot]) -> str:
    nearest = [
        f"{_named(fit)} for {quoted(lot.component.name)}"
        for lot in lots
        if (fit := nearest_fit(lot.component))
    ]
    mend = f"use its nearest sizes: {some(nearest)}" if nearest else "print it at home"
    return f"{SHOP} can make none of this; {mend}"


def _parts(lot: Lot, tiles: Sequence[Fit]) -> Iterator[str]:
    component, fit = lot.component, lot.fit
    nearest = nearest_fit(component)
    if nearest is None:
        noun = "tuck box" if component.kind == "tuckbox" else _described(component)
        yield f"a {noun} needs a template of {SHOP}'s own, so it is left out"
        yield "print it at home, or choose a product on the site"
        return
    if not nearest.is_exact:
        yield f"{SHOP} makes no {_described(component)}"
        yield f"the nearest is {_named(nearest)}, for which write size: {_size_to_write(nearest)}"
    if fit is None:
        yield "it is left out, as no product is near enough"
        return
    if not fit.is_exact:
        yield _what_was_done(lot, fit, nearest)
    if lot.meets and lot.meets.scale != fit.scale:
        yield f"it no longer matches {_at_scale(lot.meets)}, as no product suits it at that scale"
    if component.kind in _FLAT_STAND_INS:
        yield f"a {component.kind} {_FLAT_STAND_INS[component.kind]}"
    if component.kind == "tile" and fit.scale != 1:
        yield from _tile_cautions(fit, tiles)
    if not fit.product.has_back and any(design.pieces[0].back for design in lot.designs):
        yield f"its back is left out, as {SHOP} prints {fit.product.name} on one side only"


def _what_was_done(lot: Lot, fit: Fit, nearest: Fit) -> str:
    where = "that" if fit.product == nearest.product and not nearest.is_exact else _named(fit)
    how = "at true size" if fit.scale == 1 else f"scaled to {_percent(fit.scale)}"
    done = f"it is centred on {where}, {how}"
    if lot.meets and lot.meets.scale == fit.scale:
        done += f" to match {quoted(lot.meets.component.name)}"
    places = ("at each side", "above and below")
    borders = [
        f"{margin:.1f} mm {place}"
        for margin, place in zip(fit.margins, places, strict=True)
        if margin > WIDEST_BLEED_SHOWN
    ]
    return f"{done}, with a border of {listed(borders)}" if borders else done


def _tile_cautions(fit: Fit, tiles: Sequence[Fit]) -> Iterator[str]:
    unlike = [
        _at_scale(other)
        for other in tiles
        if other.product.shape == fit.product.shape
        and not math.isclose(other.scale, fit.scale, rel_tol=_SAME_SCALE)
    ]
    if unlike:
        yield f"it is no longer in proportion to {listed(unlike)}"
    yield "check that whatever it lies on or beside still fits"


def _at_scale(fit: Fit) -> str:
    return f"{quoted(fit.component.name)} ({_percent(fit.scale)})"


def _described(component: Component) -> str:
    cut, noun = component.cut, component.kind
    if isinstance(component.folding, Die) and component.folding.form == "stickers":
        noun = "dice sticker"
    shape = {"rect": "", "circle": "round "}.get(cut.shape, "hex ")
    return f"{_measured(cut.shape, cut.size)} {shape}{noun}"


def _named(fit: Fit) -> str:
    return f"{fit.product.name} ({_measured(fit.product.shape, fit.product_size)})"


def _measured(shape: str, size: Size) -> str:
    """As a game gives it."""
    digits = 2 if shape == "circle" else 1
    return str(size) if shape == "rect" else f"{round(min(size), digits):g} mm"


def _size_to_write(fit: Fit) -> str:
    cut, size = fit.component.cut, fit.product_size
    for name in SIZE_PRESETS:
        named = preset_size(name, cut.shape)
        if name.endswith("-hex") == cut.is_hex and math.dist(named, size) < _PRESET_ROUNDING:
            return name
    width, height = (f"{round(side, 2):g}" for side in size)
    if cut.shape == "rect" and width != height:
        return f"[{width}, {height}]"
    return f"{round(min(size), 2):g}"


def _percent(scale: float) -> str:
    """A piece that was scaled never reads as 100%."""
    return f"{scale:.1%}" if scale != 1 and round(scale * 100) == 100 else f"{scale:.0%}"
