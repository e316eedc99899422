"""A process that judges one layout at a time, so that no search holds up a card's redrawing."""

import contextlib
import multiprocessing
import sys
import time
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path

from punchboard._core.sources import Place, Sources, Stamp
from punchboard._core.workers import interrupts_held, start_worker
from punchboard._preview.verdicts import Ruling, failed_ruling, rule_on


class Judge:
    def __init__(self) -> None:
        self.layout: Path | None = None  # That is being judged.
        self._asked_at = 0.0
        self._stamp: Stamp = None
        context = multiprocessing.get_context("spawn")
        self._connection, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # Starting it would end the hold.
        with interrupts_held():
            self._process.start()
        far_end.close()

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    @property
    def seconds_busy(self) -> float:
        return time.monotonic() - self._asked_at if self.layout else 0

    @property
    def is_layout_edited(self) -> bool:
        return self.layout is not None and Place(self.layout).stamp() != self._stamp

    def ask(self, layout: Path) -> None:
        self.layout, self._asked_at = layout, time.monotonic()
        self._stamp = Place(layout).stamp()
        with contextlib.suppress(OSError):  # If the process has ended, `answer` says so.
            self._connection.send(layout)

    def answer(self) -> tuple[Path, Ruling] | None:
        """None until there is one."""
        layout = self.layout
        if layout is None:
            return None
        try:
            if not self._connection.poll():
                return None
            ruling: Ruling = self._connection.recv()
        except (EOFError, OSError):
            self._process.join()
            sources = Sources({Place(layout): self._stamp})
            ruling = failed_ruling(layout, "its process ended; save it to try again", sources)
        self.layout = None
        return layout, ruling

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()


def _serve(connection: Connection) -> None:
    start_worker()
    with contextlib.suppress(EOFError, OSError):
        while True:
            connection.send(rule_on(connection.recv()))
