"""Rows and columns that space themselves."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard._compose.elements import lengths
from punchboard._compose.elements.claims import Claim, Lane, claim_of, is_absent
from punchboard._compose.elements.parts import Part, moved_to
from punchboard._compose.text.block import first_that_fits
from punchboard._compose.text.typeset import overflow_mark
from punchboard._core.diagnostics import BadValueError, InputError
from punchboard._core.geometry import TOLERANCE, Box, Size, fitted
from punchboard._core.shapes import Cut
from punchboard._core.words import counted
from punchboard._model.drawing import Node, Sign

_USUAL_GAP = 1.0
_SHRINKAGES = [step / 50 for step in range(50, -1, -1)]


def paint_stack(part: Part) -> list[Node]:
    box, is_row = part.content_box(), part.element.kind == "row"
    context = part.inside.within(Cut("rect", box.size))
    children = [child for child in context.parts(part.element.children) if not is_absent(child)]
    if not children:
        return []
    # A column is laid out as a row, with x and y exchanged.
    along = box if is_row else box.transposed()
    gap = part.settings.get("gap", _USUAL_GAP)
    lane = Lane(
        is_row, max(0, along.width - gap * (len(children) - 1)), along.height, len(children)
    )
    claims: list[Claim] = []
    for child in children:
        try:
            claims.append(claim_of(child, lane))
        except (BadValueError, InputError) as error:
            child.report(error)

    shrinkage = _shrinkage(claims, lane)
    spans = _spans(claims, shrinkage, lane)
    starts = lengths.starts(spans, along.width, gap, part.settings.get("justify", "start"))
    nodes: list[Node] = []
    for claim, start, span in zip(claims, starts, spans, strict=True):
        if start + span > along.width + TOLERANCE:
            _report_overflow(part, claim.part, len(children), box)
            return part.turned(nodes + overflow_mark(box), box)
        slot = Box(along.x + start, along.y, span, along.height)
        slot = slot if is_row else slot.transposed()
        nodes.append(_in_slot(claim.settled(shrinkage, slot.size), slot, lane))
    return part.turned(nodes, box)


def _shrinkage(claims: Sequence[Claim], lane: Lane) -> float:
    """Everything that can shrink does so together, and only as far as it must."""

    def fits(shrinkage: float) -> bool:
        return sum(claim.least(shrinkage) for claim in claims) <= lane.length + TOLERANCE

    return first_that_fits(_SHRINKAGES, fits)


def _spans(claims: Sequence[Claim], shrinkage: float, lane: Lane) -> list[float]:
    least = [claim.least(shrinkage) for claim in claims]
    if sum(least) > lane.length + TOLERANCE:
        return _cut_short(claims, least, lane.length)
    spans = lengths.grown(least, [claim.ideal(shrinkage) for claim in claims], lane.length)
    shares = sum(claim.share for claim in claims)
    if not shares:
        return spans
    pairs = list(zip(claims, spans, strict=True))
    left = lane.length - sum(span for claim, span in pairs if not claim.share)
    return [left * claim.share / shares if claim.share else span for claim, span in pairs]


def _cut_short(claims: Sequence[Claim], least: Sequence[float], room: float) -> list[float]:
    """The longest texts give way, so that the warning names their fields."""
    pairs = list(zip(claims, least, strict=True))
    left = room - sum(length for claim, length in pairs if not claim.can_be_cut_short)
    if left <= 0:
        return list(least)
    cut = iter(lengths.capped([length for claim, length in pairs if claim.can_be_cut_short], left))
    return [next(cut) if claim.can_be_cut_short else length for claim, length in pairs]


def _in_slot(child: Part, slot: Box, lane: Lane) -> Node:
    usual = {"valign": "middle"} if lane.is_row else {}
    context = child.context.within(Cut("rect", slot.size))
    placed = replace(child, context=context, settings={**usual, **child.settings})
    group = moved_to(slot, placed.paint())
    if child.element.kind in ("icon", "die") and "box" not in child.settings:
        square = fitted(Size(1, 1), context.surface.cut.box(), "contain")
        return replace(group, sign=Sign(f":{child.value}:", square))
    return group


def _report_overflow(stack: Part, left_out: Part, count: int, box: Box) -> None:
    repeat = left_out.element.repeat
    left_out.context.blame.warn(
        stack.element.kind,
        repeat.values if repeat else left_out.origin(),
        f"this {box.size} {stack.element.kind} has no room for {counted(count, 'element')}, and is "
        "cut short and marked in red; enlarge its box or lower its gap",
    )
