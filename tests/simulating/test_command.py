"""`simulate` on the manual's frog, whose chances are known: each hop is survived 5 times in 6."""

import json

import pytest

import punchboard
from support.frog import FROG, MODULE


@pytest.fixture(autouse=True)
def ponds(install, write):
    install()
    write("long.yaml", f"game: .\nmap: o o o S\n{FROG}")
    write("short.yaml", f"game: .\nmap: o S\n{FROG}")
    write("broken.yaml", f"game: .\nmap: o o\n{FROG}")


@pytest.fixture
def simulate(run):
    def run_simulate(*words):
        return run("simulate", "--jobs", 1, "--games", 200, *words)

    return run_simulate


def lines_of(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_json_matches_the_exact_chances(simulate):
    (line,) = lines_of(simulate("long.yaml", "--games", 6000, "--json"))
    low, high = line["interval"]
    assert low < (5 / 6) ** 3 < high < low + 0.03
    lost = line["losses"]["heron"]
    assert (line["games"], line["win_rate"]) == (6000, (6000 - lost) / 6000)
    figures = line["figures"]
    assert figures["length"]["mean"] == pytest.approx(1 + 5 / 6 + 25 / 36, abs=0.03)
    assert figures["early"]["rate"] == pytest.approx(36 / 91, abs=0.03)
    assert figures["early"]["games"] == lost
    assert [each["cell"] for each in figures["heat"]] == ["B1", "C1", "D1"]
    assert sum(each["count"] for each in figures["heat"]) == lost
    assert line == punchboard.simulate("long.yaml", games=6000, jobs=1).to_dict()


def test_the_text_names_the_bots_and_what_is_assumed(simulate):
    text = simulate("long.yaml").stdout
    for words in ("steady", "It hops on every pad", "strikes on a 6", "simulated play by bots"):
        assert words in text


def test_the_seed_decides_the_result(simulate):
    first, again, other = (simulate("long.yaml", "--seed", seed).stdout for seed in (5, 5, 6))
    assert first == again
    assert first.splitlines()[0] != other.splitlines()[0]


def test_one_game_gives_json_without_infinities(simulate):
    result = simulate("short.yaml", "--games", 1, "--json")
    line = json.loads(result.stdout, parse_constant=pytest.fail)
    assert line["figures"]["length"] == {"mean": 1, "interval": None, "games": 1}


@pytest.mark.parametrize(("ending", "is_caught"), [("won", False), ("lost", True), ("heron", True)])
def test_a_log_tells_the_first_game_with_that_ending(ending, is_caught):
    log = punchboard.simulate("long.yaml", games=50, jobs=1, log=ending).log
    assert log[0].startswith("Hop 1: The frog hops to B1")
    assert log[-1].endswith("rolls 6.") == is_caught


def test_the_logs_are_of_the_games_that_were_counted():
    results = [punchboard.simulate("long.yaml", games=12, jobs=1, log=n) for n in range(1, 13)]
    caught = sum(result.log[-1].endswith("rolls 6.") for result in results)
    assert 0 < caught == results[0].losses["heron"] < 12


def test_an_ending_that_no_game_had_is_a_warning(simulate):
    result = simulate("short.yaml", "--games", 1, "--log", "heron")
    assert (result.exit_code, "no game ended as 'heron'" in result.stderr) == (0, True)


def test_several_layouts_are_compared(simulate):
    rows = simulate("long.yaml", "short.yaml").stdout.splitlines()
    for name in ("long.yaml", "short.yaml"):
        rate = punchboard.simulate(name, games=200, jobs=1).win_rate
        assert any(row.split()[:2] == [name, f"{rate:.1%}"] for row in rows)


def test_a_game_stands_for_its_layouts(simulate, write):
    assert "no folder called 'layouts'" in simulate(".").stderr
    for name in ("a", "b"):
        write(f"layouts/{name}.yaml", f"game: ..\nmap: o S\n{FROG}")
    assert [line["layout"][-6:] for line in lines_of(simulate(".", "--json"))] == [
        "a.yaml",
        "b.yaml",
    ]
    with pytest.raises(punchboard.InputError, match="this is a game; name one of its layouts"):
        punchboard.simulate(".")


def test_a_setup_that_breaks_a_rule_is_not_played(simulate):
    result = simulate("broken.yaml", "--json", "--report", "r.html")
    (line,) = lines_of(result)
    assert (result.exit_code, line["games"], line["win_rate"]) == (1, 0, None)
    assert [problem["code"] for problem in line["problems"]] == ["count"]
    assert result.stderr.startswith("broken.yaml:2: ")


def test_every_argument_has_its_line(simulate):
    result = simulate("missing.yaml", "short.yaml", "broken.yaml", "--json")
    assert result.exit_code == 2
    assert [line["outcome"] for line in lines_of(result)] == [None, "done", "unplayable"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--games 0", "--games: 0 is out of range"),
        ("--jobs -1", "--jobs: -1 is out of range"),
        ("--bots clever", "none called 'clever'; use steady"),
        ("--level 2", "Frog has no levels"),
        ("--players two", "write a whole number"),
        ("--players 0", "--players: 0 is out of range"),
        ("--option wet", "unknown option 'wet'"),
        ("--log 201", "--log: 201 is out of range"),
        ("--log herron", "did you mean 'heron'?"),
        ("--report long.yaml/r.pdf", "long.yaml is a file, not a folder"),
        ("--report r.png", "must end in .pdf or .html"),
    ],
)
def test_a_bad_option_is_refused_before_any_game(simulate, words, message):
    result = simulate("long.yaml", *words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_faults_in_several_options_come_together(simulate):
    assert len(simulate("long.yaml", "--level", 1, "--option", "wet").stderr.splitlines()) == 2
    assert len(simulate("long.yaml", "--bots", "x", "--log", "y").stderr.splitlines()) == 2


def test_a_report_never_replaces_a_layout(simulate, write):
    layout = write("pond.html", f"game: .\nmap: o S\n{FROG}")
    assert simulate(layout, "--report", "./pond.html").exit_code == 2
    assert layout.read_text(encoding="utf-8").startswith("game:")


@pytest.mark.parametrize(
    "options", [{"log": 2.0}, {"log": True}, {"log": ["won"]}, {"options": {"wet": False}}]
)
def test_python_arguments_that_could_be_misread_are_refused(options):
    with pytest.raises(punchboard.InputError):
        punchboard.simulate("long.yaml", games=5, jobs=1, **options)


def test_a_game_with_only_setup_rules_says_so(simulate, install):
    install(MODULE.replace("    simulator=simulator,\n", ""))
    result = simulate("long.yaml")
    assert (result.exit_code, "no rules of play to simulate" in result.stderr) == (2, True)


def test_an_illegal_move_gives_no_rate(simulate, install):
    install(MODULE.replace("roll = chance.roll()", "raise IllegalPlayError('frogs cannot fly')"))
    result = simulate("long.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "in game 1 from seed 1, frogs cannot fly" in result.stderr


@pytest.mark.parametrize(("row", "codes"), [("o . . S", ["unplayable"]), ("o S", [])])
def test_no_win_at_all_is_told_apart_from_no_way_to_win(install, write, row, codes):
    install(MODULE.replace("roll == 6", "True"))
    result = punchboard.simulate(write("a.yaml", f"game: .\nmap: {row}\n{FROG}"), games=20, jobs=1)
    assert (result.win_rate, [warning.code for warning in result.warnings]) == (0, codes)
    assert result.interval[1] > 0.1


def test_an_assumption_that_differs_says_where_it_holds(simulate, install):
    install(MODULE.replace('on a 6.",', 'on a 6.", f"{len(route)} pads.",'))
    lines = [line.strip() for line in simulate("long.yaml", "short.yaml").stdout.splitlines()]
    expected = ["- The heron strikes on a 6.", "- 4 pads. (long.yaml)", "- 2 pads. (short.yaml)"]
    assert lines[lines.index("Assumed") + 1 :][:3] == expected
