"""What a piece of work has drawn on, noted for whoever must know when to do it again.

Files are read deep inside every stage, so the notes are kept in a context variable.
"""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal["face", "template", "layout", "credited icon"]
Stamp = tuple[object, ...] | None  # None for what is missing.


class Place(NamedTuple):
    """A file that was read or looked for, or a folder whose files were listed."""

    path: Path
    is_folder: bool = False

    def stamp(self) -> Stamp:
        """It differs after any change."""
        try:
            if self.is_folder:
                return tuple(sorted(each.name for each in self.path.iterdir() if each.is_file()))
            found = self.path.stat()
        except (OSError, ValueError):
            return None
        if not stat.S_ISREG(found.st_mode):
            return None
        return (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino)


@dataclass(eq=False)
class Sources:
    stamps: dict[Place, Stamp] = field(default_factory=dict)
    names: set[tuple[Kind, str]] = field(default_factory=set)

    def named(self, kind: Kind) -> list[str]:
        return sorted(name for its_kind, name in self.names if its_kind == kind)


_OPEN: ContextVar[tuple[Sources, ...]] = ContextVar("sources", default=())


@contextmanager
def noting() -> Iterator[Sources]:
    """One block may lie within another, which then has its places too."""
    sources = Sources()
    token = _OPEN.set((*_OPEN.get(), sources))
    try:
        yield sources
    finally:
        _OPEN.reset(token)


def is_noting() -> bool:
    return bool(_OPEN.get())


def note_place(place: Place) -> Stamp:
    """Called before reading. The first stamp stands, so a change during the work shows after it."""
    blocks = _OPEN.get()
    if not blocks:
        return None
    outermost = blocks[0].stamps
    stamp = outermost[place] if place in outermost else place.stamp()
    for block in blocks:
        block.stamps[place] = stamp
    return stamp


def note_name(kind: Kind, name: str) -> None:
    if blocks := _OPEN.get():
        blocks[-1].names.add((kind, name))
