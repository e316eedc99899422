"""What a game's general rules ask of its parts, before anything is on the table."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from punchboard._core.diagnostics import Location, Log
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout, Tile
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._model.setup import NO_PIECE, Symbol
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.rules.slips import (
    WALKING_RULES,
    refuse_unknown_words,
    unknown_names,
    unread_fields,
)
from punchboard._solve.rules.terrain import Terrain


def examine_stock(bare: Layout, has_layouts: bool) -> Examination:
    """A layout may leave a symbol unused or give it another piece, so layouts have the last word.

    Where the game has any, a fault here is a warning, and each layout that it touches fails.
    """
    refuse_unknown_words(bare)
    log = _read_symbols(bare.legend.values(), bare)
    if not has_layouts:
        log.raise_if_failed()
    unusable = _unusable(log)
    rules = bare.setup.rules
    faults = [(rule, fault) for rule in rules for fault in _faults(rule, bare)]
    problems = [fault for rule, fault in faults if not (rule.is_warning or has_layouts)]
    warnings = [fault for rule, fault in faults if rule.is_warning or has_layouts]

    if not has_layouts:
        warnings += unknown_names(bare)

    checks = []
    if not unusable:
        checks.append(("legend", "every symbol stands for pieces that the rules can read"))
    if not faults and any(each.kind == "count" and not each.is_warning for each in rules):
        checks.append(("inventory", "the game has enough pieces for each count rule"))
    return Examination(
        problems=tuple(problems),
        warnings=(*unusable, *warnings, *unread_fields(bare)),
        checks=tuple(checks),
    )


def faults_in_symbol(symbol: Symbol, layout: Layout) -> list[Remark]:
    """Why the rules could not read a map that had it."""
    return _unusable(_read_symbols([symbol], replace(layout, markers={})))


def _unusable(log: Log) -> list[Remark]:
    return [
        Remark("unusable-symbol", each.message, location=Location(each.file, each.line))
        for each in log.diagnostics
    ]


def _read_symbols(symbols: Iterable[Symbol], bare: Layout) -> Log:
    """Finds a bad field now, and not on the first map that uses its piece."""
    log, cell = Log(), Cell(0, 0)
    for symbol in symbols:
        terrain = Terrain(replace(bare, tiles={cell: Tile(symbol, 0, bare.location)}))
        with log.catching(bare.location):
            if bare.setup.edges is not None:
                terrain.edges(cell)
            for rule in bare.setup.rules:
                if rule.kind in WALKING_RULES:
                    terrain.entry_cost(symbol)
                for selector in rule.selectors:
                    terrain.select(selector)
    return log


def _faults(rule: Rule, bare: Layout) -> Iterator[Remark]:
    least = rule.bounds.least or 0
    if rule.kind in ("count", "adjacent") and math.ceil(least) not in rule.bounds:
        message = f"no number is {rule.bounds}, as this {rule.kind} rule asks. Mend min or max"
        yield Remark(rule.code, message, location=rule.location)
    elif rule.kind == "count" and (supply := _supply(rule, bare)) < least:
        message = (
            f"every map needs {least:g} × {in_words(rule.subject)}, and the game has {supply}. "
            "Raise the count in the game, or lower min"
        )
        yield Remark("inventory", message, location=rule.location)


def _supply(rule: Rule, bare: Layout) -> float:
    """The pieces that the rule could count. Only the game's own names have a known stock."""
    copies: dict[int, int] = {}
    for term in rule.subject:
        named = [
            names[term]
            for names in (bare.legend, bare.setup.markers)
            if isinstance(term, str) and term in names
        ]
        if len(named) != 1 or named[0].piece is None or named[0].piece == NO_PIECE:
            return math.inf
        copies.update({id(item): item.count for item in bare.game.items_of(named[0].piece)})
    return sum(copies.values())
