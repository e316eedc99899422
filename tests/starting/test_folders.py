"""`new` never overwrites anything, and leaves nothing behind when it fails."""

import json
import os
from pathlib import Path

import pytest

from punchboard._api.starting import new_game


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_json_lists_just_the_files_that_it_made(run, write):
    kept = write("isle/.gitignore", "output")
    record = json.loads(run("new", "isle", "--json").stdout)
    on_disk = {str(path) for path, data in everything().items() if data}
    assert (set(record["files"]), record["warnings"]) == (on_disk - {str(kept)}, [])
    assert kept.read_text(encoding="utf-8") == "output"


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("full", "not empty"),
        (".", "not empty"),
        ("missing/../full", "not empty"),
        ("full/notes", "is a file"),
        ("full/notes/isle", "is a file"),
        (" ", "give the game a name"),
        ("a\nb", "line break"),
        ("x" * 81, "too long"),
        ("龍" * 70, "too long"),
        ("x" * 300 + "/isle", "cannot"),
        ("Aux.old", "on Windows"),
        ("isle.yaml", "leave '.yaml' out"),
        ("https://example.com/isle", "address"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_name_that_cannot_be_used(run, write, name, complaint):
    write("full/notes", "mine")
    before = everything()
    result = run("new", name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
    assert everything() == before


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege")
def test_a_dangling_link_is_not_followed(run):
    Path("isle").symlink_to("elsewhere")
    assert "leads nowhere" in run("new", "isle").stderr
    assert list(everything()) == [Path("isle")]


def test_a_file_that_appears_meanwhile_is_kept_and_the_rest_is_undone(run, write, monkeypatch):
    with_schemas = new_game.with_schemas

    def while_another_program_writes(files):
        write("isle/layout.schema.json", "mine")
        return with_schemas(files)

    monkeypatch.setattr(new_game, "with_schemas", while_another_program_writes)
    result = run("new", "isle")
    assert result.exit_code == 2
    assert "layout.schema.json: cannot create" in result.stderr
    assert everything() == {Path("isle"): False, Path("isle/layout.schema.json"): b"mine"}


def test_ctrl_c_leaves_no_folder(run, monkeypatch):
    open_file = Path.open

    def interrupted(path, mode="r", *more, **options):
        if mode == "xb" and path.name == "layout.schema.json":
            raise KeyboardInterrupt
        return open_file(path, mode, *more, **options)

    monkeypatch.setattr(Path, "open", interrupted)
    assert run("new", "games/isle").exit_code == 130
    assert everything() == {}


def test_both_faults_are_reported_in_one_run(run, write):
    write("isle", "mine")
    errors = run("new", "isle", "--from", "fugi").stderr
    assert "did you mean 'fuji'?" in errors
    assert "'isle' is a file" in errors


def test_a_bundled_name_is_allowed_with_a_warning(run):
    result = run("new", "fuji")
    assert result.exit_code == 0
    assert "use --from fuji" in result.stderr
    assert run("new", "games/fuji").stderr == ""
