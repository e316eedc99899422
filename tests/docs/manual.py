"""The manual's pages, taken apart."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

import click

from punchboard._cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
_CONTEXT = click.Context(main)
COMMANDS = {name: main.get_command(_CONTEXT, name) for name in main.list_commands(_CONTEXT)}

_FENCED = re.compile(r"^ *```(\w*).*\n((?:.*\n)*?) *```$", re.MULTILINE)


class Block(NamedTuple):
    language: str
    text: str
    lead: str  # The paragraph before it.


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def prose_of(page):
    return _FENCED.sub("", text_of(page))


def blocks_of(page):
    text = text_of(page)
    return [
        Block(match[1], match[2], lead=text[: match.start()].rstrip().rpartition("\n\n")[2])
        for match in _FENCED.finditer(text)
    ]


def examples_of(page):
    """The text of every block that is not for a shell."""
    return [block.text for block in blocks_of(page) if block.language != "sh"]


def shell_lines_of(page):
    blocks = [block for block in blocks_of(page) if block.language == "sh"]
    return [line for block in blocks for line in block.text.splitlines()]


def section_of(page, name):
    """What stands under the heading that starts with `name` as code, up to the next heading."""
    (section,) = re.findall(rf"^#+ `{name}[` ].*\n((?:(?!#).*\n)*)", prose_of(page), re.MULTILINE)
    return section


def words_of(line):
    return shlex.split(line, comments=True)


def flags_of(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def flags_in(text):
    return set(re.findall(r"(?<![\w#-])--[a-z][a-z-]*|(?<=`)-[a-z](?=[` ])", text))


def parse(name, *words):
    """A command's values. It raises what click does for words that the command would refuse."""
    return COMMANDS[name].make_context(name, list(words)).params
