import sys
import textwrap
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import punchboard
from punchboard._api import printing as printing_stage
from punchboard._cli.main import main
from support.frog import GAME, MODULE, PROJECT
from support.pdf import Pdf


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write():
    """Write a file below the working folder."""

    def write_file(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode("utf-8")
        path.write_bytes(data)
        return path

    return write_file


@pytest.fixture
def run():
    """Run the command line. A traceback fails the test."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def build(write):
    """Build a game from its YAML and read the PDF back. An unexpected warning fails the test."""

    def build_pdf(source, warns=False, **options):
        result = punchboard.build(write("game.yaml", source), "out", **options)
        assert bool(result.warnings) == warns, result.warnings
        return Pdf(result.files[0], [str(warning) for warning in result.warnings])

    return build_pdf


@pytest.fixture
def judge(write):
    """Check a layout given as its rows and its other lines."""

    def check_layout(game, rows, more="", **options):
        indented = "".join(f"  {row.strip()}\n" for row in rows.split("/"))
        path = write("layout.yaml", f"game: {game}\nmap: |\n{indented}{more}\n")
        return punchboard.check(path, **options)

    return check_layout


@pytest.fixture
def install(write, monkeypatch):
    """Lay the manual's plug-in out as pip would."""

    def install_module(source=MODULE):
        project = tomllib.loads(PROJECT)["project"]
        ((group, entries),) = project["entry-points"].items()
        lines = [f"[{group}]", *(f"{name} = {value}" for name, value in entries.items())]
        write("site/punchboard_frog-1.0.dist-info/entry_points.txt", "\n".join(lines))
        write("site/punchboard_frog-1.0.dist-info/METADATA", f"Name: {project['name']}\n")
        write("site/punchboard_frog.py", source)
        write("game.yaml", GAME)
        monkeypatch.syspath_prepend(Path("site").resolve())

    yield install_module
    sys.modules.pop("punchboard_frog", None)


@pytest.fixture
def faces_drawn_once(monkeypatch):
    """Faces take most of a build's time, and do not depend on how they are printed."""
    compose_designs, drawn = printing_stage.compose_designs, {}

    def compose_once(studio, component, *others):
        if component.name not in drawn:
            designs = list(compose_designs(studio, component, *others))
            drawn[component.name] = designs, studio.gallery.needs_icon_credit
        designs, studio.gallery.needs_icon_credit = drawn[component.name]
        return designs

    monkeypatch.setattr(printing_stage, "compose_designs", compose_once)
