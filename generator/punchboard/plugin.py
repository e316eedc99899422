"""What a package needs to give one game rules of its own. See docs/plug-ins.md.

Only the fields and methods that the page lists are public.
"""

from punchboard._core.chance import Chance
from punchboard._core.diagnostics import BadValueError
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.scenario import Rating
from punchboard._model.simulator import Bot, Measure, Playout, Simulator, Story
from punchboard._model.verdict import Examination, Note, Overlay, Remark, Trail, Verdict
from punchboard._solve.budget import Budget
from punchboard._solve.replay import IllegalPlayError
from punchboard._solve.ruleset import ImpossibleError, Ruleset

__all__ = [
    "BadValueError",
    "Bot",
    "Budget",
    "Cell",
    "Chance",
    "Examination",
    "IllegalPlayError",
    "ImpossibleError",
    "Layout",
    "LayoutKeys",
    "Measure",
    "Note",
    "Overlay",
    "Playout",
    "Rating",
    "Remark",
    "Ruleset",
    "Simulator",
    "Story",
    "Trail",
    "Verdict",
]
