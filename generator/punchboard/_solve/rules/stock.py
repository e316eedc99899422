"""What a game's general rules ask of its parts, before anything is on the table."""

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard._core.diagnostics import Log
from punchboard._core.grid import Cell
from punchboard._model.layout import Layout, Tile
from punchboard._model.rules import Rule
from punchboard._model.selectors import in_words
from punchboard._model.setup import NO_PIECE
from punchboard._model.verdict import Examination, Remark
from punchboard._solve.rules.slips import WALKING_RULES, refuse_unknown_words, unread_fields
from punchboard._solve.rules.terrain import Terrain


def examine_stock(bare: Layout) -> Examination:
    refuse_unknown_words(bare)
    _read_every_symbol(bare)
    rules = bare.setup.rules
    faults = [(rule, fault) for rule in rules for fault in _faults(rule, bare)]
    checks = [("legend", "every symbol stands for pieces that the rules can read")]
    if any(rule.kind == "count" and not rule.is_warning for rule in rules):
        checks.append(("inventory", "the game has enough pieces for each count rule"))
    return Examination(
        problems=tuple(fault for rule, fault in faults if not rule.is_warning),
        warnings=(*(fault for rule, fault in faults if rule.is_warning), *unread_fields(bare)),
        checks=tuple(checks),
    )


def _read_every_symbol(bare: Layout) -> None:
    """A bad field is an error now, and not on the first map that uses its piece."""
    log, cell = Log(), Cell(0, 0)
    for symbol in bare.legend.values():
        terrain = Terrain(replace(bare, tiles={cell: Tile(symbol, 0, bare.location)}))
        with log.catching(bare.location):
            if bare.setup.edges is not None:
                terrain.edges(cell)
            for rule in bare.setup.rules:
                if rule.kind in WALKING_RULES:
                    terrain.entry_cost(symbol)
                for selector in rule.selectors:
                    terrain.select(selector)
    log.raise_if_failed()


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
