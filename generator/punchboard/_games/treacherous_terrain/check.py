"""The verdict on a legal row of tiles."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard._core.frozen import frozen
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain import proof
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.odds.estimate import Odds, find_odds
from punchboard._games.treacherous_terrain.odds.report import odds_figures, odds_in_words
from punchboard._games.treacherous_terrain.search.expedition import Win, bring_home
from punchboard._games.treacherous_terrain.search.trails import Trails, orientations_along
from punchboard._games.treacherous_terrain.search.way_home import Homecoming
from punchboard._games.treacherous_terrain.search.way_out import Crossing
from punchboard._games.treacherous_terrain.story import Story
from punchboard._games.treacherous_terrain.table import BACK, Table, read_table
from punchboard._games.treacherous_terrain.views import scene_view
from punchboard._games.treacherous_terrain.wording import pack_in_words
from punchboard._model.layout import Layout
from punchboard._model.verdict import Note, Remark, Verdict
from punchboard._solve.budget import Budget

_NAMES = ("pawn 1", "pawn 2")


@frozen
class Survey:
    rounds: int  # The fewest for Phase I.
    win: Win | None
    problems: tuple[Remark, ...]
    odds: Odds
    steps_for_odds: int  # That the search left.


def survey(trails: Trails, budget: Budget, keeps_playbook: bool = False) -> Survey | None:
    """None if Phase I cannot be won."""
    table = trails.table
    may_turn = trails.reaches_an_arrow(table.unturned)
    crossing = Crossing(trails, budget, may_turn)
    rounds = crossing.rounds(table.unturned)
    quickest = crossing.line(table.unturned)
    if rounds is None or quickest is None:
        return None

    win: Win | None = Win(*quickest)
    problems: tuple[Remark, ...] = ()
    if table.backs:
        homecoming = Homecoming(table, budget)
        win = bring_home(Win(*quickest), trails, homecoming, budget)
        if win is None:
            from punchboard._games.treacherous_terrain.explain import explain_way_home

            problems = (explain_way_home(homecoming),)

    # The odds come last, on the steps that are left.
    steps_for_odds = budget.left
    odds = find_odds(trails, orientations_along(table, quickest[0]), budget, keeps_playbook)
    return Survey(rounds, win, problems, odds, steps_for_odds)


def find_win(layout: Layout, budget: Budget) -> Verdict:
    table = read_table(layout)
    trails = Trails(table, budget)
    found = survey(trails, budget)
    if found is None:
        from punchboard._games.treacherous_terrain.explain import explain_way_out

        summary = "No line of play gets both pawns to the treasure."
        problem = explain_way_out(trails, budget)
        return Verdict("unplayable", summary, problems=(problem,), figures={"odds": 0})

    rounds, win, odds = found.rounds, found.win, found.odds
    figures = {"rounds": rounds, **odds_figures(odds)}
    notes = (Note("Odds", (odds_in_words(odds),)),)
    summary = f"Both pawns can reach the treasure in {counted(rounds, 'round')}"
    if win is None:
        summary += ", but no line of play brings both home with treasure."
        return Verdict("unplayable", summary, found.problems, figures=figures, notes=notes)
    if table.backs:
        summary += ", and both can come home with treasure."
    else:
        summary += ". With no back, Phase II is not judged."
    verdict = Verdict("playable", summary, (), tuple(_warnings(win)), figures, notes=notes)
    return _with_line(verdict, layout, table, win)


def _warnings(win: Win) -> Iterator[Remark]:
    if win.stranded is not None:
        message = (
            f"Phase I can leave the tiles turned by {proof.orientation_name(win.stranded)} "
            "degrees, and then no line brings both pawns home with treasure. "
            "Ease side 2, or raise pack_size"
        )
        yield Remark("stranded", message, key=BACK)
    if not win.has_tried_all:
        message = "some ways in which Phase I can leave the tiles were not tried; raise --budget"
        yield Remark("orientations-undecided", message, key=BACK)


def _with_line(verdict: Verdict, layout: Layout, table: Table, win: Win) -> Verdict:
    data: dict[str, object] = {"phase_1": proof.way_out_data(table, win.turns, win.leaves)}
    way_out = WayOut(table, table.unturned)
    story = Story("Side 1", way_out, _NAMES, win.turns)
    notes, scenes = [Note("Phase I", tuple(story.lines))], story.scenes
    if table.backs:
        data["phase_2"] = {
            proof.orientation_name(orientation): proof.way_home_data(table, way)
            for orientation, way in win.ways_home.items()
        }
        data["covers_every_orientation"] = len(win.ways_home) == 4 ** len(table.backs)
        way = win.ways_home[win.leaves]
        race = Race(table, win.leaves, way.supplies)
        names = [_NAMES[pawn] for pawn in way_out.arrivals]
        title = "Side 2, as Phase I leaves the tiles" if any(win.leaves) else "Side 2"
        story = Story(title, race, names, way.turns)
        notes.append(Note("Phase II", _way_home_in_words(story, race, names, win)))
        scenes = [*scenes, *story.scenes]

    own, *views = (scene_view(layout, table, scene) for scene in scenes)
    return replace(
        verdict, proof=data, notes=(*verdict.notes, *notes), overlay=own.overlay, views=tuple(views)
    )


def _way_home_in_words(story: Story, race: Race, names: list[str], win: Win) -> tuple[str, ...]:
    supplies = win.ways_home[win.leaves].supplies
    packs = (
        f"{name} packs {pack_in_words(race.rules, packed)}"
        for name, packed in zip(names, supplies, strict=True)
    )
    kept = (f"{name} keeps {pawn.treasure}" for name, pawn in zip(names, race.pawns, strict=True))
    lines = [*packs, *story.lines, f"Of the treasure, {listed(kept)}"]
    if others := len(win.ways_home) - 1:
        lines.append(
            f"Arrows can leave the tiles lying otherwise, so the proof also has a way home "
            f"from {counted(others, 'other orientation')}"
        )
    return tuple(lines)
