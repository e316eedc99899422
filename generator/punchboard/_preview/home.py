"""The working folder, which may be deleted or replaced while a preview runs."""

import contextlib
import os
from pathlib import Path


class Home:
    """Messages name files from the working folder, and cannot be written without one."""

    def __init__(self) -> None:
        self._path = Path.cwd()

    @property
    def has_moved(self) -> bool:
        try:
            return not self._nearest().samefile(os.curdir)
        except OSError:
            return True

    def enter(self) -> None:
        with contextlib.suppress(OSError):
            os.chdir(self._nearest())

    def _nearest(self) -> Path:
        """While it is missing, a folder above it stands in."""
        above = (each for each in (self._path, *self._path.parents) if os.access(each, os.X_OK))
        return next(filter(Path.is_dir, above), Path())
