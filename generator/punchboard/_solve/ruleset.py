"""A game's Python: a plain value with a few hooks, found through an entry point."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from punchboard._core.diagnostics import Location, input_error
from punchboard._core.words import quoted, unknown
from punchboard._model.game import Game
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.verdict import Examination, Verdict
from punchboard._solve.budget import Budget

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from punchboard._core.chance import Chance
    from punchboard._model.scenario import Difficulty, Draft, Rating
    from punchboard._model.simulator import Simulator

ENTRY_POINT_GROUP = "punchboard.games"


class ImpossibleError(Exception):
    """Raised by `propose`, with the reason, if the game's parts allow no setup."""


def _finds_nothing(_layout: Layout, _budget: Budget) -> Examination:
    return Examination()


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """`examine` applies the setup rules, and `search` looks for a win on a legal setup.

    `replay` plays the search's proof, and raises `IllegalPlayError` unless it wins.
    `examine_parts` judges the game itself. It is given a layout with nothing on the table.
    `propose` is given one too, and yields drafts for `generate` until one is playable. It ends
    only if it has no others. `rate` measures a playable layout, or gives None if it cannot.
    `simulator` is given a layout that breaks no setup rule, though it may not be winnable.
    `win_rates` are the least and most that its default bots may win of a proposed layout, when
    that difficulty is asked for.
    """

    layout_keys: Callable[[Game], LayoutKeys] = lambda _game: LayoutKeys()
    examine: Callable[[Layout, Budget], Examination] = _finds_nothing
    search: Callable[[Layout, Budget], Verdict] | None = None
    replay: Callable[[Layout, Mapping[str, Any]], object] | None = None
    examine_parts: Callable[[Layout, Budget], Examination] = _finds_nothing
    propose: Callable[[Layout, Chance, Difficulty | None, Budget], Iterator[Draft]] | None = None
    rate: Callable[[Layout, Verdict], Rating | None] | None = None
    simulator: Callable[[Layout], Simulator] | None = None
    win_rates: Mapping[Difficulty, tuple[float, float]] = field(default_factory=dict)
    scope: str = "The verdict covers the game's setup rules."

    def __post_init__(self) -> None:
        if self.search is not None and self.replay is None:
            raise TypeError("a Ruleset with a search needs a replay, to check what it finds")


def ruleset_for(game: Game) -> Ruleset:
    """Only installed packages supply rules, so a game's folder never runs code."""
    if game.setup is None or not game.setup.ruleset:
        return Ruleset()
    if bundled := _bundled(game.setup.ruleset):
        return bundled

    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINT_GROUP)
    if game.setup.ruleset not in installed.names:
        message = unknown("ruleset", game.setup.ruleset, sorted(installed.names))
        hint = "a plug-in must be installed first"
        raise input_error(game.setup.ruleset_location, f"{message} ({hint})")
    return _loaded(installed[game.setup.ruleset], game.setup.ruleset_location)


def layout_keys_of(game: Game) -> LayoutKeys:
    return ruleset_for(game).layout_keys(game)


def _bundled(name: str) -> Ruleset | None:
    """What its entry point names, without the time that it takes to read every package's."""
    module = f"punchboard._games.{name.replace('-', '_')}"
    if not re.fullmatch("[a-z]+(-[a-z]+)*", name) or find_spec(module) is None:
        return None
    return getattr(import_module(module), "RULESET", None)


def _loaded(entry: EntryPoint, location: Location) -> Ruleset:
    """A broken plug-in is the user's to mend or remove, so it gets a message."""
    name = f"the ruleset {quoted(entry.name)} ({entry.value})"
    try:
        ruleset = entry.load()
    except Exception as error:
        fault = f"{type(error).__name__}: {error}"
        raise input_error(location, f"{name} cannot be loaded: {fault}") from error
    if not isinstance(ruleset, Ruleset):
        raise input_error(location, f"{name} is not a punchboard.plugin.Ruleset")
    return ruleset
