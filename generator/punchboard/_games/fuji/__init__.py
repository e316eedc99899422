"""Fuji: can every meeple reach the village ahead of the lava?"""

from collections.abc import Iterator

from punchboard._core.chance import Chance
from punchboard._games.fuji.check import find_win
from punchboard._games.fuji.parts import examine_parts
from punchboard._games.fuji.rating import rate
from punchboard._games.fuji.replay import replay
from punchboard._games.fuji.setup_rules import examine, layout_keys
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Draft
from punchboard._solve.budget import Budget
from punchboard._solve.ruleset import Ruleset


def _propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    """Imported late, so that `check` does not wait for it."""
    from punchboard._games.fuji.generator.drafts import propose

    return propose(bare, chance, aim, budget)


RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_win,
    replay=replay,
    examine_parts=examine_parts,
    propose=_propose,
    rate=rate,
    scope=(
        "The verdict is about the base rules: no skills or equipment, stamina left aside, "
        "and dice that fall as needed. Possible is not likely."
    ),
)
