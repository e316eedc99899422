"""`punchboard calibrate`."""

import click

from punchboard._api import calibrating
from punchboard._cli.console import folder_note, json_option, print_json, say
from punchboard._cli.options import back_offset_option, paper_option


@click.command()
@click.option(
    "-o", "--output", metavar="DIR", help="Folder for the PDF.  [default: output/calibration]"
)
@paper_option
@click.option(
    "--sides", default="duplex", show_default=True, metavar="HOW", help="duplex or duplex-short."
)
@back_offset_option
@json_option
def calibrate(
    output: str | None, paper: str, sides: str, back_offset: tuple[float, float], as_json: bool
) -> None:
    """Print a sheet that shows your printer's offset, scale and margin."""
    result = calibrating.calibrate(output, paper=paper, sides=sides, back_offset=back_offset)
    if as_json:
        print_json(result.to_dict())
    else:
        say([f"{result.files[0]}: one sheet, which says how to read it", result.advice])
        say(folder_note(output))
