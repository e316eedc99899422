"""One call of a function, made in a second Python while this one goes on.

`multiprocessing` would either fork, or run the caller's script again, which then needs a guard.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import IO, Any

from punchboard._core.cores import usable_cores


@contextmanager
def errand(module: str, function: str, *arguments: object) -> Iterator[Callable[[], Any | None]]:
    """Gives a function that waits for the result.

    That is None if the errand could not be run, or raised. The caller then does the work itself,
    and so meets any error in the usual way.
    """
    with ExitStack() as stack:
        try:
            wait = _started(stack, (module, function, arguments)) if _can_start() else None
        except OSError:
            wait = None
        yield wait or (lambda: None)


def _can_start() -> bool:
    """A frozen application's executable is no Python."""
    return usable_cores() > 1 and bool(sys.executable) and not getattr(sys, "frozen", False)


def _started(stack: ExitStack, request: object) -> Callable[[], Any | None]:
    # Unlike pipes, files never fill up, so neither process waits for the other to read.
    asked, answered = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
    pickle.dump(request, asked)
    asked.seek(0)
    process = subprocess.Popen(
        # -P keeps it from importing from the working folder, which may be a stranger's game.
        [sys.executable, "-P", "-m", __name__],
        stdin=asked,
        stdout=answered,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    stack.enter_context(process)
    stack.callback(process.kill)
    return lambda: _answer(answered) if process.wait() == 0 else None


def _answer(answered: IO[bytes]) -> Any | None:
    answered.seek(0)
    try:
        return pickle.load(answered)
    except Exception:  # Such as after a greeting that a site's own start-up code has printed.
        return None


def _run() -> None:
    gc.disable()
    module, function, arguments = pickle.load(sys.stdin.buffer)
    result = getattr(import_module(module), function)(*arguments)
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    os._exit(0)  # The caller need not wait while memory is tidied.


if __name__ == "__main__":
    _run()
