"""A plan as a line of play: cut into turns, with its hands, cards and rolls named."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import OPPOSITE, Doors
from punchboard._games.traps_and_treasures.dungeon import level_of
from punchboard._games.traps_and_treasures.search.expedition import Expedition, Fight, Step
from punchboard._games.traps_and_treasures.search.planning import Win
from punchboard._games.traps_and_treasures.table import Table
from punchboard._solve.budget import Budget

_STEPS_PER_DEED = 60  # This pays for its replay and its report too.

Deed = dict[str, Any]


def write_line(expedition: Expedition, win: Win, budget: Budget) -> dict[str, Any]:
    table = expedition.table
    budget.spend(_STEPS_PER_DEED * len(win.plan))
    deeds, extra_actions = zip(*_deeds(expedition, win), strict=True)
    dealer = _Dealer(table, [deed["lay"] for deed in deeds if "lay" in deed])
    turns = []
    done = 0
    while done < len(deeds):
        budget.spend(table.hand_size * (1 + len(table.stack)))
        wanted = deeds[done : _end_of_turn(table, deeds, extra_actions, done)]
        hand = dealer.deal([deed["lay"] for deed in wanted if "lay" in deed])
        played = []
        for deed in wanted:
            if "lay" in deed and not dealer.lay(deed["lay"]):
                break  # The tile comes round in a later hand, and waiting costs no actions.
            played.append(deed)
        turns.append({"hand": hand, "deeds": played})
        done += len(played)
    return {
        "face_down": dealer.face_down,
        "turns": turns,
        "actions": win.actions,
        "banked": win.plan[-1].after.banked,
    }


def _end_of_turn(
    table: Table, deeds: tuple[Deed, ...], extra_actions: tuple[int, ...], first: int
) -> int:
    actions = table.actions
    for index in range(first, len(deeds)):
        deed = deeds[index]
        if table.costs[deed["deed"]] > actions:
            return index
        if deed.get("dies"):
            return index + 1
        actions = max(0, actions - table.costs[deed["deed"]] + extra_actions[index])
    return len(deeds)


def _deeds(expedition: Expedition, win: Win) -> Iterator[tuple[Deed, int]]:
    """Each deed, with the actions that it gives."""
    table = expedition.table
    cells = [table.home, *(room.cell for room in win.corridor)]
    drawn: Counter[str] = Counter()
    position = furthest = 0
    for step in win.plan:
        deed: Deed = {"deed": step.deed}
        extra_actions = 0
        if step.fight is not None:
            details, extra_actions = _fight(expedition, step.fight, drawn)
            deed |= {**details, "dies": step.after.position == 0}
            if step.after.deck == expedition.full_deck:
                drawn.clear()
        elif step.after.position > position:
            room = win.corridor[position]
            deed["side"] = room.heading
            if room.is_new and position == furthest:
                deed["lay"] = room.doors
        elif step.after.position < position:
            deed["side"] = OPPOSITE[win.corridor[position - 1].heading]
        position = step.after.position
        furthest = max(furthest, position)
        yield {**deed, "after": _standing(table, step, cells[position])}, extra_actions


def _fight(expedition: Expedition, fight: Fight, drawn: Counter[str]) -> tuple[Deed, int]:
    cards = expedition.families[fight.family].cards
    card = next(card for card in cards if drawn[card.name] < card.copies)
    drawn[card.name] += 1
    foe = card.levels[fight.level - 1]
    rolls = [roll for roll, each in enumerate(foe.rolls, start=1) if each.stakes == fight.stakes]
    roll = max(rolls, key=lambda roll: foe.rolls[roll - 1].actions)
    outcome = foe.rolls[roll - 1]
    details = {"card": card.name, "monster": foe.name, "roll": roll, "outcome": outcome.text}
    return details, outcome.actions


def _standing(table: Table, step: Step, cell: Cell) -> dict[str, int]:
    return {
        "east": cell.column - table.home.column,
        "south": cell.row - table.home.row,
        "level": level_of(table, cell),
        "health": step.after.health,
        "carried": step.after.carried,
        "banked": step.after.banked,
    }


class _Dealer:
    """Stacks the tiles in the player's favour, but never skips one or shuffles early."""

    def __init__(self, table: Table, to_lay: list[Doors]) -> None:
        self._table = table
        self._needed = Counter(map(table.kind_of, to_lay))
        self._stack = Counter(table.stack)
        self._discards: Counter[Doors] = Counter()
        self._hand: Counter[Doors] = Counter()
        self.face_down = self._take([]) if table.home_is_in_stack else None

    def deal(self, to_lay: list[Doors]) -> list[Doors]:
        self._discards += self._hand
        wanted = [self._table.kind_of(doors) for doors in to_lay]
        hand: list[Doors] = []
        while len(hand) < self._table.hand_size and (self._stack or self._discards):
            if not self._stack:
                self._stack, self._discards = self._discards, Counter()
            hand.append(self._take(wanted))
        self._hand = Counter(hand)
        return hand

    def lay(self, doors: Doors) -> bool:
        kind = self._table.kind_of(doors)
        if not self._hand[kind]:
            return False
        self._hand[kind] -= 1
        self._needed[kind] -= 1
        return True

    def _take(self, wanted: list[Doors]) -> Doors:
        """The first wanted tile in the stack, or else the one that can best be spared."""
        kind = next((kind for kind in wanted if kind in self._stack), None)
        if kind is None:
            kind = max(self._stack, key=lambda each: self._stack[each] - self._needed[each])
        else:
            wanted.remove(kind)
        self._stack[kind] -= 1
        if not self._stack[kind]:
            del self._stack[kind]
        return kind
