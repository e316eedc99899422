"""The schema accepts what the loader does, and refuses the same typos."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import punchboard
from support.samples import EVERY_ELEMENT, GAME, LAYOUT

ROOT = Path(__file__).parents[2]


@pytest.fixture
def validator(run):
    def validator_from(*options):
        schema = json.loads(run("schema", *options).stdout)
        Draft7Validator.check_schema(schema)
        return Draft7Validator(schema)

    return validator_from


def test_the_kits_and_their_layouts_are_valid(validator):
    for pattern, options, sample in (
        ("components/*/game.yaml", (), EVERY_ELEMENT),
        ("layouts/*/*.yaml", ("--layout",), LAYOUT),
        ("examples/*/game.yaml", (), GAME),
    ):
        sources = [path.read_text(encoding="utf-8") for path in ROOT.glob(pattern)]
        assert sources
        checker = validator(*options)
        for source in (*sources, sample):
            checker.validate(yaml.safe_load(source))


@pytest.mark.parametrize("source", [GAME, EVERY_ELEMENT], ids=["game", "elements"])
def test_the_schema_and_the_loader_agree_on_every_misspelled_key(validator, write, source):
    checker, verdicts = validator(), []
    for key in re.finditer(r"\b\w+(?=: )", source):
        spoiled = f"{source[: key.end()]}q{source[key.end() :]}"
        try:
            is_loaded = bool(punchboard.build(write("game.yaml", spoiled)))
        except punchboard.InputError as error:
            # A style, face, field or colour that has lost its name is beyond what a schema can see.
            is_loaded = re.search("unknown (style|face|field|colour)", str(error)) is not None
        assert checker.is_valid(yaml.safe_load(spoiled)) == is_loaded, key.group()
        verdicts.append(is_loaded)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("card", "crad"),
        ("poker", "pokr"),
        ("center", "centre"),
        ("46, 8]", "46]"),
        ("true", "ture"),
    ],
)
def test_the_schema_refuses_a_bad_value(validator, right, wrong):
    assert not validator().is_valid(yaml.safe_load(GAME.replace(right, wrong)))
