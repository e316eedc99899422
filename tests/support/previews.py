"""The preview command as a process, and saving a file that it watches."""

from contextlib import contextmanager
from pathlib import Path

from benchmarks import browser


@contextmanager
def previewing(game, *options):
    """The process, and its page's address. Its standard error goes to `preview.log`."""
    with (
        Path("preview.log").open("wb") as log,
        browser.previewing(game, *options, stderr=log) as started,
    ):
        yield started


def edit(file, old, new):
    """Saved by renaming, as many editors do."""
    path, temporary = Path(file), Path(f"{file}~")
    text = path.read_text(encoding="utf-8")
    assert old in text
    temporary.write_text(text.replace(old, new, 1), encoding="utf-8")
    temporary.replace(path)
