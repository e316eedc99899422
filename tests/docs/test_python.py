"""The Python page has every public name, argument, default and field, and no others."""

import ast
import dataclasses
import inspect
import re

import pytest

import punchboard
from docs.manual import section_of, text_of

PAGE = "docs/python.md"
PUBLIC = {name: getattr(punchboard, name) for name in punchboard.__all__}
FUNCTIONS = [name for name, value in PUBLIC.items() if inspect.isfunction(value)]
RESULTS = [name for name in PUBLIC if name not in (*FUNCTIONS, "InputError")]


def second_cells(name):
    """The second cell of a section's table, by each name in the first."""
    rows = re.findall(r"^\| (`.*?) \|(.*?)\|", section_of(PAGE, name), re.MULTILINE)
    return {key: cell.strip(" `") for keys, cell in rows for key in re.findall(r"\w+", keys)}


def test_there_is_a_section_for_each_public_name():
    assert sorted(re.findall(r"^### `(\w+)`", text_of(PAGE), re.MULTILINE)) == sorted(PUBLIC)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_functions_arguments_and_defaults(name):
    parameters = inspect.signature(PUBLIC[name]).parameters.values()
    (call,) = re.findall(rf"`{name}\((.*?)\)`", section_of(PAGE, name))
    positional = [each.name for each in parameters if each.kind is not each.KEYWORD_ONLY]
    assert re.findall(r"\b[a-z_]+", call) == positional

    defaults = dict.fromkeys(positional, inspect.Parameter.empty)
    for argument, cell in second_cells(name).items():
        defaults[argument] = ast.literal_eval(cell) if cell else inspect.Parameter.empty
    assert defaults == {each.name: each.default for each in parameters}


@pytest.mark.parametrize("name", RESULTS)
def test_a_results_fields_and_methods(name):
    members = set(dir(PUBLIC[name]))
    if dataclasses.is_dataclass(PUBLIC[name]):
        members |= {field.name for field in dataclasses.fields(PUBLIC[name])}
    assert set(second_cells(name)) == {each for each in members if not each.startswith("_")}


def test_an_errors_fields():
    section = section_of(PAGE, "InputError")
    assert [name for name in vars(punchboard.InputError([])) if f"`{name}`" not in section] == []
