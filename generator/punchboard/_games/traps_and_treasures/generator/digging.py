"""Corridors, halls, circuits and exits, dug round the way down."""

from itertools import product

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.traps_and_treasures.doors import GRID, OPPOSITE, SIDES, beside, turned
from punchboard._games.traps_and_treasures.dungeon import ring_of
from punchboard._games.traps_and_treasures.generator.box import FEWEST_ROOMS, Box
from punchboard._games.traps_and_treasures.generator.plan import Door, Plan
from punchboard._games.traps_and_treasures.generator.styles import Style
from punchboard._games.traps_and_treasures.generator.ways import LAST_RING_LAID, Way
from punchboard._games.traps_and_treasures.table import Table
from punchboard._solve.budget import Budget

_HALL_SIZES = ((2, 2), (2, 2), (2, 3), (3, 2), (3, 3))
_CIRCUIT_SIZES = ((3, 3), (3, 3), (3, 4), (4, 3), (3, 5), (5, 3))
_MOST_CORRIDORS = 120
_PLACES_TRIED = 8  # For a hall or a circuit, after each corridor.
_FROM_A_DEAD_END = 0.55  # The chance that a corridor lengthens another.
_STEPS_PER_TRY = 40


def dig(way: Way, style: Style, box: Box, chance: Chance, budget: Budget) -> Table | None:
    """Nothing if it turns out too small, or needs tiles that the kit lacks."""
    digger = _Digger(way, style, box, chance, budget)
    if not digger.lay_way():
        return None
    digger.dig_rooms()
    digger.open_exits()
    return box.table_with(digger.plan.rooms) if digger.is_done() else None


class _Digger:
    def __init__(self, way: Way, style: Style, box: Box, chance: Chance, budget: Budget) -> None:
        self.plan = Plan(box, way.pace, chance.pick(style.symmetries), budget)
        self._way = way
        self._style = style
        self._box = box
        self._chance = chance
        self._budget = budget
        self._size = min(chance.between(*style.rooms), box.most_rooms)
        self._site: set[Cell] = set()

    def lay_way(self) -> bool:
        """With a room at each of home's doors. The players may have to dig its last stretch."""
        plan, way = self.plan, self._way.rooms
        laid = len(way) if self._style.is_sealed else self._rooms_to_lay()
        if ring_of(self._box.empty, way[laid - 1].cell) > LAST_RING_LAID:
            return False
        doors = [(beside(room.cell, OPPOSITE[room.heading]), room.heading) for room in way]
        at_home = [(plan.home, side) for side in plan.rooms[plan.home]]
        if not plan.add([*at_home, *doors[:laid]], exits=doors[laid : laid + 1]):
            return False
        self._site = self._site_round_rooms()
        return True

    def dig_rooms(self) -> None:
        chance, style = self._chance, self._style
        halls, circuits = chance.between(*style.halls), chance.between(*style.circuits)
        for _ in range(_MOST_CORRIDORS):
            if self._is_full():
                break
            if circuits and self._add_block(chance.pick(_CIRCUIT_SIZES), is_hollow=True):
                circuits -= 1
            elif halls and self._add_block(chance.pick(_HALL_SIZES), is_hollow=False):
                halls -= 1
            else:
                self._add_corridor()

    def open_exits(self) -> None:
        """Far apart if they can be. Dead ends are opened too while the kit has too few."""
        plan, chance = self.plan, self._chance
        wanted = chance.between(*self._style.exits)
        doors = chance.shuffled((cell, side) for cell in plan.rooms for side in SIDES)
        for cell, side in doors:
            if len(plan.exits) >= wanted:
                break
            if all(GRID.distance(cell, other) > 2 for other, _ in plan.exits):
                self._open_exit(cell, side)
        for cell, side in doors:
            if cell in plan.dead_ends() and self._box.lacking(plan.rooms):
                if beside(cell, side) in plan.rooms:
                    plan.add([(cell, side)])
                elif wanted:
                    self._open_exit(cell, side)

    def is_done(self) -> bool:
        plan = self.plan
        is_large_enough = len(plan.rooms) - 1 >= max(FEWEST_ROOMS, self._size * 2 // 3)
        has_exits = len(plan.exits) >= self._style.exits[0]
        return is_large_enough and has_exits and not self._box.lacking(plan.rooms)

    def _rooms_to_lay(self) -> int:
        """Past its last bend, a way leads straight down and need not be laid."""
        rings = [ring_of(self._box.empty, room.cell) for room in self._way.rooms]
        steps_round = len(rings) - rings[-1]
        winding = next(moves for moves, ring in enumerate(rings, 1) if moves - ring == steps_round)
        reach = self._chance.between(*self._style.reach)
        return max(winding, sum(ring <= reach for ring in rings))

    def _site_round_rooms(self) -> set[Cell]:
        """The rectangle to dig in."""
        spans = []
        for middle, places in zip(self.plan.home, zip(*self.plan.rooms, strict=True), strict=True):
            first = min(*places, middle - self._chance.between(*self._style.reach))
            last = max(*places, middle + self._chance.between(*self._style.reach))
            spans.append(range(first, last + 1))
        return {Cell(row, column) for row, column in product(*spans)}

    def _is_full(self) -> bool:
        return len(self.plan.rooms) > self._size or self._site.issubset(self.plan.rooms)

    def _is_free(self, cell: Cell) -> bool:
        return cell in self._site and self.plan.is_free(cell)

    def _starting_room(self) -> Cell | None:
        """One with space beside it."""
        plan = self.plan
        self._budget.spend(_STEPS_PER_TRY + 4 * len(plan.rooms))
        rooms = [
            cell for cell in plan.rooms if any(self._is_free(beside(cell, side)) for side in SIDES)
        ]
        ends = [cell for cell in plan.dead_ends() if cell in rooms]
        if ends and self._chance.happens(_FROM_A_DEAD_END):
            return self._chance.pick(ends)
        return self._chance.pick(rooms) if rooms else None

    def _add_corridor(self) -> None:
        plan, chance, style = self.plan, self._chance, self._style
        cell = self._starting_room()
        if cell is None:
            return
        heading = chance.pick([side for side in SIDES if self._is_free(beside(cell, side))])
        keeps_apart = chance.happens(style.spacing)
        breaks_through = chance.happens(style.looping)
        for _ in range(chance.between(*style.corridor)):
            ahead = beside(cell, heading)
            if self._is_full() or not self._is_free(ahead):
                return
            touched = self._rooms_touched(ahead, heading)
            far = [side for side in touched if not self._is_near(cell, beside(ahead, side))]
            joins = [(ahead, chance.pick(far))] if far and breaks_through else []
            if (touched and keeps_apart and not joins) or not plan.add([(cell, heading), *joins]):
                return
            if joins:
                return
            cell = ahead
            if not chance.happens(style.straightness):
                heading = turned(heading, chance.pick((90, 270)))

    def _rooms_touched(self, cell: Cell, heading: str) -> list[str]:
        """The sides on which a new room has neighbours, besides the one that it is dug from."""
        sides = (side for side in SIDES if side != OPPOSITE[heading])
        return [side for side in sides if beside(cell, side) in self.plan.rooms]

    def _is_near(self, room: Cell, other: Cell) -> bool:
        """Two moves apart, so that a room between them would make a hall and not a loop."""
        return not set(self.plan.next_to(room)).isdisjoint(self.plan.next_to(other))

    def _add_block(self, size: tuple[int, int], is_hollow: bool) -> bool:
        """A rectangle of rooms that are all joined, or only its rim. It may take in a few rooms."""
        plan, chance = self.plan, self._chance
        height, width = size
        anchors = [cell for cell in plan.rooms if cell != plan.home]
        for _ in range(_PLACES_TRIED):
            self._budget.spend(_STEPS_PER_TRY)
            anchor = chance.pick(anchors)
            top = anchor.row - chance.between(0, height - 1)
            left = anchor.column - chance.between(0, width - 1)
            rows, columns = range(top, top + height), range(left, left + width)
            cells = [Cell(row, column) for row, column in product(rows, columns)]
            if is_hollow:
                court = set(product(rows[1:-1], columns[1:-1]))
                cells = [cell for cell in cells if cell not in court]
            is_new_ground = sum(cell in plan.rooms for cell in cells) <= len(cells) // 3
            if is_new_ground and self._site.issuperset(cells) and plan.add(_doors_among(cells)):
                return True
        return False

    def _open_exit(self, cell: Cell, side: str) -> None:
        if side not in self.plan.rooms[cell] and self.plan.is_free(beside(cell, side)):
            self.plan.add(exits=[(cell, side)])


def _doors_among(cells: list[Cell]) -> list[Door]:
    return [(cell, side) for cell in cells for side in "es" if beside(cell, side) in cells]
