"""From a game to a PDF."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard._api.games import Game, PathLike, read_definition
from punchboard._core.diagnostics import Diagnostic, Location, Log
from punchboard._core.files import write_whole
from punchboard._core.words import unknown
from punchboard._impose.settings import MARGIN, PAPERS, SIDES, PrintSettings, parse_paper
from punchboard._model import game as model
from punchboard._model import values

_MOST_PIECES = 50_000


@dataclass(frozen=True)
class BuildResult:
    files: tuple[Path, ...]
    pages: int
    pieces: Mapping[str, int]  # Copies printed, by component name.
    warnings: tuple[Diagnostic, ...]
    advice: str  # The printer settings to use.

    def to_dict(self) -> dict[str, object]:
        """What `punchboard build --json` prints."""
        return {
            "files": [str(path) for path in self.files],
            "pages": self.pages,
            "pieces": dict(self.pieces),
            "warnings": [warning.to_dict() for warning in self.warnings],
        }


def build(
    game: PathLike | Game,
    output: PathLike | None = None,
    *,
    paper: str = "a4",
    sides: str | None = None,
    back_offset: tuple[float, float] = (0, 0),
    only: Iterable[str] = (),
    cover: bool = True,
) -> BuildResult:
    """Write the game's PDF into the folder `output`, by default `output/<game>`.

    `sides` is by default `duplex` if any piece has a back, else `fronts`. `only` names the
    components to print. `cover=False` leaves out the cover page of a game that has one.
    Raises `InputError`, and writes nothing, if anything is at fault.
    """
    from punchboard._api.printing import print_to_pdf

    log = Log()
    settings = _settings(paper, sides, back_offset, log)
    definition = read_definition(game, log)
    components = _chosen_components(
        definition, [only] if isinstance(only, str) else list(only), log
    )
    if sides is None and not any(component.back for component in components):
        settings = replace(settings, sides="fronts")

    pdf, pages = print_to_pdf(definition, components, settings, cover and definition.cover, log)
    folder = Path("output", definition.short_name) if output is None else Path(output)
    path = folder / f"{definition.short_name}.pdf"
    write_whole(path, pdf)
    pieces = {component.name: component.copies for component in components}
    return BuildResult((path,), pages, pieces, log.diagnostics, settings.advice)


def _settings(
    paper: str, sides: str | None, back_offset: tuple[float, float], log: Log
) -> PrintSettings:
    """Settings at fault are logged and replaced, so that the game's own errors show too."""
    size, chosen_sides = PAPERS["a4"], "duplex"
    with log.catching(Location("--paper")):
        size = parse_paper(paper)
    with log.catching(Location("--sides")):
        chosen_sides = values.choice("value", SIDES)(sides or chosen_sides)
    if not all(abs(shift) <= MARGIN for shift in back_offset):
        message = f"more than {MARGIN:g} mm could push backs off the sheet"
        log.error(Location("--back-offset"), message)
    return PrintSettings(size, chosen_sides, back_offset)


def _chosen_components(game: model.Game, only: Sequence[str], log: Log) -> list[model.Component]:
    is_whole = not log.error_count
    for name in only:
        if name not in game.components and is_whole:
            log.error(Location("--only"), unknown("component", name, game.components))
    chosen = [each for each in game.components.values() if not only or each.name in only]

    total = sum(component.copies for component in chosen)
    if total == 0 and not log.error_count:
        log.error(game.location, "there is nothing to print: no item has a count above 0")
    if total > _MOST_PIECES:
        log.error(game.location, f"{total:,} pieces is beyond the limit of {_MOST_PIECES:,}")
        raise log.failure()
    return chosen
