"""Printing options, checked. One at fault is logged and replaced, so that other errors show too."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.geometry import Point
from punchboard._impose.settings import (
    MARKS,
    PACKINGS,
    PAPERS,
    SIDES,
    USUAL_GUTTER,
    USUAL_MARGIN,
    PrintSettings,
    parse_paper,
    widest_margin,
)
from punchboard._model import values

T = TypeVar("T")
Typed = TypeVar("Typed")


def print_settings(
    log: Log,
    *,
    paper: str,
    sides: str | None,
    back_offset: Point,
    margin: float = USUAL_MARGIN,
    gutter: float = USUAL_GUTTER,
    pack: str = "straight",
    marks: str = "outer",
) -> PrintSettings:
    def read(flag: str, parse: Callable[[Typed], T], typed: Typed, stand_in: T) -> T:
        with log.catching(Location(flag)):
            return parse(typed)
        return stand_in

    size = read("--paper", parse_paper, paper, PAPERS["a4"])
    widest = widest_margin(size)
    settings = PrintSettings(
        paper=size,
        sides=read("--sides", values.choice("value", SIDES), sides or "duplex", "duplex"),
        margin=read("--margin", _up_to(widest), margin, USUAL_MARGIN),
        gutter=read("--gutter", _up_to(widest), gutter, USUAL_GUTTER),
        pack=read("--pack", values.choice("value", PACKINGS), pack, "straight"),
        marks=read("--marks", values.choice("value", MARKS), marks, "outer"),
    )
    with log.catching(Location("--back-offset")):
        return _with_offset(settings, back_offset, widest, log)
    return settings


def _up_to(most: float) -> Callable[[float], float]:
    def parse(length: float) -> float:
        if not 0 <= length <= most:
            raise BadValueError(f"{length:g} mm does not suit this paper; use 0 to {most:g}")
        return length

    return parse


def _with_offset(settings: PrintSettings, offset: Point, widest: float, log: Log) -> PrintSettings:
    if not all(abs(shift) <= widest for shift in offset):
        raise BadValueError("that would push the backs off the sheet; it is in millimetres")
    largest = max(abs(shift) for shift in offset)
    if largest and not settings.is_duplex:
        message = f"with --sides {settings.sides} there are no back pages to move; leave it out"
        log.warn(Location("--back-offset"), message)
        return settings
    if largest > settings.margin:
        raise BadValueError(
            f"{largest:g} mm is more than the margin, and could push backs off the sheet; "
            f"use --margin {math.ceil(largest)}"
        )
    return replace(settings, back_offset=offset)
