"""From a game to a PDF, or to images."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from punchboard._api.export_settings import export_options, warn_of_idle_options
from punchboard._api.games import Game, PathLike, read_definition
from punchboard._api.selection import Selection, select
from punchboard._api.settings import print_settings
from punchboard._api.shares import second_share_begun
from punchboard._core.diagnostics import Diagnostic, Log
from punchboard._core.files import write_whole
from punchboard._core.garbage import collecting_rarely
from punchboard._core.progress import Progress
from punchboard._export.options import ExportOptions
from punchboard._impose.settings import USUAL_GUTTER, USUAL_MARGIN, PrintSettings
from punchboard._model import game as model
from punchboard._model.piece import Design, copies_by_component
from punchboard._model.record import Removal

if TYPE_CHECKING:
    from punchboard._api.printing import Press


@dataclass(frozen=True)
class BuildResult:
    files: tuple[Path, ...]
    pages: int
    pieces: Mapping[str, int]  # Copies printed, by component name.
    warnings: tuple[Diagnostic, ...]
    advice: str  # The printer settings to use, or what to do with an export.
    remove: tuple[Removal, ...] | None = None  # None unless compared with an earlier build.

    def to_dict(self) -> dict[str, object]:
        """What `punchboard build --json` prints."""
        record: dict[str, object] = {
            "files": [str(path) for path in self.files],
            "pages": self.pages,
            "pieces": dict(self.pieces),
            "warnings": [warning.to_dict() for warning in self.warnings],
        }
        if self.remove is not None:
            record["remove"] = [removal.to_dict() for removal in self.remove]
        return record


def build(
    game: PathLike | Game,
    output: PathLike | None = None,
    *,
    paper: str = "a4",
    sides: str | None = None,
    back_offset: tuple[float, float] = (0, 0),
    margin: float = USUAL_MARGIN,
    gutter: float = USUAL_GUTTER,
    pack: str = "straight",
    marks: str = "outer",
    only: Iterable[str] = (),
    changed: bool = False,
    low_ink: bool = False,
    cover: bool = True,
    strict: bool = False,
    format: str = "pdf",
    per: str | None = None,
    dpi: float | None = None,
    bleed: float | None = None,
    cut_lines: bool = False,
    host: str | None = None,
    layout: PathLike | None = None,
    progress: Callable[[float], None] | None = None,
) -> BuildResult:
    """Write the game's PDF, or its files in another `format`, into the folder `output`.

    The options are those of `punchboard build`, with lengths in millimetres. With `strict`, a
    build that has warnings is not recorded as printed. `progress` is called with the share of the
    work that is done. Raises `InputError`, and writes nothing, if anything is at fault.
    """
    log = Log()
    options = export_options(
        log,
        format=format,
        per=per,
        dpi=dpi,
        bleed=bleed,
        cut_lines=cut_lines,
        host=host,
        has_layout=layout is not None,
        changed=changed,
    )
    settings = print_settings(
        log,
        paper=paper,
        sides=sides,
        back_offset=back_offset,
        margin=margin,
        gutter=gutter,
        pack=pack,
        marks=marks,
    )
    warn_of_idle_options(options, settings, log)
    with collecting_rarely():
        definition = read_definition(game, log)
        selection = select(definition, [only] if isinstance(only, str) else list(only), log)
        # A reprint, low ink and the exports all read the faces once they are drawn.
        may_share = options.format == "pdf" and not changed and not low_ink
        to_share = selection.narrowed(definition) if may_share else []
        with second_share_begun(definition, to_share, settings.has_backs) as work:
            # Only now, so that both processes load their libraries at the same time.
            from punchboard._api.printing import Press, with_printed_sides

            press = Press(definition, log, Progress(progress))
            drawn = press.draw_shared(selection, work) if work else press.draw(selection, low_ink)
        designs = with_printed_sides(drawn, settings)

        folder = _usual_folder(definition, options) if output is None else Path(output)
        are_sides_chosen = sides is not None
        job = _Job(definition, selection, press, designs, settings, are_sides_chosen, cover, folder)
        if options.format == "pdf":
            return job.print(changed, strict, log)
    return job.export(options, layout, log)


def _usual_folder(game: model.Game, options: ExportOptions) -> Path:
    folder = Path("output", game.short_name)
    return folder if options.format == "pdf" else folder / options.format


class _Job(NamedTuple):
    """A build whose faces are drawn."""

    game: model.Game
    selection: Selection
    press: "Press"
    designs: Sequence[Design]
    settings: PrintSettings
    are_sides_chosen: bool
    wants_cover: bool
    folder: Path

    def print(self, changed: bool, strict: bool, log: Log) -> BuildResult:
        from punchboard._api.printing import sides_needed
        from punchboard._api.reprints import plan_run

        name = self.game.short_name
        run = plan_run(self.designs, self.selection, self.folder, name, changed, log)
        if run.removals is None:
            require_pieces(self.game, run.designs, log)
        settings = sides_needed(self.settings, run.designs, self.are_sides_chosen)

        files: dict[Path, bytes] = {}
        pages, pieces = 0, copies_by_component(run.designs)
        if run.designs:
            has_cover = self.wants_cover and self.game.cover and run.removals is None
            files[run.pdf_path], pages = self.press.print(run.designs, settings, has_cover)
        if run.removals is None:
            pieces = self._with_zeros(pieces)
        log.raise_if_failed()
        is_rejected = strict and log.diagnostics
        write_whole((files if is_rejected else {**files, run.record_path: run.record}).items())
        return BuildResult(
            tuple(files), pages, pieces, log.diagnostics, settings.advice, run.removals
        )

    def export(self, options: ExportOptions, layout: PathLike | None, log: Log) -> BuildResult:
        from punchboard._api.exporting import export, layout_to_lay
        from punchboard._api.printing import sides_needed
        from punchboard._export.order import Order

        require_pieces(self.game, self.designs, log)
        order = Order(
            game=self.game,
            designs=self.designs,
            options=options,
            layout=None if layout is None else layout_to_lay(os.fspath(layout), self.game, log),
            folder=self.folder,
            credits=" ".join(self.press.credits),
            log=log,
            progress=self.press.painting,
        )
        settings = sides_needed(self.settings, self.designs, self.are_sides_chosen)
        has_cover = self.wants_cover and self.game.cover
        files, made = export(order, self.selection, self.press, settings, has_cover)
        pieces = self._with_zeros(made.pieces)
        return BuildResult(files, made.pages, pieces, log.diagnostics, made.advice)

    def _with_zeros(self, pieces: Mapping[str, int]) -> dict[str, int]:
        components = self.selection.components(self.game)
        return {each.name: pieces.get(each.name, 0) for each in components}


def require_pieces(game: model.Game, designs: Sequence[Design], log: Log) -> None:
    if not designs and not log.error_count:
        log.error(game.location, "there is nothing to print: no item has a count above 0")
