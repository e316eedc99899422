"""The preview command as a process, and a real browser to look at its page."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

_BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_BROWSER_FLAGS = ["--disable-gpu", "--disable-quic"]


def browser_path():
    found = (shutil.which(name) for name in _BROWSER_NAMES)
    return os.environ.get("PUNCHBOARD_CHROMIUM") or next(filter(None, found), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser_path(), args=_BROWSER_FLAGS)


@contextmanager
def previewing(game, *options):
    """The process, and its page's address. Its standard error goes to `preview.log`."""
    command = [sys.executable, "-m", "punchboard", "preview", game, "--no-browser", "--port", "0"]
    with (
        Path("preview.log").open("wb") as log,
        subprocess.Popen([*command, *options], stdout=subprocess.PIPE, stderr=log) as process,
    ):
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline().decode())[0]
        finally:
            process.kill()


def edit(file, old, new):
    """Saved by renaming, as many editors do."""
    path, temporary = Path(file), Path(f"{file}~")
    text = path.read_text(encoding="utf-8")
    assert old in text
    temporary.write_text(text.replace(old, new, 1), encoding="utf-8")
    temporary.replace(path)
