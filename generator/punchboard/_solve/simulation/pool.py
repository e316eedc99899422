"""The usual executor: a process for each core, which leaves Ctrl-C to its parent."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from punchboard._core.cores import usable_cores
from punchboard._core.workers import interrupts_held, start_worker
from punchboard._solve.simulation.sharing import Crew

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS_ON_WINDOWS = 61


@contextmanager
def crew_of(jobs: int | None, games: int, executor: Executor | None = None) -> Iterator[Crew]:
    """A caller's own executor is left running."""
    workers = min(jobs or usable_cores(), games)
    if executor is not None or workers == 1:
        yield Crew(executor, workers)
        return
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    pool = _Pool(workers, initializer=start_worker)
    try:
        yield Crew(pool, workers)
    finally:
        with interrupts_held():
            pool.shutdown(cancel_futures=True)


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        # This starts workers.
        with interrupts_held():
            return super().submit(fn, *args, **kwargs)
