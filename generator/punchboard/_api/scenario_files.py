"""The names and the text of generated layout files."""

import os
from collections.abc import Mapping
from pathlib import Path

from punchboard._api.drafting import Drafting, game_as_named_in
from punchboard._compose.layout_text import layout_text
from punchboard._core.diagnostics import Location, Log
from punchboard._core.files import display_path
from punchboard._solve.generation.batch import Found
from punchboard._solve.generation.run import Request, Run


def file_stem(name: str, players: int | None, request: Request) -> str:
    """Another request gives other names, so that batches can share a folder."""
    parts = (name, request.aim, players and f"{players}p", str(request.seed))
    return "-".join(part for part in parts if part)


def scenario_texts(
    run: Run, stem: Path, drafting: Drafting, players: int | None, request: Request
) -> dict[Path, str]:
    game = game_as_named_in(stem.parent, drafting.game)
    # A game's rules may have their own use for a label's key.
    taken = (*drafting.keys.settings, *drafting.keys.other_maps)
    texts = {}
    for number, found in enumerate(run.found, start=1):
        rating = found.scenario.rating
        labels = {"seed": found.seed, **(vars(rating) if rating else {})}
        labels = {key: value for key, value in labels.items() if key not in taken}
        draft = {**labels, **found.scenario.draft, "game": game}
        path = stem.with_name(f"{stem.name}-{number:02}.yaml")
        texts[path] = layout_text(draft, _recipe(found, number, players, request))
    return texts


def without_those_in_place(
    texts: Mapping[Path, str], overwrite: bool, log: Log
) -> dict[Path, bytes]:
    """The files to write. One that exists with other contents is an error, unless `overwrite`."""
    contents = {path: text.encode("utf-8") for path, text in texts.items()}
    contents = {path: data for path, data in contents.items() if not _holds(path, data)}
    for path in contents:
        if not overwrite and os.path.lexists(path):
            message = "this file exists; give another --seed or -o, or --overwrite to replace it"
            log.error(Location(display_path(path)), message)
    log.raise_if_failed()
    return contents


def _recipe(found: Found, number: int, players: int | None, request: Request) -> str:
    options = {"--seed": found.seed, "--players": players, "--difficulty": request.aim}
    typed = " ".join(f"{flag} {value}" for flag, value in options.items() if value is not None)
    place = "" if found.stands_alone else f", as number {number} of its batch"
    return f"Made by punchboard generate with {typed}{place}"


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except (OSError, ValueError):
        return False
