"""A game's layouts, each judged again whenever its verdict may have changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from punchboard._core.diagnostics import Diagnostic
from punchboard._core.files import display_path
from punchboard._core.sources import Sources
from punchboard._preview.judge import Judge
from punchboard._preview.stage import Section
from punchboard._preview.verdicts import Ruling

# A search that is out of date is worth a new process after this long.
_PATIENCE = 1.5


@dataclass
class _Entry:
    latest: Ruling | None = None
    last_good: Ruling | None = None
    is_due: bool = True

    @property
    def status(self) -> str:
        if self.is_due or self.latest is None:
            return "checking"
        return "error" if self.latest.errors else str(self.latest.record["verdict"])


class Layouts:
    def __init__(self) -> None:
        self._entries: dict[Path, _Entry] = {}
        self._judge: Judge | None = None
        self._is_case_stale = False  # Whether files have changed under the judge.

    @property
    def sources(self) -> list[Sources]:
        """Of the verdicts that stand."""
        standing = (entry.latest for entry in self._entries.values() if not entry.is_due)
        return [ruling.sources for ruling in standing if ruling]

    @property
    def errors(self) -> list[Diagnostic]:
        rulings = (entry.latest for entry in self._entries.values() if not entry.is_due)
        return [error for ruling in rulings if ruling for error in ruling.errors]

    def start_over(self, paths: Sequence[Path]) -> None:
        """The game has changed."""
        self._entries = {path: self._entries.get(path, _Entry()) for path in paths}
        for entry in self._entries.values():
            entry.is_due = True
        self._is_case_stale = True

    def withdraw(self, stale: Sequence[Sources]) -> None:
        """Those verdicts fall that rest on any of these."""
        for entry in self._entries.values():
            entry.is_due |= entry.latest is not None and entry.latest.sources in stale

    def step(self) -> bool:
        """Takes a verdict if one is ready, and says so. It never waits."""
        has_news = self._take_answer()
        if self._judge is not None and self._needs_replacing(self._judge):
            self.close()
        due = next((path for path, entry in self._entries.items() if entry.is_due), None)
        if due is not None and (self._judge is None or self._judge.layout is None):
            self._judge = self._judge or Judge()
            self._judge.ask(due)
            self._is_case_stale = False
        return has_news

    def section(self) -> Section:
        records = []
        pictures: dict[str, bytes] = {}
        for path, entry in self._entries.items():
            shown = entry.last_good or Ruling(Sources(), {"name": path.stem})
            records.append({**shown.record, "file": display_path(path), "status": entry.status})
            pictures |= shown.pictures
        return Section(records, pictures)

    def close(self) -> None:
        if self._judge is not None:
            self._judge.close()
            self._judge = None

    def _needs_replacing(self, judge: Judge) -> bool:
        if judge.layout is None:
            return not judge.is_alive
        return (self._is_case_stale or judge.is_layout_edited) and judge.seconds_busy > _PATIENCE

    def _take_answer(self) -> bool:
        answer = self._judge and self._judge.answer()
        if not answer or self._is_case_stale:
            return False
        path, ruling = answer
        entry = self._entries[path]
        entry.latest, entry.is_due = ruling, False
        entry.last_good = entry.last_good if ruling.errors else ruling
        return True
