"""Biomes' checks done naively, with angles and lengths on the table in place of grid steps."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cache

from punchboard._core.grid import Cell, Grid
from punchboard._model.layout import Layout, Tile
from support import maps
from support.maps import centre_of, flood

HALF_ANGLES = {"hex-flat": 60, "hex-pointy": 30}
CAMP_ROW, CAMP_COLUMN = 7, 8

touching = cache(maps.touching)


def layout_of(game, tiles, grid, players=3, quests=None, options=()):
    """A layout made in memory, from the symbol on each (row, column)."""
    legend = game.setup.legend
    return replace(
        Layout.bare(game, game.setup, players),
        grid=Grid(grid),
        tiles={Cell(*cell): Tile(legend[tiles[cell]], 0, game.location) for cell in sorted(tiles)},
        settings={} if quests is None else {"quests": quests},
        options=frozenset(options),
    )


def bearing(cell, camp, grid):
    """Degrees clockwise from straight up."""
    (x, y), (camp_x, camp_y) = centre_of(cell, grid), centre_of(camp, grid)
    return round(math.degrees(math.atan2(x - camp_x, camp_y - y)), 6)


@cache
def is_inside(cell, camp, grid):
    return cell == camp or abs(bearing(cell, camp, grid)) <= HALF_ANGLES[grid]


@cache
def ring(cell, steps, grid):
    """The cells that take just so many steps to reach."""
    within, edge = {cell}, {cell}
    for _ in range(steps):
        edge = {near for each in edge for near in touching(each, grid)} - within
        within |= edge
    return edge


class NaiveBoard:
    def __init__(self, tiles, grid):
        self.tiles, self.grid = tiles, grid
        (self.camp,) = (cell for cell, tile in tiles.items() if tile == "C")
        self.exits = [cell for cell, tile in tiles.items() if tile == "X"]
        walkable = flood(self.camp, self.is_land, grid)
        around = {near for cell in walkable for near in touching(cell, grid)}
        self.frontier = set(filter(self.may_explore, around))

    def is_land(self, cell):
        return self.tiles.get(cell, "L") != "L"

    def may_explore(self, cell):
        by_exit = any(near in self.exits for near in touching(cell, self.grid))
        return cell not in self.tiles and is_inside(cell, self.camp, self.grid) and not by_exit

    def faults(self):
        tiles, camp, grid = self.tiles, self.camp, self.grid
        beside = touching(camp, grid)
        arms = [cell for cell in beside if abs(bearing(cell, camp, grid)) == HALF_ANGLES[grid]]
        faults = {
            "not-a-v": any(cell not in tiles for cell in arms),
            "outside-v": not all(is_inside(cell, camp, grid) for cell in tiles),
            "disconnected": flood(camp, tiles.__contains__, grid) != set(tiles),
            "no-farm": all(tiles.get(cell) != "F" for cell in beside),
            "sealed": not self.exits and not self.frontier,
            "exit-unreachable": self.exits and self.best_walk() is None,
        }
        return [code for code, is_at_fault in faults.items() if is_at_fault]

    def best_walk(self):
        """(Explorations, actions), found by improving on every cell until nothing changes."""
        best = {self.camp: (0, 0)}
        waiting = [self.camp]
        reach = 6 + max(math.dist(cell, self.camp) for cell in self.tiles)
        for here in waiting:
            explored, actions = best[here]
            to_explore = 2 if self.tiles.get(here) == "D" else 1
            for there in touching(here, self.grid):
                if self.is_land(there):
                    offer = (explored, actions + (2 if self.tiles[there] == "M" else 1))
                elif self.may_explore(there) and math.dist(there, self.camp) < reach:
                    offer = (explored + 1, actions + to_explore + bool(self.exits))
                else:
                    continue
                if there not in best or offer < best[there]:
                    best[there] = offer
                    waiting.append(there)
        goals = self.exits or self.frontier
        return min((best[cell] for cell in goals if cell in best), default=None)

    def fits_tug(self, here, left, right):
        def is_line(killers, allies):
            first, middle, last = (centre_of(cell, self.grid) for cell in (killers, here, allies))
            return (
                first[0] < middle[0] - 0.1
                and math.isclose(math.dist(first, middle), left)
                and math.isclose(math.dist(middle, last), right)
                and math.isclose(math.dist(first, last), left + right)
            )

        return any(
            is_line(killers, allies)
            for killers in filter(self.may_explore, ring(here, left, self.grid))
            for allies in filter(self.may_explore, ring(here, right, self.grid))
        )

    def fits_fountain(self, here, distance):
        return any(
            all(
                cell != here and self.may_explore(cell)
                for cell in (middle, *touching(middle, self.grid))
            )
            for middle in ring(here, distance, self.grid)
        )

    def fits_tomb(self, here, distance, beside_far_tile):
        far = ring(here, distance, self.grid)
        return any(
            (tile if beside_far_tile else site) in far and site != here and self.may_explore(site)
            for tile in (*self.tiles, here)
            for site in touching(tile, self.grid)
        )


@cache
def cells_by_nearness(camp, grid):
    cells = [(row, column) for row in range(camp[0] + 2) for column in range(camp[1] + 9)]
    inside = [cell for cell in cells if cell != camp and is_inside(cell, camp, grid)]
    inside.sort(key=lambda cell: math.dist(centre_of(cell, grid), centre_of(camp, grid)))
    return cells, inside


def random_board(rng, grid):
    """A small board with many lakes, which often breaks a rule."""
    camp = (CAMP_ROW + rng.randint(0, 1), CAMP_COLUMN + rng.randint(0, 1))
    cells, inside = cells_by_nearness(camp, grid)
    chosen = [cell for cell in inside[: rng.randint(3, 13)] if rng.random() < 0.92]
    tiles = {cell: rng.choice("LLLLFFDM") for cell in chosen}
    if rng.random() < 0.5:
        tiles[rng.choice(inside[2:16])] = "X"
    if rng.random() < 0.2:
        tiles[rng.choice(cells)] = "D"
    return tiles | {camp: "C"}


def grown_board(rng, grid, has_exit=False):
    """A straggling board that breaks no rule of shape. It may run off the named cells."""
    camp = (rng.randint(2, 5), rng.randint(2, 5))
    opening = [cell for cell in touching(camp, grid) if is_inside(cell, camp, grid)]
    tiles = {camp: "C"} | dict.fromkeys(opening, "F")
    stack = rng.sample("LLLLLLLLLLWWWWGGGGDDDDDDMMMMMM", rng.randint(1, rng.choice([4, 30, 30])))
    for symbol in [*stack, *"X" * has_exit]:
        for roots in (list(tiles)[-2:], tiles):
            around = [near for cell in roots for near in touching(cell, grid)]
            if free := [c for c in around if c not in tiles and is_inside(c, camp, grid)]:
                break
        tiles[rng.choice(free)] = symbol
    return tiles


@cache
def mean_tiles_laid(stacks, quests, watched):
    """From the watched stack. Every roll is followed, and an empty stack is rolled again."""
    if not quests:
        return Fraction(0)
    outcomes = [mean_tiles_laid(stacks, quests - 1, watched)]
    outcomes += [
        (index == watched) + mean_tiles_laid(_drawn(stacks, index), quests, watched)
        for index, tiles in enumerate(stacks)
        if tiles
    ]
    return sum(outcomes) / len(outcomes)


@cache
def chance_of_finding_empty(stacks, quests, watched):
    if not quests:
        return Fraction(0)
    outcomes = [chance_of_finding_empty(stacks, quests - 1, watched)]
    outcomes += [
        chance_of_finding_empty(_drawn(stacks, index), quests, watched) if tiles else Fraction(1)
        for index, tiles in enumerate(stacks)
        if tiles or index == watched
    ]
    return sum(outcomes) / len(outcomes)


def _drawn(stacks, index):
    return (*stacks[:index], stacks[index] - 1, *stacks[index + 1 :])
