"""`punchboard icons`."""

import click

from punchboard._cli.console import json_option, print_json
from punchboard._core.words import did_you_mean, printable, quoted


@click.command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--picture", metavar="FILE", help="Draw them too, as .svg, .png or .pdf.")
@json_option
def icons(words: tuple[str, ...], picture: str | None, as_json: bool) -> None:
    """List the built-in icons whose names hold every WORD."""
    from punchboard._api.icon_search import nearest_word, save_icon_picture
    from punchboard._assets.icons import icons_matching

    names = icons_matching(words)
    if names and picture is not None:
        save_icon_picture(names, picture)
    if as_json:
        print_json({"icons": names})
    elif names:
        click.echo("\n".join(names))
    if not names:
        near = nearest_word(words)
        hint = did_you_mean(near) if near else "try fewer words, or another"
        click.echo(printable(f"no icon's name holds {quoted(' '.join(words))}; {hint}"), err=True)
