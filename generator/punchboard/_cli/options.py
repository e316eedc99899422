"""Options that the commands which print share."""

from collections.abc import Callable
from typing import TypeVar

import click

from punchboard._core.diagnostics import BadValueError
from punchboard._core.units import parse_length
from punchboard._impose.settings import MARKS, PAPERS, SIDES, USUAL_GUTTER, USUAL_MARGIN

Command = TypeVar("Command", bound=Callable[..., None])


def _length(text: str) -> float:
    try:
        return parse_length(text)
    except BadValueError as error:
        raise click.BadParameter(str(error)) from None


def _offset(text: str) -> tuple[float, float]:
    parts = text.split(",")
    if len(parts) != 2:
        raise click.BadParameter("write two lengths, right and down, as 1.5,-2")
    return (_length(parts[0]), _length(parts[1]))


def length_option(flag: str, default: float | None, meaning: str) -> Callable[[Command], Command]:
    return click.option(
        flag,
        default=None if default is None else f"{default:g}",
        show_default=True,
        metavar="MM",
        callback=lambda _ctx, _param, text: None if text is None else _length(text),
        help=meaning,
    )


paper_option = click.option(
    "--paper", default="a4", show_default=True, metavar="SIZE", help=f"{', '.join(PAPERS)} or WxH."
)
sides_option = click.option(
    "--sides",
    metavar="HOW",
    help=f"{', '.join(SIDES)}.  [default: duplex if any piece has a back]",
)
back_offset_option = click.option(
    "--back-offset",
    default="0,0",
    metavar="X,Y",
    callback=lambda _ctx, _param, text: _offset(text),
    help="Move the backs right and down, in millimetres.",
)
_SHEET_OPTIONS = (
    paper_option,
    sides_option,
    back_offset_option,
    length_option("--margin", USUAL_MARGIN, "Blank paper at each edge."),
    length_option("--gutter", USUAL_GUTTER, "Blank paper on each side of a fold."),
    click.option(
        "--pack",
        default="straight",
        show_default=True,
        metavar="HOW",
        help="straight keeps every cut on a ruler; tight nests hexes and circles.",
    ),
    click.option(
        "--marks", default="outer", show_default=True, metavar="KIND", help=f"{', '.join(MARKS)}."
    ),
    click.option("--low-ink", is_flag=True, help="Print as black line art."),
    click.option("--no-cover", is_flag=True, help="Leave out the cover page."),
)


def sheet_options(command: Command) -> Command:
    """All that decides how a game's sheets look."""
    for option in reversed(_SHEET_OPTIONS):
        command = option(command)
    return command
