"""`punchboard build`."""

import click

from punchboard._api import building
from punchboard._cli.console import Status, complain, json_option, print_json
from punchboard._core.diagnostics import BadValueError
from punchboard._core.units import parse_length
from punchboard._core.words import counted, printable
from punchboard._impose.settings import PAPERS, SIDES


def _parse_offset(_ctx: click.Context, _param: click.Parameter, text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise click.BadParameter("write two lengths, right and down, as 1.5,-2")
    try:
        return (parse_length(parts[0]), parse_length(parts[1]))
    except BadValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("game")
@click.option("-o", "--output", metavar="DIR", help="Folder for the PDF.  [default: output/GAME]")
@click.option(
    "--paper", default="a4", show_default=True, metavar="SIZE", help=f"{', '.join(PAPERS)} or WxH."
)
@click.option(
    "--sides",
    metavar="HOW",
    help=f"{', '.join(SIDES)}.  [default: duplex if any piece has a back]",
)
@click.option(
    "--back-offset",
    default="0,0",
    metavar="X,Y",
    callback=_parse_offset,
    help="Move the backs right and down, in millimetres.",
)
@click.option(
    "--pack",
    type=click.Choice(["straight"]),
    expose_value=False,
    help="How pieces lie on a sheet: in a grid.",
)
@click.option("--format", type=click.Choice(["pdf"]), expose_value=False, help="The file format.")
@click.option("--only", multiple=True, metavar="COMPONENT", help="Print just this. Repeatable.")
@click.option("--no-cover", is_flag=True, help="Leave out the cover page.")
@click.option("--strict", is_flag=True, help="Exit with status 1 if there is a warning.")
@json_option
@click.pass_context
def build(
    ctx: click.Context,
    game: str,
    output: str | None,
    paper: str,
    sides: str | None,
    back_offset: tuple[float, float],
    only: tuple[str, ...],
    no_cover: bool,
    strict: bool,
    as_json: bool,
) -> None:
    """Print a game's components to a PDF.

    GAME is a YAML file, a folder that holds game.yaml, or a bundled name such as fuji.
    """
    result = building.build(
        game,
        output,
        paper=paper,
        sides=sides,
        back_offset=back_offset,
        only=only,
        cover=not no_cover,
    )
    complain(result.warnings)
    if as_json:
        print_json(result.to_dict())
    else:
        pieces = counted(sum(result.pieces.values()), "piece")
        click.echo(printable(f"{result.files[0]}: {pieces} on {counted(result.pages, 'page')}"))
        click.echo(result.advice)
    if strict and result.warnings:
        ctx.exit(Status.REFUTED)
