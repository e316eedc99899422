"""Outer bleed for a picture that ends at the cut. Enlarging it would crop what is on the piece."""

from itertools import product

from punchboard._core.geometry import Box, Transform, polygon
from punchboard._model.drawing import Group, Node


def reflections(picture: Node, box: Box, bleed_box: Box) -> Group:
    """The picture mirrored in each edge and corner of its box."""
    across = [Transform(), Transform(a=-1, e=2 * box.x), Transform(a=-1, e=2 * box.right)]
    down = [Transform(), Transform(d=-1, f=2 * box.y), Transform(d=-1, f=2 * box.bottom)]
    _, *mirrors = (first.then(second) for first, second in product(across, down))
    copies = tuple(Group((picture,), mirror) for mirror in mirrors)
    return Group(copies, clip=polygon(bleed_box.corners))
