"""Most of a short command's time is importing, so each loads only what it runs."""

import gc

import pytest

import punchboard
from support.processes import modules_of

DECK = """
components:
  cards:
    items: [{name: Spark, cost: 1}]
    front: [{text: "{{ name }}"}, {text: "Cost {{ cost }}", valign: bottom}]
"""


def test_help_imports_no_command():
    modules = modules_of("--help")
    assert "yaml" not in modules
    assert [name for name in modules if name.startswith("punchboard.")] == [
        "punchboard._cli",
        "punchboard._cli.main",
    ]


def test_a_plain_build_imports_no_jinja_and_no_solver(write):
    modules = modules_of("build", str(write("game.yaml", DECK)))
    unwanted = ("jinja2", "openpyxl", "clingo", "punchboard._solve", "punchboard._games")
    assert [name for name in modules if name.startswith(unwanted)] == []


def test_every_command_that_help_lists_has_help_of_its_own(run):
    listed = run("--help").stdout.partition("Commands:")[2].strip().splitlines()
    names = [line.split()[0] for line in listed]
    assert len(names) == 10
    for name in names:
        assert f" {name} [OPTIONS]" in run(name, "--help").stdout


def test_every_public_name_can_be_found():
    assert [getattr(punchboard, name).__name__ for name in punchboard.__all__] == punchboard.__all__
    assert set(punchboard.__all__) <= set(dir(punchboard))
    with pytest.raises(AttributeError, match="no attribute 'biuld'"):
        _ = punchboard.biuld


def test_a_build_leaves_garbage_collection_as_it_was(write):
    before = gc.get_threshold(), gc.get_freeze_count()
    punchboard.build(write("game.yaml", DECK))
    assert (gc.get_threshold(), gc.get_freeze_count()) == before
