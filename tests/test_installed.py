"""The wheel, built from the source archive and installed away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pypdf
import pytest

ROOT = Path(__file__).parents[1]


def output_of(*command):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The scripts folder of a new environment that holds the wheel."""
    folder = tmp_path_factory.mktemp("installed")
    output_of(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    venv.create(folder / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": folder / "venv", "platbase": folder / "venv"})
    python = Path(paths["scripts"], "python.exe" if os.name == "nt" else "python")
    (wheel,) = folder.glob("*.whl")
    output_of(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    # The dependencies are borrowed, so the test needs no network. The checkout does not come
    # along: a folder named in a .pth file is not searched for further .pth files.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    return python.parent


def test_the_wheel_uses_its_own_copy_of_the_kits(scripts):
    code = "import punchboard; print(punchboard.load('fuji').path)"
    path = Path(output_of(scripts / "python", "-c", code).strip())
    assert path.is_relative_to(scripts.parent.resolve())
    for licence in ("font_files/OFL.txt", "icon_files/LICENSE.txt"):
        assert (path.parents[3] / "_assets" / licence).is_file()


def test_the_wheel_builds_fuji_from_any_folder(scripts):
    report = json.loads(output_of(scripts / "punchboard", "build", "fuji", "--json"))
    assert "Pine Ridge" in pypdf.PdfReader(Path("output/fuji/fuji.pdf")).pages[2].extract_text()
    assert report["pieces"]["landscape"] == 24


def test_the_wheel_checks_from_any_folder(scripts):
    command = [scripts / "punchboard", "check", "fuji/ridge", "biomes", "--picture", "map.png"]
    lines = output_of(*command, "--json").splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == ["playable", "playable"]
    assert Path("map.png").read_bytes().startswith(b"\x89PNG")


def test_the_wheel_has_the_starter_and_the_previews_page(scripts):
    output_of(scripts / "punchboard", "new", "mine")
    assert json.loads(output_of(scripts / "punchboard", "check", "mine", "--json"))["proof"]
    installed = {path.name for path in scripts.parent.glob("**/punchboard/_preview/page/*")}
    assert installed == {path.name for path in ROOT.glob("generator/*/_preview/page/*")} != set()


def test_check_loads_no_drawing_library(scripts):
    code = "import sys, punchboard; punchboard.check('fuji/ridge'); print(*sys.modules)"
    loaded = set(output_of(scripts / "python", "-c", code).split())
    assert loaded & {"yaml", "reportlab", "jinja2", "fontTools", "svgwrite", "clingo"} == {"yaml"}
    assert [name for name in loaded if name.startswith("punchboard._games.fuji.generator")] == []
