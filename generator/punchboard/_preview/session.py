"""A preview, from its options until it is interrupted."""

import contextlib
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from punchboard._api.building import build
from punchboard._api.settings import print_settings
from punchboard._core.diagnostics import Diagnostic, Location, Log, input_error
from punchboard._load.lookup import find_game
from punchboard._preview.drawing_board import DrawingBoard, Printing
from punchboard._preview.server import Download, Server
from punchboard._preview.stage import Stage
from punchboard._preview.watcher import Watcher

_USUAL_PORT = 8765
_ANY_PORT = 0
_SHUTDOWN_DELAY = 0.1


def run_preview(
    game: str,
    port: int | None,
    options: Mapping[str, Any],
    announce: Callable[[str], None],
    tell: Callable[[Sequence[Diagnostic]], None],
) -> None:
    """`options` are `build`'s, for the sheets. `announce` is given the page's address.

    A game with errors is no reason not to start, but one that cannot be found is.
    """
    log, stage = Log(), Stage()
    printing = _printing(log, **options)
    with log.catching(Location(game)):
        path = find_game(game, Path()).absolute()
    log.raise_if_failed()

    with _listening(port, stage, partial(_print_pdf, path, options)) as server:
        serve = partial(server.serve_forever, _SHUTDOWN_DELAY)
        threading.Thread(target=serve, daemon=True).start()
        try:
            announce(server.url)
            Watcher(DrawingBoard(path, printing, stage), stage, tell).run()
        finally:
            server.shutdown()


def _printing(log: Log, low_ink: bool, cover: bool, **sheets: Any) -> Printing:
    return Printing(print_settings(log, **sheets), sheets["sides"] is not None, low_ink, cover)


def _listening(port: int | None, stage: Stage, print_pdf: Callable[[], Download]) -> Server:
    if port is None:
        with contextlib.suppress(OSError):
            return Server(_USUAL_PORT, stage, print_pdf)
    try:
        return Server(port or _ANY_PORT, stage, print_pdf)
    except OSError as error:
        message = f"cannot listen on port {port or _ANY_PORT}: {error.strerror}; choose another"
        raise input_error(Location("--port"), message) from None


def _print_pdf(game: Path, options: Mapping[str, Any]) -> Download:
    """A whole build from the files, so that nothing remembered can reach the printer."""
    with tempfile.TemporaryDirectory() as folder:
        (file,) = build(game, folder, **options).files
        return Download(file.name, file.read_bytes())
