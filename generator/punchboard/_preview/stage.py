"""What the page is to show, passed from the thread that draws to those that serve."""

import threading
import time
from collections.abc import Mapping
from dataclasses import field

from punchboard._core.frozen import frozen
from punchboard._model.drawing import Drawing

Picture = Drawing | bytes  # An SVG, or a drawing to paint as one if it is ever asked for.


@frozen
class Section:
    """A part of the page: plain data, and the pictures that it names."""

    content: object
    pictures: Mapping[str, Picture] = field(default_factory=dict)


class Stage:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        # From the clock, so that a page left open follows a preview that is started again.
        self._version = time.time_ns() // 1000
        self._sections: dict[str, tuple[int, Section]] = {}
        self._last_pictures: dict[str, Mapping[str, Picture]] = {}

    def show(self, **sections: Section) -> None:
        with self._changed:
            for name, section in sections.items():
                _, before = self._sections.get(name, (0, Section(None)))
                if section.content != before.content:
                    self._version += 1
                    self._sections[name] = (self._version, section)
                    # A page may still be asking for them.
                    self._last_pictures[name] = before.pictures
            self._changed.notify_all()

    def news(self, after: int, patience: float) -> dict[str, object]:
        """The sections that have changed since a version, once there are any."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != after, patience)
            known = after if after <= self._version else 0
            sections = self._sections.items()
            changed = {name: each.content for name, (version, each) in sections if version > known}
            return {"version": self._version, **changed}

    def picture(self, name: str) -> Picture | None:
        with self._changed:
            current = (section.pictures for _, section in self._sections.values())
            albums = (*current, *self._last_pictures.values())
        return next((album[name] for album in albums if name in album), None)
