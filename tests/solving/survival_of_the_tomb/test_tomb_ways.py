"""Ways across the Tomb's island, and the barriers that last."""

import pytest

from support.survival_of_the_tomb_layouts import verdict_on

NO_ROLLS = [{"target": "empty", "result": "reroll"}, {"target": "other", "result": "place"}]


def lean(**changes):
    return {"bridges": 0, "cards": 2, **changes}


def codes(remarks):
    return [remark.code for remark in remarks if remark.code != "few-pieces"]


def names(remark):
    return " ".join(map(str, remark.cells))


def yellow_way(verdict):
    return verdict.proof["ways"][-1]


@pytest.mark.parametrize(
    ("lost", "lost_stock", "code", "won", "won_stock"),
    [
        ("SSSRBY", lean(cards={"red": 2, "blue": 2, "yellow": 1}), "few-cards", "SSSRBY", lean()),
        ("SSSRB~~~~Y", lean(), "unreachable", "SSSRB~~~Y", lean()),
        ("SSSRB~~~~Y", lean(), "unreachable", "SSSRB~~~~Y", lean(bridges=1)),
        ("SSSRBXY", {}, "unreachable", "SSSRB.Y", lean(cards={"red": 3, "blue": 2, "yellow": 2})),
        ("SSSRBXY", lean(), "unreachable", "SSSRBYXY", lean()),
    ],
)
def test_near_misses(lost, lost_stock, code, won, won_stock):
    verdict = verdict_on(lost, stock=lost_stock)
    assert (verdict.outcome, codes(verdict.problems)) == ("unplayable", [code])
    assert verdict_on(won, stock=won_stock).outcome == "playable"


@pytest.mark.parametrize(("ravines", "ap", "held"), [(1, 3, [4]), (2, 5, [4, 8]), (3, 7, [4, 8])])
def test_a_jump_costs_two_for_each_ravine_and_one_to_land(ravines, ap, held):
    way = yellow_way(verdict_on(f"RBSSS{'~' * ravines}Y", stock=lean()))
    assert way["ap"] == ap
    assert [turn["ap_held"] for turn in way["turns"]] == held


@pytest.mark.parametrize("bridges", range(4))
def test_bridges_that_stay_out_cross_three_more_ravines_than_their_number(bridges):
    def outcome(ravines):
        rows = f"RBS{'~' * ravines}Y"
        return verdict_on(rows, "bridges_stay_out", stock=lean(bridges=bridges)).outcome

    assert (outcome(bridges + 3), outcome(bridges + 4)) == ("playable", "unplayable")


@pytest.mark.parametrize(
    ("rows", "bridges", "falls"),
    [("RBS~~~~~~~~Y", 2, ["D1", "E1", "F1"]), ("RS~~~~B~~~~Y", 1, ["C1"])],
)
def test_fallen_bridges_are_laid_again_unless_they_stay_out(rows, bridges, falls):
    verdict = verdict_on(rows, stock=lean(bridges=bridges))
    assert (yellow_way(verdict)["falls"], codes(verdict.warnings)) == (falls, ["needs-fall"])
    assert verdict_on(rows, "bridges_stay_out", stock=lean(bridges=bridges)).outcome == "unplayable"


def test_one_bridge_cannot_be_leapfrogged():
    assert verdict_on("RBS~~~~~Y", stock=lean(bridges=1)).outcome == "unplayable"


def test_only_a_bridge_turns_a_corner_in_a_ravine():
    rows = "RBS~~/XXXXY"
    assert verdict_on(rows, stock=lean(bridges=0)).outcome == "unplayable"
    assert yellow_way(verdict_on(rows, stock=lean(bridges=2)))["bridges"] == ["D1", "E1"]


def test_a_rupture_costs_two_and_bars_only_a_jump():
    assert yellow_way(verdict_on("RBS!!!Y"))["ap"] == 7
    assert yellow_way(verdict_on("RBS~!Y"))["ap"] == 5
    (problem,) = verdict_on("RBS~!Y", stock=lean()).problems
    assert names(problem) == "F1 D1"


def test_a_way_that_depends_on_a_roll_says_so():
    verdict = verdict_on("SSSRB.Y")
    assert [way["rolls"] for way in verdict.proof["ways"]] == [[], [], ["F1"]]
    assert "yellow that way depends on treasure rolls" in verdict.summary
    assert (codes(verdict.warnings), names(verdict.warnings[-1])) == (["needs-roll"], "F1")
    assert verdict.figures == {
        "ap": {"red": 1, "blue": 2, "yellow": 5},
        "farthest": 5,
        "bridges": 0,
        "rolls": 1,
    }


def test_a_longer_way_is_preferred_to_a_roll():
    way = yellow_way(verdict_on("RBS.Y/..NNN"))
    assert (way["ap"], way["rolls"]) == (4, [])


def test_the_dig_for_a_cell_beyond_a_bridge_is_made_before_the_bridge():
    way = yellow_way(verdict_on("RBS~X/XXX.Y"))
    actions = [each["action"] for turn in way["turns"] for each in turn["actions"]]
    assert actions == ["dig", "bridge", "step", "step", "step"]


def test_empty_cells_beside_a_destroyed_tile_are_a_way_round_it():
    assert yellow_way(verdict_on("SSSRBXY/......."))["rolls"] == ["E2", "F2", "G2"]


def test_a_gap_wider_than_the_deck_is_no_proof_of_a_loss():
    verdict = verdict_on("RBS.......Y", stock={"cards": 2})
    assert (verdict.outcome, yellow_way(verdict)["rolls_short"]) == ("playable", 1)
    assert codes(verdict.warnings) == ["needs-roll", "unproved-way"]


def test_a_bridge_is_not_reused_for_a_way_that_is_short_of_rolls_anyway():
    costs = {"jump_per_ravine": 3}
    verdict = verdict_on(
        "RBS~N~N.../XXXXXXXXX./XXXXXY....", stock=lean(bridges=1), constants={"costs": costs}
    )
    assert (yellow_way(verdict)["rolls_short"], yellow_way(verdict)["falls"]) == (2, [])


def test_empty_cells_are_barriers_in_a_game_whose_rolls_do_not_build():
    (problem,) = verdict_on("SSSRB.Y", constants={"treasure_roll": NO_ROLLS}).problems
    assert (problem.code, names(problem)) == ("unreachable", "G1 F1")


def test_any_pawn_may_reach_a_colour():
    verdict = verdict_on("SRXSBXSY")
    assert [way["start"] for way in verdict.proof["ways"]] == ["A1", "D1", "G1"]


def test_ways_that_share_too_few_bridges_are_a_warning():
    verdict = verdict_on("R~~~~SB~~~~Y", "bridges_stay_out", stock=lean(bridges=1))
    assert (verdict.outcome, codes(verdict.warnings)) == ("playable", ["ways-compete"])


def test_walls_set_no_limit_unless_they_stay_out():
    assert codes(verdict_on("SSSRBY", stock={"walls": 0}).problems) == ["few-walls"]
    assert verdict_on("SSSRBY", stock={"walls": 1}).outcome == "playable"
    assert codes(verdict_on("SSSRBY", "walls_stay_out", stock={"walls": 1}).problems) == [
        "few-walls"
    ]
    tight = verdict_on("SSSRBNY", "walls_stay_out", stock={"walls": 2})
    assert (tight.outcome, codes(tight.warnings)) == ("playable", ["tight-clock"])


def test_a_way_of_more_than_84_ap_is_playable():
    verdict = verdict_on("SRBNNNNNNNNN/XXXXXXXXXXXN/YNNNNNNNNNNN", constants={"costs": {"step": 4}})
    assert (verdict.outcome, verdict.figures["farthest"]) == ("playable", 96)
    assert codes(verdict.warnings) == []


def test_trails_are_numbered_with_the_ap_spent():
    trail = verdict_on("RBS!~Y", stock=lean()).overlay.trails[-1]
    stops = {spent: " ".join(map(str, route)) for spent, route in trail.moves.items()}
    assert stops == {2: "C1 D1", 5: "D1 F1"}
