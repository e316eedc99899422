"""A layout that is ready to be played many times: read, held to its setup rules, and given bots."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from punchboard._core.diagnostics import BadValueError, Diagnostic, Location, Log
from punchboard._core.frozen import frozen
from punchboard._core.words import listed, quoted, unknown
from punchboard._load.game import is_layout
from punchboard._load.layout import read_its_game, read_layout
from punchboard._load.lookup import find_game_or_layout, layouts_of
from punchboard._load.yaml_tree import Node, Scalar, Table, is_blank, read_yaml
from punchboard._model.game import Game
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot, Simulator
from punchboard._model.verdict import Verdict
from punchboard._solve.budget import Budget
from punchboard._solve.judge import judge
from punchboard._solve.ruleset import layout_keys_of, ruleset_for

WON, LOST = "won", "lost"


@frozen(kw_only=True)
class Terms:
    """What the user may set without editing the layout."""

    players: int | None = None
    level: int | None = None
    options: Sequence[str] = ()
    bots: str | None = None
    log: int | str | None = None  # A game's number, or an ending, for the first game that has it.


class Seating(NamedTuple):
    simulator: Simulator
    bot: Bot


@frozen(kw_only=True)
class Fixture:
    """`seating` is None if the setup breaks a rule, and `verdict` then says which."""

    name: str
    layout: Layout
    verdict: Verdict
    seating: Seating | None
    notices: tuple[Diagnostic, ...]


def layouts_named(name: str) -> list[str]:
    """A game stands for all its layouts."""
    log = Log()
    with log.catching(Location(name)):
        path = find_game_or_layout(name, Path())
        if is_layout(read_yaml(path, log)):
            return [name]
        if layouts := layouts_of(path):
            return list(layouts)
        raise BadValueError("this game has no folder called 'layouts' beside it; name a layout")
    raise log.failure()


def read_fixture(name: str, terms: Terms) -> Fixture:
    log = Log()
    with log.catching(Location(name)):
        layout = _read_layout(name, terms, log)
        ruleset = ruleset_for(layout.game)
        if ruleset.simulator is None:
            raise BadValueError(
                f"{layout.game.name} has no rules of play to simulate, only setup rules. "
                "Those need a plug-in; see plug-ins.md in the manual"
            )
        verdict = judge(layout, replace(ruleset, search=None), Budget())
        seating = None
        if verdict.outcome == "playable":
            simulator = ruleset.simulator(layout)
            with log.catching(Location(name), "--log"):
                _check_ending(terms.log, simulator)
            with log.catching(Location(name), "--bots"):
                seating = _seated(simulator, terms.bots)
        log.raise_if_failed()
        return Fixture(
            name=name, layout=layout, verdict=verdict, seating=seating, notices=log.diagnostics
        )
    raise log.failure()


def _read_layout(name: str, terms: Terms, log: Log) -> Layout:
    path = find_game_or_layout(name, Path())
    root = read_yaml(path, log)
    if not is_layout(root):
        layouts = list(layouts_of(path))
        example = f", such as {layouts[0]}" if layouts else ""
        raise BadValueError(f"this is a game; name one of its layouts{example}")
    if isinstance(root, Table) and (terms.level is not None or terms.options):
        game, _ = read_its_game(root, path, log)
        with log.catching(Location(name), "--level"):
            root = _with_level(root, game, terms.level)
        for option in terms.options:
            with log.catching(Location(name), "--option"):
                root = _with_option(root, game, option)
    return read_layout(root, path, layout_keys_of, terms.players, log)


def _with_level(root: Table, game: Game, level: int | None) -> Table:
    if level is None:
        return root
    parse = layout_keys_of(game).settings.get("level")
    if parse is None:
        raise BadValueError(f"{game.name} has no levels")
    parse(str(level))
    return _with_entry(root, "level", Scalar(str(level), root.location))


def _with_option(root: Table, game: Game, option: str) -> Table:
    known = layout_keys_of(game).options
    if option not in known:
        raise BadValueError(unknown("option", str(option), known))
    switches = root.entries.get("options")
    if switches is None or is_blank(switches):
        switches = Table(root.location)
    if not isinstance(switches, Table):
        return root  # The layout's reader says what is wrong with them.
    return _with_entry(
        root, "options", _with_entry(switches, option, Scalar("true", root.location))
    )


def _with_entry(table: Table, key: str, node: Node) -> Table:
    locations = {key: table.location, **table.key_locations}
    return Table(table.location, {**table.entries, key: node}, locations)


def _check_ending(wanted: int | str | None, simulator: Simulator) -> None:
    endings = [WON, LOST, *simulator.losses]
    if isinstance(wanted, str) and wanted not in endings:
        raise BadValueError(unknown("ending", wanted, endings))


def _seated(simulator: Simulator, name: str | None) -> Seating:
    bots = {bot.name: bot for bot in simulator.bots}
    if name is None:
        return Seating(simulator, simulator.bots[0])
    if name not in bots:
        raise BadValueError(f"there are none called {quoted(str(name))}; use {listed(bots, 'or')}")
    return Seating(simulator, bots[name])
