"""From a game to a PDF."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from punchboard._api.games import Game, PathLike, read_definition
from punchboard._api.selection import select
from punchboard._api.settings import print_settings
from punchboard._core.diagnostics import Diagnostic, Log
from punchboard._core.files import write_whole
from punchboard._core.progress import Progress
from punchboard._impose.settings import USUAL_GUTTER, USUAL_MARGIN
from punchboard._model.record import Removal


@dataclass(frozen=True)
class BuildResult:
    files: tuple[Path, ...]
    pages: int
    pieces: Mapping[str, int]  # Copies printed, by component name.
    warnings: tuple[Diagnostic, ...]
    advice: str  # The printer settings to use.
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
    progress: Callable[[float], None] | None = None,
) -> BuildResult:
    """Write the game's PDF into the folder `output`, by default `output/<game>`.

    The options are those of `punchboard build`, with lengths in millimetres. With `strict`, a
    build that has warnings is not recorded as printed. `progress` is called with the share of the
    work that is done. Raises `InputError`, and writes nothing, if anything is at fault.
    """
    from punchboard._api.printing import Press, copies_by_component, sides_needed, without_backs
    from punchboard._api.reprints import plan_run

    log = Log()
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
    definition = read_definition(game, log)
    selection = select(definition, [only] if isinstance(only, str) else list(only), log)
    press = Press(definition, log, Progress(progress))
    designs = press.draw(selection, low_ink)
    if settings.sides == "fronts":
        designs = [without_backs(design) for design in designs]

    folder = Path("output", definition.short_name) if output is None else Path(output)
    run = plan_run(designs, selection, folder, definition.short_name, changed, log)
    if not run.designs and run.removals is None and not log.error_count:
        log.error(definition.location, "there is nothing to print: no item has a count above 0")
    settings = sides_needed(settings, run.designs, is_chosen=sides is not None)

    files: dict[Path, bytes] = {}
    pages, pieces = 0, copies_by_component(run.designs)
    if run.designs:
        has_cover = cover and definition.cover and run.removals is None
        files[run.pdf_path], pages = press.print(run.designs, settings, has_cover)
    if run.removals is None:
        pieces = {each.name: pieces.get(each.name, 0) for each in selection.components(definition)}
    log.raise_if_failed()
    is_rejected = strict and log.diagnostics
    write_whole(files if is_rejected else {**files, run.record_path: run.record})
    return BuildResult(tuple(files), pages, pieces, log.diagnostics, settings.advice, run.removals)
