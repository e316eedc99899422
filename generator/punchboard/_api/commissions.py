"""What `generate` has been given to work from: a game's own generator, or boards to fill."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from punchboard._api.drafting import Drafting
from punchboard._core.chance import Chance
from punchboard._core.diagnostics import BadValueError, Location, Log
from punchboard._core.files import display_path
from punchboard._core.frozen import frozen
from punchboard._core.progress import Progress
from punchboard._core.words import counted
from punchboard._load.game import is_layout
from punchboard._load.game_cache import read_game_to_judge
from punchboard._load.layout import read_bare_layout
from punchboard._load.layout_template import read_template, read_template_of
from punchboard._load.lookup import find_game_or_layout, templates_of
from punchboard._load.yaml_tree import Node, read_yaml
from punchboard._model.layout import Layout
from punchboard._model.layout_template import LayoutTemplate
from punchboard._model.scenario import Draft
from punchboard._solve.budget import Budget
from punchboard._solve.generation.batch import Source
from punchboard._solve.generation.likeness import map_likeness
from punchboard._solve.generation.rehearsal import Rehearsal
from punchboard._solve.generation.run import Request, Run, run_batch
from punchboard._solve.ruleset import layout_keys_of


@frozen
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
            return _for_template(root, path, players, log)
        return _for_game(name, path, players, log)
    raise log.failure()


def _for_game(name: str, path: Path, players: int | None, log: Log) -> Commission:
    game = read_game_to_judge(path, log)
    log.raise_if_failed()
    if game.setup is None:
        raise BadValueError(f"{game.name} has no setup section, so there are no rules to follow")
    drafting = Drafting.of(game, name)
    bare = read_bare_layout(game, game.setup, drafting.keys, players, log)
    if drafting.ruleset.propose is not None:
        run = partial(_proposed, drafting, bare)
        return Commission(game.short_name, Location(name), drafting, run)

    from punchboard._api.filling import fill_plain_board, fill_templates

    templates = _templates_beside(drafting, players, log)
    if templates:
        run = partial(fill_templates, drafting, templates)
    else:
        run = partial(fill_plain_board, drafting, bare)
    return Commission(game.short_name, Location(name), drafting, run)


def _for_template(root: Node, path: Path, players: int | None, log: Log) -> Commission:
    from punchboard._api.filling import fill_templates

    template = read_template(root, path, layout_keys_of, players, log)
    game, file = template.layout.game, display_path(path)
    drafting = Drafting.of(game, file)
    return Commission(
        path.stem, Location(file), drafting, partial(fill_templates, drafting, [template])
    )


def _templates_beside(drafting: Drafting, players: int | None, log: Log) -> list[LayoutTemplate]:
    """Those that are for any number of players, or else for the same number as each other."""
    templates = []
    for path in templates_of(drafting.game.path):
        with log.catching(Location(display_path(path))):
            root = read_yaml(path, log)
            templates.append(read_template_of(drafting.game, root, path, drafting.keys, None, log))
    log.raise_if_failed()
    named = [each.players for each in templates]
    usual = drafting.game.players.default
    if players is None and named and None not in named:
        players = usual if usual in named else named[0]
    suited = [
        replace(each, players=players) for each in templates if each.players in (None, players)
    ]
    if templates and not suited:
        raise BadValueError(
            f"none of the game's templates is for {counted(players or 0, 'player')}"
        )
    return suited


def _proposed(drafting: Drafting, bare: Layout, request: Request, progress: Progress) -> Run:
    propose, rate = drafting.ruleset.propose, drafting.ruleset.rate
    assert propose is not None
    rehearsal = Rehearsal(drafting.ruleset, rate or (lambda _layout, _verdict: None), request.aim)

    def drafts(chance: Chance, budget: Budget) -> Iterator[Draft]:
        rehearsal.start_again()
        for draft in propose(bare, chance, request.aim, budget):
            yield {**draft, "players": bare.players}

    source = Source(
        drafts=drafts,
        likeness=map_likeness,
        rate=rehearsal.rate,
        needs_rating=rate is not None,
    )
    trial = drafting.trial(drafting.player_counts(bare.players, [bare]))
    run = run_batch(source, trial, request, progress)
    run.warnings += rehearsal.warnings(run.found)
    return run
