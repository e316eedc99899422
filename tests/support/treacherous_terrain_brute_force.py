"""Treacherous Terrain by naive search and expectimax, written from the rules alone.

A row is a tuple of faces such as "hrrd": top left, top right, bottom left, bottom right.
A pawn is on a (row, column), or at "start" or "end".
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

# Results kept for good would slow the garbage collector in every later test.
_recent = lru_cache(maxsize=2048)


class Numbers(NamedTuple):
    supply: int = 2
    most: int = 8
    drain: int = 1
    dice: int = 4
    jump: int = 2
    pack: int = 8
    bridge_price: int = 1
    rotate_price: int = 1
    ride: bool = True


def symbol(row, cell):
    return row[cell[1] // 2][cell[0] * 2 + cell[1] % 2]


def walks(row, start, homeward, numbers):
    """Each place where a move can end, with its points. A bridge is written B."""
    return _walks(row, start, homeward, numbers.jump)


@_recent
def _walks(row, start, homeward, jump):
    columns = 2 * len(row)
    first, last = (columns - 1, 0) if homeward else (0, columns - 1)
    found = {(start, 0)}

    def walk(path, points):
        here = path[-1]
        if here == "start":
            steps = [(0, first), (1, first)]
        else:
            steps = [(1 - here[0], here[1]), (here[0], here[1] - 1), (here[0], here[1] + 1)]
            if here[1] == last and points < 6:
                found.add(("end", points + 1))
        for step in steps:
            if step in path or not 0 <= step[1] < columns or symbol(row, step) == "L":
                continue
            cost = 2 if symbol(row, step) == "r" else 1
            if here != "start" and here[1] // 2 != step[1] // 2:
                cost += jump
            if points + cost <= 6:
                if symbol(row, step) != "B":
                    found.add((step, points + cost))
                walk([*path, step], points + cost)

    if start != "end":
        walk([start], 0)
    return found


def clockwise(face):
    return face[2] + face[0] + face[3] + face[1]


def turn_tile(row, tile, times):
    face = row[tile]
    for _ in range(times):
        face = clockwise(face)
    return (*row[:tile], face, *row[tile + 1 :])


@_recent
def turnings(row, pawns, ride):
    """Each tile and its clockwise quarter turns, with the row and the pawns afterwards."""
    found = []
    for tile, times in product(range(len(row)), (1, 3)):
        aboard = [not isinstance(pawn, str) and pawn[1] // 2 == tile for pawn in pawns]
        moved = list(pawns)
        for index, _ in product(range(len(pawns)), range(times)):
            if aboard[index]:
                down, across = moved[index][0], moved[index][1] % 2
                moved[index] = (across, 2 * tile + 1 - down)
        if ride or not any(aboard):
            found.append((tile, times, turn_tile(row, tile, times), tuple(moved)))
    return found


def with_item(items, index, value):
    return (*items[:index], value, *items[index + 1 :])


def after_a_heart(supply, numbers):
    return supply + 1 if supply < numbers.most else supply


def _with_arrow(row, back, pawns, numbers):
    for tile, times, turned, moved in turnings(row, pawns, numbers.ride):
        yield turned, back and turn_tile(back, tile, times), moved


def _after_turn(state, mover, numbers):
    row, back, pawns, held, supply = state
    starts = [(row, back, pawns), *(_with_arrow(row, back, pawns, numbers) if held[mover] else ())]
    held = with_item(held, mover, False)
    for row, back, pawns in starts:
        for end, points in walks(row, pawns[mover], False, numbers):
            moved = with_item(pawns, mover, end)
            bonus = symbol(row, end) if points and end != "end" else ""
            yield row, back, moved, held, after_a_heart(supply, numbers) if bonus == "h" else supply
            if bonus == "a":
                yield row, back, moved, with_item(held, mover, True), supply
                for turned in _with_arrow(row, back, moved, numbers):
                    yield *turned, held, supply


def way_out(row, numbers, back=None):
    """The fewest rounds or None, and if `back` is given, each way that a win can leave it."""
    states = {(row, back, ("start", "start"), (False, False), numbers.supply)}
    seen, rounds, fewest, backs = set(), 0, None, set()
    while states := {state for state in states - seen if state[-1] > 0}:
        seen |= states
        rounds += 1
        for turn in range(numbers.dice):
            states = {later for state in states for later in _after_turn(state, turn % 2, numbers)}
        if won := {state[1] for state in states if state[2] == ("end", "end")}:
            fewest, backs = fewest or rounds, backs | won
            if back is None:
                break
        states = {
            (row, back, pawns[::-1], (False, False), supply - numbers.drain)
            for row, back, pawns, _, supply in states
            if pawns != ("end", "end")
        }
    return fewest, backs


def _bridged(row, treasure, numbers):
    yield row, treasure
    for tile, corner in product(range(len(row)), range(4)):
        if row[tile][corner] == "L" and treasure > numbers.bridge_price:
            face = row[tile][:corner] + "B" + row[tile][corner + 1 :]
            yield from _bridged(
                with_item(row, tile, face), treasure - numbers.bridge_price, numbers
            )


def _rotated(row, pawns, treasure, numbers):
    if treasure > numbers.rotate_price:
        for *_, turned, moved in turnings(row, pawns, numbers.ride):
            yield turned, moved, treasure - numbers.rotate_price


def _turns_home(row, pawns, treasure, mover, numbers):
    for laid, left in set(_bridged(row, treasure, numbers)):
        for end, _ in walks(laid, pawns[mover], True, numbers):
            moved = with_item(pawns, mover, end)
            yield laid, moved, left
            yield from _rotated(laid, moved, left, numbers) if end != "end" else ()
        for turned, moved, rest in _rotated(laid, pawns, left, numbers):
            for end, _ in walks(turned, moved[mover], True, numbers):
                yield turned, with_item(moved, mover, end), rest


def both_get_home(back, numbers):
    """Whether some packs and some line bring both pawns home, each carrying treasure."""

    @cache
    def wins(row, pawns, supplies, treasure, turn):
        if pawns == ("end", "end"):
            return True
        if any(pawn != "end" and left <= 0 for pawn, left in zip(pawns, supplies, strict=True)):
            return False
        if turn == numbers.dice:
            drained = tuple(left - numbers.drain for left in supplies)
            return wins(row, pawns[::-1], drained[::-1], treasure[::-1], 0)
        mover = turn % 2
        if pawns[mover] == "end":
            return wins(row, pawns, supplies, treasure, turn + 1)
        if treasure[mover] > 2:
            bought = with_item(supplies, mover, supplies[mover] + 1)
            if wins(row, pawns, bought, with_item(treasure, mover, treasure[mover] - 2), turn):
                return True
        return any(
            wins(later, moved, supplies, with_item(treasure, mover, left), turn + 1)
            for later, moved, left in _turns_home(row, pawns, treasure[mover], mover, numbers)
        )

    return any(
        wins(back, ("start", "start"), packed, tuple(numbers.pack - each for each in packed), 0)
        for packed in product(range(1, numbers.pack), repeat=2)
    )


class _Expectimax:
    def __init__(self, numbers, unfinished, number):
        self.numbers, self.unfinished, self.number = numbers, unfinished, number
        rolls = product(range(1, 7), repeat=numbers.dice)
        self.rolls = Counter(tuple(sorted(roll)) for roll in rolls)
        self.opening, self.turn, self.move = map(cache, (self.opening, self.turn, self.move))

    def opening(self, row, pawns, supply, rounds):
        if pawns == ("end", "end"):
            return self.number(1)
        if supply <= 0 or rounds == 0:
            return self.number(self.unfinished if supply > 0 else 0)
        worth = (
            ways * self.turn(row, pawns, supply, rounds, ("", ""), dice)
            for dice, ways in self.rolls.items()
        )
        return sum(worth) / 6**self.numbers.dice

    def using(self, bonus, then, row, pawns, supply, rounds, held, dice):
        yield then(row, pawns, supply, rounds, held, dice)
        if bonus == "a":
            for *_, turned, moved in turnings(row, pawns, self.numbers.ride):
                yield then(turned, moved, supply, rounds, held, dice)
        for index in range(len(dice)) if bonus == "x" else ():
            results = (tuple(sorted(with_item(dice, index, face))) for face in range(1, 7))
            yield sum(then(row, pawns, supply, rounds, held, each) for each in results) / 6

    def turn(self, row, pawns, supply, rounds, held, dice):
        if not dice:
            return self.opening(row, pawns[::-1], supply - self.numbers.drain, rounds - 1)
        mover = (self.numbers.dice - len(dice)) % 2
        rest = with_item(held, mover, "")
        return max(self.using(held[mover], self.move, row, pawns, supply, rounds, rest, dice))

    def move(self, row, pawns, supply, rounds, held, dice):
        mover = (self.numbers.dice - len(dice)) % 2
        worth = []
        for die in set(dice):
            left = dice[: dice.index(die)] + dice[dice.index(die) + 1 :]
            for end, points in walks(row, pawns[mover], False, self.numbers):
                if points > die:
                    continue
                moved = with_item(pawns, mover, end)
                bonus = symbol(row, end) if points == die and end != "end" else ""
                stocked = after_a_heart(supply, self.numbers) if bonus == "h" else supply
                worth += self.using(bonus, self.turn, row, moved, stocked, rounds, held, left)
                if bonus in ("a", "x"):
                    holding = with_item(held, mover, bonus)
                    worth.append(self.turn(row, moved, supply, rounds, holding, left))
        return max(worth)


def odds(row, numbers, rounds=99, unfinished=0, number=Fraction):
    """The chance of Phase I, if a game that outlasts `rounds` is worth `unfinished`."""
    search = _Expectimax(numbers, unfinished, number)
    return search.opening(row, ("start", "start"), numbers.supply, rounds)
