"""A copy of a kit stands alone, and every new file names a schema that accepts it."""

import json
import re
import shutil
import stat
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import punchboard
from punchboard._load import lookup

ROOT = Path(__file__).parents[2]
KITS = sorted(folder.name for folder in (ROOT / "components").iterdir())
FIRST_LINE = re.compile(r"# yaml-language-server: \$schema=(.*)\n")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def as_bundled(text, kit):
    """With the changes that a copy should have taken back."""
    text = FIRST_LINE.sub("", text).replace("game: ../game.yaml", f"game: {kit}")
    return re.sub(r"layouts/([\w-]+)\.yaml", rf"{kit}/\1", text)


@pytest.mark.parametrize("kit", KITS)
def test_a_copy_differs_only_in_its_title_and_in_what_it_points_at(run, kit):
    assert run("new", "mine", "--from", kit).stderr == ""
    originals = files_in(ROOT / "components" / kit)
    for file, data in files_in(ROOT / "layouts" / kit).items():
        originals[f"layouts/{file}"] = data
    originals["game.yaml"] = re.sub(b"\nname: .*", b'\nname: "mine"', originals["game.yaml"])

    copies = files_in(Path("mine"))
    assert copies.keys() == {*originals, "punchboard.schema.json", "layout.schema.json"}
    for file, original in originals.items():
        if not file.endswith(".yaml"):
            assert copies[file] == original
            continue
        text = copies[file].decode("utf-8")
        assert as_bundled(text, kit) == original.decode("utf-8")
        assert not re.search(f"{kit}/|game: {kit}", text)
        is_list_of_items = re.search("(?m)^- ", text) is not None
        assert bool(FIRST_LINE.match(text)) != is_list_of_items


def test_an_edit_to_a_copy_reaches_its_cards_and_its_verdicts(run):
    run("new", "fuji", "--from", "fuji")
    assert punchboard.check("fuji/layouts/ridge.yaml").verdict == "playable"
    for file in (Path("fuji/game.yaml"), *Path("fuji/layouts").iterdir()):
        text = file.read_text(encoding="utf-8")
        file.write_text(re.sub(r"\bR\b", "Q", text), encoding="utf-8")
    assert punchboard.build("fuji", only=["scenarios/ridge"], cover=False).warnings == ()

    table = Path("fuji/landscape.csv")
    table.write_bytes(b"\n".join(table.read_bytes().splitlines()[:4]))
    problems = punchboard.check("fuji/layouts/ridge.yaml").problems
    assert "inventory" in [problem.code for problem in problems]


def test_a_copy_of_read_only_files_can_be_edited(run, monkeypatch):
    for part in ("components", "layouts"):
        shutil.copytree(ROOT / part, Path("installed", part))
    installed = Path("installed").absolute()
    (installed / "components/fuji/game.yaml").chmod(stat.S_IREAD)
    monkeypatch.setattr(lookup, "bundled_root", lambda: installed)
    run("new", "mine", "--from", "fuji")
    assert Path("mine/game.yaml").stat().st_mode & stat.S_IWRITE


@pytest.mark.parametrize("options", [(), ("--from", "fuji")], ids=["starter", "fuji"])
def test_each_file_is_valid_under_the_schema_that_it_names(run, options):
    run("new", "mine", *options)
    files = list(Path("mine").rglob("*.yaml"))
    assert len(files) >= 4
    for file in files:
        text = file.read_text(encoding="utf-8")
        schema = file.parent / FIRST_LINE.match(text)[1]
        validator = Draft7Validator(json.loads(schema.read_bytes()))
        validator.validate(yaml.load(text, LOADER))
        assert not validator.is_valid({"game": "fuji", "mistyped": 1})
