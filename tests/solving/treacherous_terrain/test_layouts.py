"""Layout files, the setup rules, reports, and the kit's own parts."""

import pytest

import punchboard
from punchboard._api.games import read_definition
from punchboard._core.diagnostics import Log
from punchboard._games.treacherous_terrain import RULESET
from punchboard._model.layout import Layout
from punchboard._solve.budget import USUAL_STEPS, Budget
from punchboard._solve.judge import judge, judge_parts
from support.kits import definition_of, edited_kit
from support.treacherous_terrain import GAME, verdict_on

pytestmark = pytest.mark.usefixtures("without_odds")

WITHOUT_HOT_SPRING = ("tiles.csv", "hot-spring,Hot Spring,L a / h r,d L / r r", "")


def found(findings):
    return [(each.code, " ".join(map(str, each.cells))) for each in findings]


def parts_of(game, steps=USUAL_STEPS):
    return judge_parts(Layout.bare(game, game.setup, None), RULESET, Budget(steps))


def edited(*changes):
    return read_definition(edited_kit(GAME, *changes), Log())


@pytest.mark.parametrize("tiles", ["[furnace@90, last-well]", "furnace@90 last-well@0"])
def test_tiles_deals_both_sides_with_their_turns(write, tiles):
    report = punchboard.check(write("deal.yaml", f"game: {GAME}\ntiles: {tiles}\n"))
    rows = [line.split()[2:6] for line in str(report).splitlines() if line[:3] in ("  1", "  2")]
    assert ["".join(row) for row in rows] == ["rahr", "xLrd", "dLrL", "rLdr"]
    assert (report.verdict, found(report.warnings)) == ("playable", [("few-pieces", "")])


@pytest.mark.parametrize(
    ("rows", "more", "problem"),
    [
        ("h d d / d d d", "", ("shape", "D1 D2")),
        ("h d / d . ", "", ("shape", "B2")),
        ("h d / d d / d .", "", ("shape", "A3")),
        ("h d / d d", "back: [d d d d, d d]", ("shape", "C1 D1")),
        ("h d / d d", "back: [d d, x d]", ("bonus-on-back", "A2")),
        (f"{'h d ' * 5} / {'d d ' * 5}", "", ("inventory", "I1 J1 I2 J2")),
    ],
)
def test_a_broken_setup_rule_names_its_cells(judge, rows, more, problem):
    report = judge(GAME, rows, more)
    assert (report.verdict, found(report.problems)) == ("unplayable", [problem])


def test_a_tile_is_dealt_only_once(write):
    report = punchboard.check(write("deal.yaml", f"game: {GAME}\ntiles: furnace furnace@90"))
    assert found(report.problems) == [("inventory", "A1 B1 A2 B2 C1 D1 C2 D2")]


def test_a_small_map_with_a_margin_and_no_bonus_only_warns(judge):
    report = judge(GAME, ". . . / . d d / . d d")
    assert (report.verdict, report.figures["rounds"]) == ("playable", 1)
    assert found(report.warnings) == [("few-pieces", ""), ("no-bonus", "B2 C2 B3 C3")]


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("tiles: furnase", ":2: tiles: unknown tile 'furnase'; did you mean 'furnace'?"),
        ("tiles: furnace@45", ":2: tiles: 'furnace@45': a tile turns by 0, 90, 180 or 270"),
        ("tiles: furnace\nmap: [d d, d d]", ":2: tiles gives both sides"),
        ("supply: 3", "a layout needs a map"),
        ("map: [d d, d d]\nsupply: -1", ":3: supply: -1 is out of range"),
        ("map: [q d, d d]\nlegend: {q: none}", ":2: the symbol q needs a line"),
    ],
)
def test_bad_input_names_its_line(run, write, lines, error):
    result = run("check", write("bad.yaml", f"game: {GAME}\n{lines}\n"))
    assert result.exit_code == 2
    assert error in result.stderr


def test_a_bad_constant_names_its_line(judge):
    edited_kit(GAME, ("game.yaml", "rock: 2,", "rock: lots,"))
    with pytest.raises(punchboard.InputError, match=r"game.yaml:\d+: move_costs: rock: 'lots'"):
        judge("kit", "d d / d d")


def test_faults_in_the_parts_show_in_a_layout_too(judge):
    game = edited(
        ("game.yaml", "h: {ground: dirt,", "h: {ground: lava,"),
        ("players.csv", "scorpion,Scorpion,#f0bf94", ""),
    )
    problems = judge("kit", "d d / h d").problems
    assert found(problems) == [("inventory", ""), ("bonus-on-lava", "A2")]
    assert {each.code for each in parts_of(game)[0].problems} == {"inventory", "bonus-on-lava"}


def test_the_report_draws_the_row_again_after_each_turned_tile():
    verdict = verdict_on("addd dLdd ddLd dddd", "dddd dddd dddd LLLL")
    turned = [view for view in verdict.views if view.title.startswith("Side 1, with tile")]
    assert turned
    assert len(verdict.overlay.blocks) == 4
    assert verdict.views[-1].layout.markers["bridge"]
    assert "start at base camp" in verdict.overlay.open_meaning
    assert "start at the treasure" in verdict.views[-1].overlay.open_meaning
    for view in (*turned, verdict.views[-1]):
        assert [trail.label for trail in view.overlay.trails] == ["pawn 1", "pawn 2"]
    for view in turned:
        moves = [move for trail in view.overlay.trails for move in trail.moves.values()]
        entered = [view.layout.tiles.get(cell) for move in moves for cell in move]
        assert "L" not in {tile.symbol.name for tile in entered if tile}


def test_every_deal_of_the_kit_can_be_won():
    verdict, examination = parts_of(definition_of(GAME))
    assert (verdict.outcome, verdict.warnings) == ("playable", ())
    assert verdict.figures["deals"] == verdict.figures["playable_deals"] == 6144
    assert verdict.figures["deals_by_rounds"] == {"2": 6144}
    assert judge(examination.exhibits["worst deal"], RULESET, Budget()).outcome == "playable"


def test_a_back_of_lava_loses_the_deals_that_have_it_in_the_middle():
    game = edited(WITHOUT_HOT_SPRING, ("tiles.csv", "r r / d L", "L L / L L"))
    verdict, examination = parts_of(game)
    (problem,) = verdict.problems
    assert (problem.code, problem.location.line) == ("deal-no-way-home", 4)
    assert (verdict.figures["deals"], verdict.figures["unplayable_deals"]) == (384, 128)
    worst = judge(examination.exhibits["worst deal"], RULESET, Budget())
    assert [each.code for each in worst.problems] == ["no-way-home"]


def test_lava_with_no_arrow_loses_the_deals_in_which_it_closes_both_lanes():
    game = edited(
        WITHOUT_HOT_SPRING,
        ("tiles.csv", "a L / r x", "L L / d d"),
        ("game.yaml", "pack_size: 8", "pack_size: 12"),
    )
    verdict, _ = parts_of(game)
    assert [each.code for each in verdict.problems] == ["deal-not-crossed"]
    assert [each.code for each in verdict.warnings] == ["few-pieces", "no-bonus"]
    assert verdict.figures["unplayable_deals"] == 192


def test_deals_that_outrun_the_budget_are_undecided():
    assert parts_of(definition_of(GAME), steps=1000)[0].outcome == "undecided"


@pytest.mark.parametrize("name", ["first-expedition", "closed-pass", "long-thirst"])
def test_the_bundled_layouts_are_playable(name):
    report = punchboard.check(f"{GAME}/{name}")
    assert (report.verdict, report.warnings) == ("playable", ())
    assert report.proof["covers_every_orientation"]
