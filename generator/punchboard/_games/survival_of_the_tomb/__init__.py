"""Survival of the Tomb: is the island legal, and can a pawn reach a tile of each colour?"""

from collections.abc import Iterator

from punchboard._core.chance import Chance
from punchboard._games.survival_of_the_tomb.check import find_ways
from punchboard._games.survival_of_the_tomb.keys import layout_keys
from punchboard._games.survival_of_the_tomb.parts import examine_parts
from punchboard._games.survival_of_the_tomb.rating import rate
from punchboard._games.survival_of_the_tomb.replay import replay
from punchboard._games.survival_of_the_tomb.setup_rules import examine
from punchboard._model.layout import Layout
from punchboard._model.scenario import Difficulty, Draft
from punchboard._solve.budget import Budget
from punchboard._solve.ruleset import Ruleset


def _propose(
    bare: Layout, chance: Chance, aim: Difficulty | None, budget: Budget
) -> Iterator[Draft]:
    """The generator is imported late, so that `check` starts without it."""
    from punchboard._games.survival_of_the_tomb.generator import propose

    return propose(bare, chance, aim, budget)


RULESET = Ruleset(
    layout_keys=layout_keys,
    examine=examine,
    search=find_ways,
    replay=replay,
    examine_parts=examine_parts,
    propose=_propose,
    rate=rate,
    scope=(
        "The verdict is about the base rules: characters have no powers. Treasures, walls and "
        "tremors arrive in play, so playable means that every listed check passed. "
        "Possible is not likely."
    ),
)
