"""Errors and warnings that point at a line of the user's files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from punchboard._core.frozen import frozen
from punchboard._core.words import printable, quoted

Severity = Literal["error", "warning"]


@frozen
class Location:
    """A file and, where one applies, its line counted from 1."""

    file: str
    line: int | None = None
    sheet: str = ""  # In a workbook that has several.

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Diagnostic:
    """One error or warning. `str()` gives `file:line: message`."""

    file: str
    line: int | None
    message: str
    severity: Severity = "error"

    def to_dict(self) -> dict[str, object]:
        return {"file": self.file, "line": self.line, "message": self.message}

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return printable(f"{Location(self.file, self.line)}: {label}{self.message}")


class InputError(Exception):
    """Bad input. `diagnostics` holds everything that was found, not just the first fault."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(diagnostic) for diagnostic in self.diagnostics)


class BadValueError(ValueError):
    """A value that cannot be used. The caller knows where it came from and reports it."""


class OverLimitError(BadValueError):
    """Too much work. The next item would most likely repeat it, so the run ends here."""


class FatalInputError(InputError):
    """An error that no `Log` carries on after."""


def _diagnostic(location: Location, message: str, severity: Severity) -> Diagnostic:
    sheet = f"in the sheet {quoted(location.sheet)}, " if location.sheet else ""
    return Diagnostic(location.file, location.line, sheet + message, severity)


def input_error(location: Location, message: str) -> InputError:
    """An error after which there is nothing more to look at."""
    return InputError([_diagnostic(location, message, "error")])


class Log:
    """Collects the diagnostics of one run, each once."""

    def __init__(self) -> None:
        self._entries: dict[Diagnostic, None] = {}
        self._listeners: list[list[Diagnostic]] = []
        self.count = 0  # With repeats.
        self.error_count = 0

    def error(self, location: Location, message: str) -> None:
        self._add(_diagnostic(location, message, "error"))

    def warn(self, location: Location, message: str) -> None:
        self._add(_diagnostic(location, message, "warning"))

    def catching(self, location: Location, subject: str = "") -> "_Catcher":
        """Record a fault raised in the block and carry on after it."""
        return _Catcher(self, location, subject)

    def record(
        self, error: BadValueError | InputError, location: Location, subject: str = ""
    ) -> None:
        if isinstance(error, BadValueError):
            self.error(location, f"{subject}: {error}" if subject else str(error))
            return
        self.extend(error.diagnostics)
        if isinstance(error, FatalInputError):
            raise FatalInputError(self.diagnostics) from None

    @contextmanager
    def listening(self) -> Iterator[list[Diagnostic]]:
        """All that is logged in the block, even if it was logged before."""
        self._listeners.append([])
        try:
            yield self._listeners[-1]
        finally:
            self._listeners.pop()

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self._add(diagnostic)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._entries, key=lambda entry: (entry.file, entry.line or 0)))

    def failure(self) -> InputError:
        return InputError(self.diagnostics)

    def raise_if_failed(self) -> None:
        if self.error_count:
            raise self.failure()

    def _add(self, diagnostic: Diagnostic) -> None:
        self._entries[diagnostic] = None
        self.count += 1
        for heard in self._listeners:
            heard.append(diagnostic)
        if diagnostic.severity == "error":
            self.error_count += 1


@frozen(slots=True, eq=False)
class _Catcher:
    """A `contextmanager` would be too slow to enter for every row of a table."""

    log: Log
    location: Location
    subject: str

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if not isinstance(error, (BadValueError, InputError)):
            return False
        self.log.record(error, self.location, self.subject)
        return True
