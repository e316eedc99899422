"""What `generate` has been given to work from: a game's own generator, or boards to fill."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from punchboard._api.drafting import Drafting
from punchboard._core.chance import Chance
from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.progress import Progress
from punchboard._load.game import is_layout
from punchboard._load.game_cache import read_game_to_judge
from punchboard._load.layout import read_bare_layout
from punchboard._load.lookup import find_game_or_layout
from punchboard._load.yaml_tree import read_yaml
from punchboard._model.layout import Layout
from punchboard._model.scenario import Draft
from punchboard._solve.budget import Budget
from punchboard._solve.generation.batch import Source
from punchboard._solve.generation.likeness import map_likeness
from punchboard._solve.generation.run import Request, Run, run_batch
from punchboard._solve.ruleset import ruleset_for


@dataclass(frozen=True)
class Commission:
    name: str  # Its files start with this.
    location: Location
    drafting: Drafting
    run: Callable[[Request, Progress], Run]


def read_commission(name: str, players: int | None, log: Log) -> Commission:
    with log.catching(Location(name)):
        path = find_game_or_layout(name, Path())
        root = read_yaml(path, log)
        if is_layout(root):
            raise BadValueError("this is a layout, not a game")
        return _for_game(name, path, players, log)
    raise log.failure()


def _for_game(name: str, path: Path, players: int | None, log: Log) -> Commission:
    game = read_game_to_judge(path, log)
    log.raise_if_failed()
    if game.setup is None:
        raise BadValueError(f"{game.name} has no setup section, so there are no rules to follow")
    ruleset = ruleset_for(game)
    drafting = Drafting(game, ruleset, ruleset.layout_keys(game), name)
    bare = read_bare_layout(game, game.setup, drafting.keys, players, log)
    return Commission(game.short_name, Location(name), drafting, partial(_proposed, drafting, bare))


def _proposed(drafting: Drafting, bare: Layout, request: Request, progress: Progress) -> Run:
    propose, rate = drafting.ruleset.propose, drafting.ruleset.rate
    assert propose is not None

    def drafts(chance: Chance, budget: Budget) -> Iterator[Draft]:
        for draft in propose(bare, chance, request.aim, budget):
            yield {**draft, "players": bare.players}

    source = Source(
        drafts=drafts,
        likeness=map_likeness,
        rate=rate or (lambda _layout, _verdict: None),
        needs_rating=rate is not None,
    )
    return run_batch(source, drafting.trial(bare.players), request, progress)
