"""Faces that are already painted."""

from collections.abc import Mapping
from typing import Any

from punchboard._model.drawing import Group


class Plate(Group):
    """A face as a PDF's operators. It has no children, and so can go to another process."""

    def __init__(
        self, operators: str, resources: Mapping[str, Any], pitches: Mapping[str, float]
    ) -> None:
        super().__init__(())
        self.operators = operators
        self.resources = resources  # By the names that the operators use.
        self.pitches = pitches  # Of its pictures, as `Pitches` measures them.

    def __reduce__(self) -> tuple[object, ...]:
        """Quicker to send between processes than all of a group's fields."""
        return Plate, (self.operators, self.resources, self.pitches)
