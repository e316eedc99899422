"""A progress bar that appears only on a terminal, and only once a job has proved long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import click

PATIENCE_SECONDS = 1.0

_STEPS = 100


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    due = time.monotonic() + PATIENCE_SECONDS
    bar = click.progressbar(length=_STEPS, label=label, show_eta=False, file=sys.stderr)
    with ExitStack() as shown:

        def report(share: float) -> None:
            if not bar.entered and time.monotonic() >= due:
                shown.enter_context(bar)
            if bar.entered:
                bar.update(round(share * _STEPS) - bar.pos)

        yield report
