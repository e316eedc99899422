"""The watcher, a step at a time, with its judge's rulings made in this process."""

import shutil
import sys
from pathlib import Path

import pytest

from punchboard._impose.settings import PAPERS, PrintSettings
from punchboard._preview import layouts
from punchboard._preview.drawing_board import DrawingBoard, Printing
from punchboard._preview.stage import Stage
from punchboard._preview.verdicts import rule_on
from punchboard._preview.watcher import Watcher
from support.previews import edit

GAME = """\
components:
  tiles:
    kind: tile
    items: [{id: grass, count: 3, color: green}]
    front: [{rect: full, fill: "{{ shade | default('red') }}"}]
setup:
  legend: {g: tiles/grass}
  rules: [{connected: walkable}]
"""
WHOLE, SPLIT = (f"game: ../game.yaml\nmap: {row}" for row in ("g g", "g . g"))

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow it")


class QuickJudge:
    layout = None
    is_alive, is_layout_edited, seconds_busy = True, False, 0

    def ask(self, layout):
        self.layout, self._ruling = layout, rule_on(layout)

    def answer(self):
        layout, self.layout = self.layout, None
        return layout and (layout, self._ruling)

    def close(self):
        pass


class Watching:
    def __init__(self):
        self.stage = Stage()
        printing = Printing(PrintSettings(PAPERS["a4"], "fronts"), False, False, False)
        self.board = DrawingBoard(Path("game.yaml").absolute(), printing, self.stage)
        self.watcher = Watcher(self.board, self.stage, lambda _faults: None)
        self.watcher.redraw()

    def shown(self):
        news = self.stage.news(0, patience=0)
        return {Path(each["file"]).stem: each["status"] for each in news["layouts"]}

    def verdicts(self):
        for _ in range(6):
            self.watcher.step()
        return self.shown()


@pytest.fixture(autouse=True)
def game(write, monkeypatch):
    monkeypatch.setattr(layouts, "Judge", QuickJudge)
    monkeypatch.setattr("gc.freeze", lambda: None)
    write("meadow/game.yaml", GAME)
    write("meadow/layouts/lawn.yaml", WHOLE)
    monkeypatch.chdir("meadow")


def test_no_verdict_stands_while_the_game_is_drawn(monkeypatch):
    watching, meanwhile = Watching(), []
    assert watching.verdicts() == {"lawn": "playable"}
    monkeypatch.setattr(watching.board, "redraw", lambda: meanwhile.append(watching.shown()))
    edit("game.yaml", "count: 3", "count: 1")
    watching.watcher.step()
    assert meanwhile == [{"lawn": "checking"}]


def test_layouts_are_followed_while_a_face_is_broken(write):
    edit("game.yaml", "'red'", "'rde'")
    watching = Watching()
    assert watching.board.diagnostics
    write("layouts/patch.yaml", SPLIT)
    assert watching.verdicts() == {"lawn": "playable", "patch": "unplayable"}


@not_on_windows
def test_a_linked_layout_is_judged_where_its_link_lies(write):
    link = Path("layouts/link.yaml")
    link.symlink_to("../whole.yaml")
    watching = Watching()
    write("whole.yaml", WHOLE)
    assert watching.verdicts() == {"lawn": "playable", "link": "playable"}
    link.unlink()
    link.symlink_to(write("split.yaml", SPLIT).absolute())
    assert watching.verdicts() == {"lawn": "playable", "link": "unplayable"}


@not_on_windows
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda path: path.rename(f"{path}.old")])
def test_the_working_folder_may_be_replaced(remove):
    folder, watching = Path.cwd(), Watching()
    remove(folder)
    assert watching.verdicts() == {"lawn": "error"}
    (folder / "layouts").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    (folder / "layouts/lawn.yaml").write_text(SPLIT, encoding="utf-8")
    assert (watching.verdicts(), watching.board.diagnostics) == ({"lawn": "unplayable"}, ())
