import math
import random
from collections import Counter

import pytest

import punchboard
from support.maps import centre_of, flood, rows_of, touching

WIDE_V = ". F . / W C G"
ELEVEN_LAKES = "L L M L L / L L M L L / L L F L G / . . C . ."


def codes(report):
    return [problem.code for problem in report.problems]


@pytest.mark.parametrize(("players", "keys"), [(2, 2), (3, 3), (4, 4), (5, 5)])
def test_keys_needed_follow_the_players(judge, players, keys):
    assert judge("biomes", WIDE_V, players=players).figures["keys_needed"] == keys


@pytest.mark.parametrize(
    ("quests", "keys"),
    [("1", 1), ("4", 3), ("[tomb, Dragon's Lair, escape]", 2), ("Tug of War", 1)],
)
def test_keys_needed_follow_the_quests(judge, quests, keys):
    report = judge("biomes", WIDE_V, f"quests: {quests}")
    assert (report.verdict, report.figures["keys_needed"]) == ("playable", keys)


@pytest.mark.parametrize(
    ("rows", "more", "code", "cells"),
    [
        (". F . / W G G", "", "not-a-v", ()),
        (". F . / . C G", "", "not-a-v", ("A2",)),
        (". D . / . . . / . F . / W C G", "", "disconnected", ("B1",)),
        (WIDE_V, "quests: 10", "inventory", ()),
        (WIDE_V, "quests: [tomb, tomb]", "inventory", ()),
        (WIDE_V, "quests: []", "too-few-keys", ()),
        ("X F X / W C G", "", "inventory", ("A1", "C1")),
    ],
)
def test_problems_name_their_cells(judge, rows, more, code, cells):
    problems = judge("biomes", rows, more).problems
    assert [(problem.code, problem.cells) for problem in problems] == [(code, cells)]


@pytest.mark.parametrize(
    ("quests", "expected"), [("[atlantis]", ["inventory"]), ("9", ["inventory"]), ("8", [])]
)
def test_atlantis_needs_two_lakes_left(judge, quests, expected):
    assert codes(judge("biomes", ELEVEN_LAKES, f"quests: {quests}")) == expected


def test_a_quests_tile_on_the_map_is_counted_once(judge):
    more = "quests: [dragon]\nlegend: {A: quest-tiles/lair}"
    assert judge("biomes", f". A . / {WIDE_V}", more).verdict == "playable"


def test_cells_beside_the_exit_cannot_be_explored_to_reach_it(judge):
    (problem,) = judge("biomes", ". X . / . L . / . F . / W C G").problems
    assert (problem.code, problem.cells[0]) == ("exit-unreachable", "B1")


def test_exploring_can_lead_round_a_lake_to_the_exit(judge):
    assert judge("biomes", ". X . / . M . / . L . / . F . / W C G").verdict == "playable"


def test_a_playable_report_lists_its_checks(judge):
    checks = [check["code"] for check in judge("biomes", WIDE_V).proof["checks"]]
    expected = "not-a-v outside-v disconnected no-farm sealed too-few-keys inventory"
    assert checks == expected.split()


def test_a_square_grid_is_refused(judge):
    with pytest.raises(punchboard.InputError, match="hex-flat or hex-pointy"):
        judge("biomes", WIDE_V, "grid: square")


def bearing(cell, camp, grid):
    """Degrees clockwise from straight up."""
    (x, y), (camp_x, camp_y) = centre_of(cell, grid), centre_of(camp, grid)
    return round(math.degrees(math.atan2(x - camp_x, camp_y - y)), 6)


def naive_answer(tiles, camp, grid):
    half_angle = 60 if grid == "hex-flat" else 30
    exits = [cell for cell, tile in tiles.items() if tile == "X"]

    def is_inside(cell):
        return cell == camp or abs(bearing(cell, camp, grid)) <= half_angle

    def is_land(cell):
        return tiles.get(cell, "L") != "L"

    def may_explore(cell):
        is_near = max(abs(cell[0] - camp[0]), abs(cell[1] - camp[1])) < 11
        by_exit = any(near in exits for near in touching(cell, grid))
        return is_near and cell not in tiles and is_inside(cell) and not by_exit

    around = {near for cell in flood(camp, is_land, grid) for near in touching(cell, grid)}
    frontier = sum(map(may_explore, around))
    arms = [cell for cell in touching(camp, grid) if abs(bearing(cell, camp, grid)) == half_angle]
    faults = {
        "not-a-v": any(cell not in tiles for cell in arms),
        "outside-v": not all(map(is_inside, tiles)),
        "disconnected": flood(camp, tiles.__contains__, grid) != set(tiles),
        "no-farm": all(tiles.get(cell) != "F" for cell in touching(camp, grid)),
        "sealed": not exits and not frontier,
        "exit-unreachable": exits
        and exits[0] not in flood(camp, lambda cell: is_land(cell) or may_explore(cell), grid),
    }
    return {code for code, is_at_fault in faults.items() if is_at_fault}, frontier


def random_board(rng, grid):
    camp = (rng.randint(5, 6), rng.randint(5, 6))
    half_angle = 60 if grid == "hex-flat" else 30
    cells = [(row, column) for row in range(8) for column in range(12) if (row, column) != camp]
    inside = [cell for cell in cells if abs(bearing(cell, camp, grid)) <= half_angle]
    inside.sort(key=lambda cell: math.dist(centre_of(cell, grid), centre_of(camp, grid)))
    chosen = [cell for cell in inside[: rng.randint(3, 13)] if rng.random() < 0.92]
    tiles = {cell: rng.choice("LLLLFFWM") for cell in chosen}
    if rng.random() < 0.5:
        tiles[rng.choice(inside[2:16])] = "X"
    if rng.random() < 0.1:
        tiles[rng.choice(cells)] = "D"
    return tiles | {camp: "C"}, camp


@pytest.mark.parametrize("grid", ["hex-flat", "hex-pointy"])
def test_checks_agree_with_naive_geometry(judge, grid):
    seen = Counter()
    for seed in range(200):
        tiles, camp = random_board(random.Random(seed), grid)
        report = judge("biomes", rows_of(tiles), f"grid: {grid}")
        faults, frontier = naive_answer(tiles, camp, grid)
        assert (set(codes(report)), report.figures["frontier"]) == (faults, frontier), str(report)
        seen.update(faults or ["playable"])
    assert len(seen) == 7
