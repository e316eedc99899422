"""Generated Fuji maps, read from their files."""

from collections import Counter
from pathlib import Path

import pytest

import punchboard
from punchboard._api.commissions import read_commission
from punchboard._core.diagnostics import Log
from punchboard._core.progress import UNWATCHED
from punchboard._games.fuji.rating import rate
from punchboard._model.scenario import Rating
from punchboard._model.verdict import Verdict
from punchboard._solve.generation import rehearsal
from punchboard._solve.generation.run import USUAL_STEPS, Request
from support.generating import generated, keys_of
from support.kits import edited_kit, printed
from support.pdf import Pdf

SLACKS = {"easy": {3, 4, 5}, "normal": {2}, "hard": {1}}
LEVELS = {"easy": 1, "normal": 2, "hard": 3}


class Map:
    def __init__(self, path):
        self.path, self.keys = path, keys_of(path)
        self.symbols = {
            (row, column): symbol
            for row, line in enumerate(self.keys["map"].splitlines())
            for column, symbol in enumerate(line.split())
            if symbol != "."
        }
        self.counts = Counter(self.symbols.values())

    def cells(self, *symbols):
        return {cell for cell, symbol in self.symbols.items() if symbol in symbols}

    def marked(self, marker):
        names = self.keys["markers"].get(marker, [])
        names = [names] if isinstance(names, str) else names
        return [(int(name[1:]) - 1, ord(name[0]) - ord("A")) for name in names]

    def steps(self, sources, avoiding=()):
        open_cells = self.cells("L", "H") - set(avoiding)
        steps, queue = dict.fromkeys(sources, 0), list(sources)
        for cell in queue:
            for near in (beside(cell) & open_cells) - set(steps):
                steps[near] = steps[cell] + 1
                queue.append(near)
        return steps

    def walk(self, avoiding=()):
        return self.steps(self.cells("H"), avoiding).get(self.marked("start")[0])


def beside(cell):
    row, column = cell
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


@pytest.fixture(scope="module")
def maps(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuji")
    return [
        Map(path)
        for seed, difficulty in enumerate(SLACKS)
        for path in generated("fuji", 2, seed, difficulty=difficulty, folder=folder)
    ]


def test_a_map_has_the_rulebooks_pieces_and_fits_a_table(maps):
    for each in maps:
        assert each.counts == {"V": 1, "R": 2, "L": each.counts["L"], "H": 5, "H4": 1}
        assert 10 <= each.counts["L"] <= 21
        assert all(row < 8 and column < 13 for row, column in each.symbols)
        marked = [each.marked(name) for name in ("start", "start2", "eruption", "equipment")]
        assert [len(cells) for cells in marked[:3]] == [1, 1, 2]
        assert 2 <= len(marked[3]) <= 5
        cells = [cell for some in marked for cell in some]
        assert len(set(cells) & each.cells("L")) == len(cells)


def test_a_trail_of_8_to_10_cards_leads_from_the_rubble_to_the_village(maps):
    for each in maps:
        (volcano,) = each.cells("V")
        (first,) = beside(volcano) & set(each.symbols)
        (second,) = (beside(first) & set(each.symbols)) - {volcano}
        (trailhead,) = (beside(second) & set(each.symbols)) - {first}
        assert {first, second} == each.cells("R")
        steps = each.steps(each.cells("H"))
        assert 8 <= steps[trailhead] <= 10
        assert set(steps) == each.cells("L", "H")


def test_each_fork_in_the_description_goes_round_a_gap(maps):
    for each in maps:
        cards = each.cells("L", "H")
        joins = sum(len(beside(cell) & cards) for cell in cards) // 2
        blocks = sum({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= cards for r, c in cards)
        gaps = joins - len(cards) + 1 - blocks
        assert ("widens", "forks once", "forks twice")[gaps] in each.keys["description"]


def test_equipment_takes_a_detour(maps):
    for each in maps:
        out, home = each.steps(each.marked("start")), each.steps(each.cells("H"))
        assert all(out[cell] + home[cell] > each.walk() for cell in each.marked("equipment"))


def test_the_tokens_force_a_detour_or_cost_slack_as_the_description_says(maps):
    for each in maps:
        tokens = each.marked("eruption")
        ways_round = [walk for token in tokens if (walk := each.walk([token]))]
        assert ways_round
        if clear := each.walk(tokens):
            assert clear > each.walk()
            wanted = f"Avoiding both eruption tokens adds {clear - each.walk()} steps."
        else:
            wanted = "Only one eruption token" if len(ways_round) == 1 else "Either eruption token"
        assert wanted in each.keys["description"]
        if max(ways_round) == each.walk():
            text = each.path.read_text(encoding="utf-8").split("  eruption:")[0]
            Path("calm.yaml").write_text(text, encoding="utf-8")
            assert punchboard.check("calm.yaml").figures["slack"] > each.keys["measured"]["slack"]


def test_a_map_is_as_hard_as_it_says_for_every_group(maps):
    assert [each.keys["difficulty"] for each in maps[::2]] == list(SLACKS)
    for each in maps:
        difficulty = each.keys["difficulty"]
        assert each.keys["measured"]["slack"] in SLACKS[difficulty]
        assert each.keys["level"] == LEVELS[difficulty]
    for each in maps[::2]:
        for players in (2, 3, 4):
            report = punchboard.check(each.path, players=players)
            assert (report.verdict, report.warnings) == ("playable", ())
            assert report.figures["slack"] in SLACKS[each.keys["difficulty"]]


def test_a_difficulty_that_is_asked_for_is_confirmed_by_simulated_play(maps):
    rates = [each.keys["measured"]["win_rate"] for each in maps]
    assert min(rates[:2]) >= 0.85 > 0.8 >= max(rates[2:4])
    assert min(rates[2:4]) >= 0.45 > 0.4 >= max(rates[4:]) >= min(rates[4:]) >= 0.05
    assert punchboard.simulate(maps[-1].path, games=250, jobs=1).win_rate == rates[-1]


@pytest.mark.parametrize(
    "change",
    [("game.yaml", "move_range: 3", "move_range: 3"), ("skills.csv", "longer-move", "fly")],
    ids=["never in the band", "cannot be played"],
)
def test_a_kit_that_play_cannot_confirm_still_gets_its_maps(change, monkeypatch):
    # One game is won 0% or 100% of the time, and neither is normal.
    monkeypatch.setattr(rehearsal, "_GAMES", 1)
    commission = read_commission(str(edited_kit("fuji", change)), 2, Log())
    run = commission.run(Request(count=1, seed=1, aim="normal", steps=USUAL_STEPS), UNWATCHED)
    assert run.found[0].scenario.rating == Rating("normal", {"slack": 2})
    assert [warning.code for warning in run.warnings] == ["unconfirmed"]


@pytest.mark.parametrize(("players", "extras"), [(2, 0), (4, 1)])
def test_only_a_map_for_four_has_their_village_and_second_start(players, extras):
    made = Map(*generated("fuji", players=players))
    assert (made.counts["H4"], len(made.marked("start2"))) == (extras, extras)


@pytest.mark.parametrize(
    ("figures", "rating"),
    [
        ({"slack": 0}, Rating("hard", {"slack": 0})),
        ({"slack": 9}, Rating("easy", {"slack": 9})),
        ({"slack": None}, Rating("easy", {})),
        ({}, None),
    ],
)
def test_maps_that_are_never_generated_are_rated_too(figures, rating):
    assert rate(None, Verdict("playable", "", figures=figures)) == rating


def test_a_smaller_kit_gets_maps_within_its_own_pieces_and_symbols():
    kit = edited_kit(
        "fuji",
        ("pieces.yaml", "count: 7", "count: 1"),
        ("game.yaml", "L: {piece", "T: {piece"),
        ("game.yaml", "move_range: 3", "move_range: 2"),
    )
    cards = (kit / "landscape.csv").read_text(encoding="utf-8").splitlines(keepends=True)
    (kit / "landscape.csv").write_text("".join(cards[:12]), encoding="utf-8")
    made = Map(*generated(kit, players=2))
    assert 8 <= made.counts["T"] <= 11
    assert len(made.marked("equipment")) == 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("terrain.yaml", "items: landscape.csv", "count: 4"), "4 × landscape"),
        (("pieces.yaml", "    items: characters.csv\n", "    count: 2\n"), "2 × meeples"),
        (("game.yaml", "    start:", "    # start:"), "no marker is called start"),
    ],
)
def test_a_kit_that_allows_no_map_is_told_what_it_lacks(change, reason):
    result = punchboard.generate(edited_kit("fuji", change), "out", seed=1)
    assert (result.outcome, result.files) == ("impossible", ())
    assert reason in result.problems[0].message


def test_the_card_gives_the_players_difficulty_seed_and_pieces():
    result = punchboard.generate("fuji", "out", seed=77, players=4, difficulty="normal")
    assert result.warnings == ()
    made, prose = Map(result.files[0]), " ".join(Pdf(result.files[1]).prose.split())
    wanted = [made.keys["name"], made.keys["description"], "Normal · slack 2", "Seed 77"]
    wanted += ["4 players · Try level 2", f"{made.counts['L']} × landscape", "2 × eruption token"]
    assert [words for words in wanted if words not in prose] == []
    assert "2 to 4" not in prose
    assert "win_rate" not in prose


def test_the_card_names_pinned_and_made_up_cards():
    kit = edited_kit("fuji", ("scenarios.yaml", "layouts: [fuji/", "layouts: [mine.yaml]  # "))
    legend = "{P: landscape/cairn, Q: {piece: landscape, fields: {requirement: odd}}}"
    layout = f"game: game.yaml\nmap: V R P Q H\nlegend: {legend}"
    (kit / "mine.yaml").write_text(layout, encoding="utf-8")
    prose = " ".join(printed(kit, "scenarios").prose.split())
    assert "1 × cairn" in prose
    assert "Q needs odd." in prose


def test_a_kit_with_no_second_start_gets_maps_with_one_start():
    kit = edited_kit("fuji", ("game.yaml", "    start2:", "    # start2:"))
    assert set(keys_of(*generated(kit, players=4))["markers"]) == {"start", "equipment", "eruption"}
