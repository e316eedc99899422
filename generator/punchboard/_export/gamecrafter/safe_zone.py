"""Text that the shop's drifting cut could go through."""

from collections.abc import Sequence

from punchboard._compose.stray_text import stray_text
from punchboard._core.geometry import Box, Size, Transform
from punchboard._core.shapes import Cut
from punchboard._core.words import counted, quoted
from punchboard._export.gamecrafter.entries import Entry, Upload
from punchboard._export.gamecrafter.products import SHOP, Line
from punchboard._load.sizes import usual_safe_margin
from punchboard._model.drawing import Group


def safe_zone_notice(entries: Sequence[Entry]) -> str | None:
    """One message for all of a component's entries."""
    uploads: dict[Upload, Entry] = {}
    for entry in entries:
        for upload in entry.uploads:
            if upload.fit.product.line is not Line.DIE:
                uploads.setdefault(upload, entry)
    found = [(upload, text) for upload in uploads if (text := _text_at_risk(upload))]
    if not found:
        return None
    upload, text = found[0]
    entry = uploads[upload]
    more = f", as is text on {counted(len(found) - 1, 'more face')}" if found[1:] else ""
    return (
        f"{entry.component}: the text {quoted(text)} on the {upload.side} of "
        f"{quoted(entry.item)} is within 1/8 inch of the cut{more}; {SHOP}'s cuts can drift "
        f"that far, so keep text {_usual_margin(upload):.2g} mm or more from the edge"
    )


def _usual_margin(upload: Upload) -> float:
    """A face's usual `safe` box stands in for the shop's 1/8 inch, which is only a hair wider."""
    return usual_safe_margin(upload.fit.component.cut)


def _text_at_risk(upload: Upload) -> str | None:
    fit = upload.fit
    shape = fit.component.cut.shape if fit.is_same_shape else fit.product.shape
    margin = _usual_margin(upload) * min(fit.scale, 1)
    # A product may be a hair smaller than the face, and a border moves the cut further off.
    room = Size(*map(max, fit.size, fit.product_size))
    safe = Cut(shape, Cut(shape, room).box(-margin).size)
    placed = Box.around(safe.box().centre, fit.size)
    face = Group((upload.face,), Transform.between(fit.component.cut.box(), placed))
    return next(stray_text(face, safe), None)
