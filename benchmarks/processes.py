"""The clock time and the peak memory of a whole process, from its start to its exit.

Watching memory takes a share of a core, so a run is never both clocked and watched.
"""

import compileall
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import psutil

import punchboard

Command = Sequence[str | Path]
Result = TypeVar("Result")

ROOT = Path(__file__).resolve().parents[1]
PUNCHBOARD = (sys.executable, "-m", "punchboard")
_SECONDS_BETWEEN_SAMPLES = 0.002
_SECONDS_BETWEEN_LIGHT_SAMPLES = 0.02


class WrongResultError(Exception):
    """What was measured did not do its job, so its figure would mean nothing."""


def compile_sources() -> None:
    """As `pip install` does, or else a checkout could be timed while it compiles itself."""
    for package in (Path(punchboard.__file__).parent, Path(__file__).parent):
        compileall.compile_dir(package, quiet=2)


def clock_seconds(command: Command, statuses: Collection[int] = (0,)) -> float:
    with _running(command, statuses) as (process, started):
        process.wait()
        return time.perf_counter() - started


def peak_bytes(command: Command, statuses: Collection[int] = (0,)) -> int:
    """The most that the process and all its descendants had resident at one moment.

    A page that several of them share counts once for each, so workers are never flattered.
    """
    peak = 0
    with _running(command, statuses) as (process, _):
        root = psutil.Process(process.pid)
        while process.poll() is None:
            peak = max(peak, _resident_bytes(root))
            time.sleep(_SECONDS_BETWEEN_SAMPLES)
    return peak


def in_fresh_process(work: Callable[[], Result]) -> tuple[Result, int]:
    """The result and the peak bytes, for work that measures its own processor time."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        worker = psutil.Process(pool.submit(os.getpid).result())
        future = pool.submit(work)
        peak, is_working = 0, True
        while is_working:
            is_working = bool(wait([future], _SECONDS_BETWEEN_LIGHT_SAMPLES).not_done)
            peak = max(peak, _resident_bytes(worker))
        return future.result(), peak


def _resident_bytes(root: psutil.Process) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


@contextmanager
def _running(
    command: Command, statuses: Collection[int]
) -> Iterator[tuple[subprocess.Popen[bytes], float]]:
    """The process, at the top of the checkout, and the time just before it was started."""
    # Unlike a pipe, a file cannot fill up and stall the process.
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        with subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output) as process:
            yield process, started
        if process.returncode not in statuses:
            output.seek(0)
            said = output.read().decode("utf-8", errors="replace")
            words = " ".join(map(str, command))
            raise WrongResultError(f"`{words}` exited with {process.returncode}:\n{said[-2000:]}")
