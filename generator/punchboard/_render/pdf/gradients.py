"""Gradients as PDF shadings. A shading has no opacity, so one that fades needs a mask as well."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from punchboard._core.colors import Color
from punchboard._core.geometry import Transform
from punchboard._model.drawing import Gradient
from punchboard._render.pdf.objects import (
    array,
    channels,
    dictionary,
    matrix,
    numbers,
    stored_once,
    stream,
)

_EXPONENTIAL, _STITCHED = 2, 3
_AXIAL, _RADIAL = 2, 3


def shading(gradient: Gradient) -> Any:
    return stored_once(_shading(gradient, "/DeviceRGB", channels))


def fading_mask(gradient: Gradient, placing: Transform, bounds: str) -> Any:
    """A graphics state that lets through as much of each colour as its opacity says."""
    opacities = _shading(gradient, "/DeviceGray", lambda color: numbers(color.opacity))
    form = stream(
        f"{matrix(placing)} /Opacity sh".encode("ascii"),
        Type="/XObject",
        Subtype="/Form",
        BBox=bounds,
        Group=dictionary(S="/Transparency", CS="/DeviceGray"),
        Resources=dictionary(Shading=dictionary(Opacity=opacities)),
    )
    return stored_once(dictionary(SMask=dictionary(S="/Luminosity", G=form)))


def _shading(gradient: Gradient, space: str, levels: Callable[[Color], str]) -> Any:
    steps = [(start, end) for start, end in pairwise(gradient.stops) if start.offset < end.offset]
    blends = [
        dictionary(
            FunctionType=_EXPONENTIAL,
            Domain="[0 1]",
            N=1,
            C0=f"[{levels(start.color)}]",
            C1=f"[{levels(end.color)}]",
        )
        for start, end in steps
    ]
    function = dictionary(
        FunctionType=_STITCHED,
        Domain="[0 1]",
        Functions=array(blends),
        Bounds=array(start.offset for start, _ in steps[1:]),
        Encode=array(["0 1"] * len(steps)),
    )
    return dictionary(
        ShadingType=_RADIAL if gradient.is_radial else _AXIAL,
        ColorSpace=space,
        Coords="[0 0 0 0 0 1]" if gradient.is_radial else "[0 0 1 0]",
        Function=function,
        Extend="[true true]",
    )
