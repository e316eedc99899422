"""One call of a function, made in a second process while this one goes on.

`multiprocessing` would run the caller's script again, which then needs a guard against that.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, NamedTuple, NoReturn

from punchboard._core.cores import usable_cores
from punchboard._core.garbage import collecting_rarely


class _Request(NamedTuple):
    module: str
    function: str
    arguments: tuple[object, ...]
    source: str  # A second Python may find another copy of Punchboard.


@contextmanager
def errand(module: str, function: str, *arguments: object) -> Iterator[Callable[[], Any | None]]:
    """Gives a function that waits for the result.

    That is None if the errand could not be run, or raised. The caller then does the work itself,
    and so meets any error in the usual way.
    """
    with ExitStack() as stack:
        wait: Callable[[], object] | None = None
        with suppress(OSError):
            if usable_cores() > 1:
                # Unlike a pipe, a file never fills up, so neither process waits for the other.
                answer = stack.enter_context(tempfile.TemporaryFile())
                start = _forked if _can_fork() else _spawned
                wait = start(_Request(module, function, arguments, __file__), answer, stack)

        def result() -> Any | None:
            if wait is None:
                return None
            wait()
            return _read(answer)

        yield result


def _can_fork() -> bool:
    """It saves a tenth of a second of starting up, but is safe only with no other thread."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1


def _forked(request: _Request, answer: IO[bytes], stack: ExitStack) -> Callable[[], object]:
    assert sys.platform == "linux"
    import_module(request.module)
    running = [os.fork()]
    if running == [0]:
        _run(request, answer)

    def wait() -> None:
        with suppress(ChildProcessError):  # The caller's program may collect its children itself.
            os.waitpid(running[0], 0)
        running.clear()

    def stop() -> None:
        if running:
            with suppress(ProcessLookupError):
                os.kill(running[0], signal.SIGKILL)
            wait()

    stack.callback(stop)
    return wait


def _spawned(request: _Request, answer: IO[bytes], stack: ExitStack) -> Callable[[], object] | None:
    if not sys.executable or getattr(sys, "frozen", False):  # Then it is no Python.
        return None
    asked = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115 (The stack closes it.)
    pickle.dump(request, asked)
    asked.seek(0)
    process = subprocess.Popen(
        # -P keeps it from importing from the working folder, which may be a stranger's game.
        [sys.executable, "-P", "-c", f"import {__name__} as errands; errands.serve()"],
        stdin=asked,
        stdout=answer,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    stack.enter_context(process)
    stack.callback(process.kill)
    return process.wait


def serve() -> NoReturn:
    with collecting_rarely():
        _run(pickle.load(sys.stdin.buffer), sys.stdout.buffer)


def _run(request: _Request, answer: IO[bytes]) -> NoReturn:
    """It ends the process at once, whatever happens, and runs none of the caller's tidying."""
    try:
        if Path(request.source) == Path(__file__):
            function = getattr(import_module(request.module), request.function)
            answer.write(pickle.dumps(function(*request.arguments)))
            answer.flush()
    finally:
        os._exit(0)


def _read(answer: IO[bytes]) -> Any | None:
    answer.seek(0)
    try:
        return pickle.load(answer)
    except Exception:  # It is missing or cut short, or a site's own start-up code has printed.
        return None
