"""The preview command as a process, and a real browser to look at its page."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_BROWSER_FLAGS = ["--disable-gpu", "--disable-quic"]


def browser_path() -> str | None:
    found = (shutil.which(name) for name in _BROWSER_NAMES)
    return os.environ.get("PUNCHBOARD_CHROMIUM") or next(filter(None, found), None)


@contextmanager
def chromium() -> "Iterator[Browser]":
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path(), args=_BROWSER_FLAGS)


@contextmanager
def previewing(
    game: str | Path, *options: str, stderr: IO[bytes] | None = None
) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """The process, and its page's address."""
    command = [sys.executable, "-m", "punchboard", "preview", str(game), "--no-browser", "--port=0"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, stderr=stderr) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://\S+", process.stdout.readline().decode())
            if address is None:
                raise RuntimeError(f"the preview of {game} did not start")
            yield process, address[0]
        finally:
            process.kill()
