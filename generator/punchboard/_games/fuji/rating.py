"""How hard a playable map is, by how many opening rounds the group can afford to fail."""

from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Rating
from punchboard._model.verdict import Verdict

_NORMAL_SLACK = 2


def difficulty_of(slack: int) -> Difficulty:
    if slack == _NORMAL_SLACK:
        return "normal"
    return "easy" if slack > _NORMAL_SLACK else "hard"


def rate(_layout: Layout, verdict: Verdict) -> Rating | None:
    if "slack" not in verdict.figures:
        return None
    slack = verdict.figures["slack"]
    if not isinstance(slack, int):  # Lava never ends the game, so there is no number to give.
        return Rating("easy", {})
    return Rating(difficulty_of(slack), {"slack": slack})
