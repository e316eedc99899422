"""`punchboard schema`."""

import json

import click

from punchboard._api.schemas import json_schema


@click.command()
@click.option("--layout", is_flag=True, help="Describe a layout file, not a game file.")
def schema(layout: bool) -> None:
    """Print a JSON Schema, with which an editor completes and checks keys."""
    click.echo(json.dumps(json_schema(of_layout=layout), indent=2))
