import pytest

import punchboard

KIT = """
players: {min: 2, max: 4, default: 3}
constants: {dice_colors: [blue, pink], neutral_dice: {hidden: 1, shown: 1}}
components:
  volcano: {count: 1}
  rubble: {count: 2}
  landscape:
    items:
      - {id: wood, count: 9, requirement: odd}
      - {id: pond, count: 9, requirement: blue}
  village:
    items:
      - {id: inn, count: 1, requirement: pink}
      - {id: mill, count: 5, requirement: pink 2 or blue 1}
  meeples: {count: 4}
  destination-markers: {count: 4}
  screens: {count: 4}
  equipment: {count: 6}
  skills:
    items: [{id: scout, count: 2, dice: 2, keep: 2}, {id: buddy, count: 2, dice: 3, keep: 1}]
  dice:
    kind: die
    size: 16
    faces: [blue 1, pink 2, blue 3, pink 4, blue 5, pink 6]
    items:
      - {id: a, owner: a, count: 3}
      - {id: b, owner: b, count: 3}
      - {id: c, owner: c, count: 3}
      - {id: d, owner: d, count: 3}
setup:
  ruleset: fuji
  legend: {V: volcano, R: rubble, L: landscape, H: village}
"""
TRAIL = "V R R L L L H H H"
START = "markers: {start: D1}"


@pytest.fixture
def kit(write):
    def write_kit(*changes):
        text = KIT
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        return write("kit.yaml", text)

    return write_kit


def line_of(text):
    return KIT[: KIT.index(text)].count("\n") + 1


def found(findings):
    return [(each.code, each.line) for each in findings if each.code != "no-layouts"]


def test_a_sound_kit_passes_and_lists_every_card(kit):
    report = punchboard.check(kit())
    assert (report.verdict, found(report.warnings)) == ("playable", [])
    assert len(report.figures["chances"]) == 4
    assert "with 3 dice each" in str(report)


def test_every_unreadable_requirement_and_face_is_reported_in_one_run(kit, run, judge):
    path = kit(("odd", "od"), ("pink}", "pink blue}"), ("id: a,", "id: a, faces: '1,2,3,4,5,x 6',"))
    result = run("check", path)
    assert result.exit_code == 2
    places = [line.split(": ")[0] for line in result.stderr.splitlines()]
    assert places == [f"kit.yaml:{line_of(text)}" for text in ("id: wood", "id: inn", "id: a,")]
    assert judge(path, TRAIL, START).verdict == "playable"


@pytest.mark.parametrize(
    ("old", "new", "at", "most_players"),
    [
        ("meeples: {count: 4}", "meeples: {count: 3}", "meeples", 3),
        ("markers: {count: 4}", "markers: {count: 2}", "destination", 2),
        ("owner: d, count: 3", "owner: d, count: 1", "dice:\n", 3),
        ("owner: d", "owner: c", "dice:\n", 3),
    ],
)
def test_a_box_too_small_for_the_group(kit, judge, old, new, at, most_players):
    path = kit((old, new))
    ((code, line),) = found(punchboard.check(path).problems)
    assert code == "inventory"
    assert line - line_of(at) in (0, 1)
    assert punchboard.check(path, players=most_players).verdict == "playable"
    assert judge(path, TRAIL, START, players=most_players).verdict == "playable"
    assert found(judge(path, TRAIL, START, players=most_players + 1).problems) == [(code, line)]


def test_two_players_need_the_neutral_dice(kit):
    (problem,) = punchboard.check(kit(("hidden: 1", "hidden: 3")), players=2).problems
    assert "3 sets of dice, of at least 4, 2 and 2" in problem.message


@pytest.mark.parametrize(("neutral", "verdict"), [(8, "playable"), (9, "unplayable")])
def test_dice_with_no_owner_may_be_split_in_any_way(kit, neutral, verdict):
    path = kit(("owner:", "note:"), ("hidden: 1, shown: 1", f"hidden: {neutral}"))
    assert punchboard.check(path, players=2).verdict == verdict


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("screens: {count: 4}", "screens: {count: 3}", "3 × screens"),
        ("equipment: {count: 6}", "equipment: {count: 5}", "needs 6 for 4 players"),
        ("count: 5", "count: 4", "5 × village"),
        ("owner: d, count: 3", "owner: d, count: 2", "a skill gives 3 dice"),
        ("count: 3}", "count: 999}", "no chances are given"),
    ],
)
def test_parts_that_no_verdict_rests_on_are_warnings(kit, old, new, words):
    report = punchboard.check(kit((old, new)))
    assert report.verdict == "playable"
    assert any(words in warning.message for warning in report.warnings)


def test_a_requirement_that_no_die_meets_shows_in_the_parts_and_in_a_layout(kit, judge):
    path = kit(("pink 2 or blue 1", "odd pink"))
    fault = ("impossible-requirement", line_of("id: mill"))
    assert found(punchboard.check(path).problems) == [fault]
    assert fault in found(judge(path, "V R R L L H", START).warnings)
    assert judge(path, "V R R L L H", START).verdict == "playable"
    # Only one of these villages can be one that a die meets, and the quickest line uses more.
    assert judge(path, "V R R L H H H", START).verdict == "undecided"

    path = kit(("pink}", "blue 2}"), ("pink 2 or blue 1", "odd pink"))
    assert judge(path, TRAIL, START).problems[0].code == "impossible-requirement"


def test_shuffled_cards_that_all_share_a_requirement_count_as_pinned(kit, judge):
    assert judge(kit(), "V R R L H H H", START).figures["rounds"] == 1
    assert judge(kit(("pink 2 or blue 1", "even")), "V R R L H H H", START).figures["rounds"] == 3


def test_a_pinned_card_is_not_in_the_shuffled_deck(kit, judge):
    more = START + "\nlegend: {I: village/inn}"
    # The only village that a die meets is out of reach.
    path = kit(("pink 2 or blue 1", "odd pink"))
    assert judge(path, "V R R L L H . I", more).problems[0].code == "impossible-requirement"
    # The rest are all mills, which neighbours cannot enter in the same round.
    assert judge(kit(), "V R R L H H H . I", more).figures["rounds"] == 3


def test_slack_never_rests_on_cards_that_no_die_meets(kit, judge):
    path = kit(("pink 2 or blue 1", "odd pink"), ("requirement: blue", "requirement: even"))
    more = START + "\noptions: {villages_burn: yes}"
    report = judge(path, "V R H L L L L L L L H H", more, players=2)
    assert (report.verdict, report.figures) == ("playable", {"rounds": 2})
    assert "slack-undecided" in [warning.code for warning in report.warnings]


@pytest.mark.parametrize(("spare", "verdict"), [(1, "unplayable"), (2, "playable")])
def test_dice_with_no_owner_make_up_short_sets(kit, spare, verdict):
    short = "{id: c, owner: c, count: 1}"
    path = kit(
        ("{id: c, owner: c, count: 3}", f"{short}\n      - {{id: spare, count: {spare}}}"),
        ("owner: d, count: 3", "owner: d, count: 1"),
    )
    assert punchboard.check(path).verdict == verdict


@pytest.mark.parametrize("steps", [0, 7])
def test_a_move_range_that_every_layout_would_refuse_is_an_error(kit, run, steps):
    result = run("check", kit(("constants: {", f"constants: {{move_range: {steps}, ")))
    assert result.exit_code == 2
    assert result.stderr.startswith(f"kit.yaml:{line_of('constants')}: move_range")
