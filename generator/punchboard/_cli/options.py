"""Options that the commands which print share."""

from collections.abc import Callable
from typing import TypeVar

import click

from punchboard._core.diagnostics import BadValueError
from punchboard._core.units import parse_length
from punchboard._impose.settings import PAPERS, SIDES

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
