"""The manual has every command and option, and none that does not exist."""

import contextlib
import re

import click
import pytest

import punchboard
from docs.manual import (
    COMMANDS,
    PAGES,
    ROOT,
    examples_of,
    flags_in,
    flags_of,
    parse,
    prose_of,
    section_of,
    shell_lines_of,
    text_of,
    words_of,
)

FLAGS = {"-h", "--help", "--version"}.union(*map(flags_of, COMMANDS.values()))
OTHER_PROGRAMS = (
    "pip install ",
    "python3 run.py test",
    "python3 run.py lint",
    "python3 run.py bench",
    "python -m benchmarks",
)
PAGES_WITH_A_SHELL = [page for page in PAGES if shell_lines_of(page) and "tutorial" not in page]


@pytest.fixture(scope="module")
def bundled_names():
    return {name for game in punchboard.bundled() for name in (game.name, *game.layouts)}


def arguments_of(line):
    assert line.startswith(("punchboard ", "python3 run.py ")), f"no test runs {line}"
    return words_of(line.removeprefix("punchboard ").removeprefix("python3 run.py "))


@pytest.mark.parametrize("name", COMMANDS)
def test_a_commands_section_has_just_its_own_options(name):
    section = section_of("docs/commands.md", f"punchboard {name}")
    assert flags_in(section) == flags_of(COMMANDS[name])


def test_no_section_is_for_a_command_that_does_not_exist():
    headings = re.findall(r"^## `punchboard (\w+)", text_of("docs/commands.md"), re.MULTILINE)
    assert sorted(headings) == sorted(COMMANDS)


@pytest.mark.parametrize("page", PAGES)
def test_no_page_has_a_flag_that_does_not_exist(page):
    unknown = flags_in(text_of(page)) - FLAGS
    if page in ("docs/performance.md", "docs/architecture.md"):
        scripts = [ROOT / "run.py", *ROOT.glob("benchmarks/**/*.py")]
        unknown -= flags_in("".join(script.read_text(encoding="utf-8") for script in scripts))
    assert unknown == set()


@pytest.mark.parametrize("page", PAGES)
def test_commands_within_sentences_can_be_parsed(page):
    for line in re.findall(r"`punchboard ([a-z][^`>]*)", prose_of(page)):
        # A sentence may name a command without its argument.
        with contextlib.suppress(click.MissingParameter):
            parse(*words_of(line))


@pytest.mark.parametrize("page", PAGES_WITH_A_SHELL)
def test_shell_examples_run_or_if_slow_can_be_parsed(page, run, write, bundled_names):
    write("duel.yaml", examples_of("README.md")[0])
    write("cards.csv", "name\nElf")
    for line in shell_lines_of(page):
        if line.startswith(OTHER_PROGRAMS):
            continue
        words = arguments_of(line)
        parse(*words)
        if words[0] == "preview" or bundled_names.intersection(words):
            layouts = [word for word in words if re.fullmatch(r"[\w-]+/[\w-]+", word)]
            assert bundled_names.issuperset(layouts), line
        else:
            result = run(*words)
            assert (result.exit_code, result.stderr) == (0, ""), line
