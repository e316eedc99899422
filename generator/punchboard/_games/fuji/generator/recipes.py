"""What each difficulty asks of a map. Slack decides it, but all else leans the same way."""

from collections.abc import Mapping

from punchboard._core.frozen import frozen
from punchboard._model.scenario import Difficulty


@frozen(kw_only=True)
class Recipe:
    """A mapping gives each choice its weight."""

    level: int
    trail_cards: Mapping[int, int]
    head_start: Mapping[int, int]  # Trail cards between the rubble and the start.
    side_start: Mapping[int, int]  # Cards from the trail out to the start.
    wide_stretches: Mapping[int, int]
    equipment: Mapping[int, int]
    needs_early_token: bool = False  # Hardly any map is short of slack without one.


RECIPES: Mapping[Difficulty, Recipe] = {
    "easy": Recipe(
        level=1,
        trail_cards={8: 2, 9: 3, 10: 2},
        head_start={1: 3, 2: 2},
        side_start={0: 5, 1: 1},
        wide_stretches={0: 1, 1: 3, 2: 2},
        equipment={4: 3, 5: 1},
    ),
    "normal": Recipe(
        level=2,
        trail_cards={8: 1, 9: 2, 10: 2},
        head_start={0: 2, 1: 1},
        side_start={0: 4, 1: 1, 2: 1},
        wide_stretches={0: 2, 1: 3, 2: 1},
        equipment={3: 3, 4: 1},
    ),
    "hard": Recipe(
        level=3,
        trail_cards={9: 1, 10: 2},
        head_start={0: 4, 1: 1},
        side_start={0: 3, 1: 1, 2: 2},
        wide_stretches={0: 3, 1: 2},
        equipment={2: 1, 3: 2},
        needs_early_token=True,
    ),
}
