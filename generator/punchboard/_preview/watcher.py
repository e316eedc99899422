"""The loop that notices a save and brings the stage up to date.

It polls just the files that were read or looked for, wherever they lie. That needs no library,
and works on shared drives and with editors that save by renaming.
"""

import gc
import math
import sys
import time
from collections.abc import Callable, Iterable, Sequence

from punchboard._core.diagnostics import Diagnostic
from punchboard._core.sources import Place, Sources, Stamp
from punchboard._preview.drawing_board import DrawingBoard
from punchboard._preview.home import Home
from punchboard._preview.layouts import Layouts
from punchboard._preview.stage import Section, Stage

_PAUSE = 0.04
_SETTLING = 0.02  # A file that is still being written changes again within this time.
_MOST_SETTLINGS = 25
_IDLE_PER_LOOK = 10  # With many files, looking still takes only a small share of a core.
_QUIET_BEFORE_COLLECTING = 10.0
_LONGEST_TURN = 0.001  # Of one thread, so that pictures are served while the sheets are laid out.


class Watcher:
    def __init__(
        self, board: DrawingBoard, stage: Stage, tell: Callable[[Sequence[Diagnostic]], None]
    ) -> None:
        """`tell` is given each error and warning when it first appears."""
        self._board = board
        self._stage = stage
        self._tell = tell
        self._told: set[Diagnostic] = set()
        self._layouts = Layouts()
        self._home = Home()
        self._collect_at = math.inf

    def run(self) -> None:
        """Until it is interrupted."""
        sys.setswitchinterval(_LONGEST_TURN)
        try:
            self.redraw()
            while True:
                try:
                    time.sleep(self.step())
                except FileNotFoundError:
                    if not self._home.has_moved:
                        raise
        finally:
            self._layouts.close()

    def step(self) -> float:
        """The time to wait before the next."""
        watched = [self._board.sources, *self._layouts.sources]
        started = time.monotonic()
        stamps = _stamps(watched)
        pause = max(_PAUSE, _IDLE_PER_LOOK * (time.monotonic() - started))

        if self._home.has_moved:
            self._home.enter()
            self._layouts.close()  # Its judge is still in the old folder.
            self.redraw()
        elif _stale(watched, stamps):
            stale = _stale(watched, _settled(watched, stamps))
            if self._board.sources in stale:
                self.redraw()
            else:
                self._layouts.withdraw(stale)
                self._show_layouts_and_faults()
        elif self._layouts.step():
            self._show_layouts_and_faults()
        elif started > self._collect_at:
            gc.unfreeze()
            gc.collect()
            self._collect_at = math.inf
        return min(pause, 1)

    def redraw(self) -> None:
        # Searching all that is remembered for garbage takes as long as a redraw, so it waits.
        gc.freeze()
        # No verdict stands while the game is drawn, which can take seconds.
        self._layouts.start_over(self._board.layouts)
        self._stage.show(drawing=Section(True), layouts=self._layouts.section())
        self._board.redraw()
        self._layouts.start_over(self._board.layouts)
        self._show_layouts_and_faults()
        self._stage.show(drawing=Section(False))
        self._collect_at = time.monotonic() + _QUIET_BEFORE_COLLECTING

    def _show_layouts_and_faults(self) -> None:
        own = self._board.diagnostics
        faults = list(dict.fromkeys((*own, *self._layouts.errors)))
        self._tell([each for each in faults if each not in self._told])
        self._told = set(faults)
        content = {
            "errors": [each.to_dict() for each in faults if each.severity == "error"],
            "warnings": [each.to_dict() for each in faults if each.severity == "warning"],
            "builds": all(each.severity == "warning" for each in own),
        }
        self._stage.show(layouts=self._layouts.section(), faults=Section(content))


def _stamps(watched: Iterable[Sources]) -> dict[Place, Stamp]:
    places = {place for sources in watched for place in sources.stamps}
    return {place: place.stamp() for place in places}


def _stale(watched: Iterable[Sources], stamps: dict[Place, Stamp]) -> list[Sources]:
    return [sources for sources in watched if not sources.stamps.items() <= stamps.items()]


def _settled(watched: Sequence[Sources], stamps: dict[Place, Stamp]) -> dict[Place, Stamp]:
    for _ in range(_MOST_SETTLINGS):
        time.sleep(_SETTLING)
        before, stamps = stamps, _stamps(watched)
        if stamps == before:
            break
    return stamps
