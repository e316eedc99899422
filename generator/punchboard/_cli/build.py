"""`punchboard build`."""

import os
from collections.abc import Iterator
from typing import Any

import click

from punchboard._api import building
from punchboard._api.building import BuildResult
from punchboard._cli.console import Status, complain, folder_note, json_option, print_json, say
from punchboard._cli.options import length_option, sheet_options
from punchboard._cli.progress_bar import progress_bar
from punchboard._core.words import counted, item_name
from punchboard._export.options import FORMATS, USUAL_DPI

_REASONS = {
    "changed": "replaced by the new print",
    "fewer": "fewer are needed",
    "removed": "no longer in the game",
}


@click.command()
@click.argument("game")
@click.option("-o", "--output", metavar="DIR", help="Folder for the files.  [default: output/GAME]")
@sheet_options
@click.option(
    "--format", default="pdf", show_default=True, metavar="KIND", help=f"{', '.join(FORMATS)}."
)
@click.option("--per", metavar="UNIT", help="An SVG or PNG for each piece (default) or sheet.")
@click.option("--dpi", type=float, metavar="N", help=f"Of images.  [default: {USUAL_DPI}]")
@length_option("--bleed", None, "How far each piece's image runs past its cut.")
@click.option("--cut-lines", is_flag=True, help="Give each sheet a layer for a cutting machine.")
@click.option("--host", metavar="URL", help="Where Tabletop Simulator will find the images.")
@click.option("--layout", metavar="LAYOUT", help="Lay this out on Tabletop Simulator's table.")
@click.option(
    "--only", multiple=True, metavar="COMPONENT[/ITEM]", help="Print just this. Repeatable."
)
@click.option("--changed", is_flag=True, help="Print just what changed since the last build.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is a warning.")
@json_option
@click.pass_context
def build(
    ctx: click.Context, /, game: str, no_cover: bool, strict: bool, as_json: bool, **options: Any
) -> None:
    """Print a game's components to a PDF, or export them.

    GAME is a YAML file, a folder that holds game.yaml, a bundled name such as fuji, or just a
    table of cards: CSV, TSV, XLSX or ODS.
    """
    with progress_bar("Building") as progress:
        result = building.build(
            game, cover=not no_cover, strict=strict, progress=progress, **options
        )
    complain(result.warnings)
    if as_json:
        print_json(result.to_dict())
    else:
        is_pdf = all(file.suffix == ".pdf" for file in result.files)
        say(_summary(result, options["changed"]) if is_pdf else _export_summary(result))
        if result.files:
            say(folder_note(options["output"]))
    if strict and result.warnings:
        ctx.exit(Status.REFUTED)


def _export_summary(result: BuildResult) -> Iterator[str]:
    folder = os.path.commonpath([file.parent for file in result.files]) or "."
    pieces = counted(sum(result.pieces.values()), "piece")
    yield f"{folder}: {pieces} in {counted(len(result.files), 'file')}"
    yield from result.advice.splitlines()


def _summary(result: BuildResult, only_changes: bool) -> Iterator[str]:
    if only_changes and result.remove is None:
        yield "This folder has no record of an earlier build, so every piece is new."
    if result.files:
        pieces = counted(sum(result.pieces.values()), "piece")
        yield f"{result.files[0]}: {pieces} on {counted(result.pages, 'page')}"
        yield result.advice
    else:
        yield "There is nothing new to print." if result.remove else "Nothing has changed."
    if result.remove:
        yield "Take out of the box:"
        for each in result.remove:
            name = item_name(each.component, each.item)
            reading = f', reading "{each.words}"' if each.words not in ("", each.item) else ""
            yield f"  {each.copies} × {name} ({_REASONS[each.reason]}){reading}"
