"""Python's search for garbage, put off during work that makes many objects and keeps them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 10_000_000  # About 100,000 cards.


@contextmanager
def collecting_rarely() -> Iterator[None]:
    usual = gc.get_threshold()
    if usual[0] in (0, _OBJECTS_BETWEEN_COLLECTIONS):  # Turned off, or put off by another thread.
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            # This files all that was made as old, where the next search would have read it all.
            gc.freeze()
            gc.unfreeze()
        gc.set_threshold(*usual)
