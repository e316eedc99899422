"""Bad input gives `file:line`, the likely fix and status 2, never a traceback."""

import pytest

import punchboard
from support.samples import GAME, LAYOUT


def only_error(result, line):
    assert (result.exit_code, result.stdout) == (2, "")
    (error,) = result.stderr.splitlines()
    assert error.startswith(f"a.yaml:{line}: ")
    return error


@pytest.mark.parametrize(
    ("right", "wrong", "line", "nearest"),
    [
        ("game:", "gmae:", 1, "game"),
        ("fuji", "fuij", 1, "fuji"),
        ("players", "plyers", 2, "players"),
        ("map:", "mpa:", 3, "map"),
        ("V R R", "V r R", 4, "R"),
        ("L H H\n", "L HH H\n", 5, "H"),
        (". H H H", ". H H H5", 6, "H"),
        (". H H H", ". H H village", 6, "H"),
        ("V R R", "V R R@9", 4, "R@90"),
        ("markers", "markres", 7, "markers"),
        ("start", "strat", 8, "start"),
        ("D1", "1D", 8, "D1"),
        ("D1", "Dl", 8, "D1"),
        ("D1", "D11", 8, "D1"),
        ("F1", "G1", 10, "F1"),
        ("E2", "E3", 11, "E2"),
        ("eruption", "erruption", 9, "eruption"),
        ("villages_burn", "village_burn", 13, "villages_burn"),
        ("false", "flase", 13, "false"),
    ],
)
def test_a_typo_in_a_layout(run, write, right, wrong, line, nearest):
    error = only_error(run("check", write("a.yaml", LAYOUT.replace(right, wrong))), line)
    assert f"did you mean '{nearest}'?" in error


@pytest.mark.parametrize(
    ("right", "wrong", "line", "nearest"),
    [
        ("colors", "colours", 2, "colors"),
        ("bold", "blod", 4, "bold"),
        ("center", "centre", 4, "center"),
        ("components", "componets", 5, "components"),
        ("card", "crad", 7, "card"),
        ("poker", "pokr", 8, "poker"),
        ("size: poker", "szie: poker", 8, "size"),
        ("items", "itmes", 9, "items"),
        ("element: fire", "element: frie", 10, "fire"),
        ("front", "frnt", 11, "front"),
        ("{rect: full", "{rcet: full", 12, "rect"),
        ("{{ name }}", "{{ nmae }}", 13, "name"),
        ("style: title", "style: titel", 13, "title"),
        ("hearts", "haerts", 14, "hearts"),
        ("cost > 0", "cots > 0", 14, "cost"),
        ("- rect: full", "- rect: ful", 16, "full"),
        ("navy", "001f3f", 17, "#001f3f"),
        ("navy", "navvy", 17, "navy"),
        ("fill: navy", "fil: navy", 17, "fill"),
    ],
)
def test_a_typo_in_a_game(run, write, right, wrong, line, nearest):
    error = only_error(run("build", write("a.yaml", GAME.replace(right, wrong))), line)
    assert f"did you mean '{nearest}'?" in error


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("navy", "#001f3f", 17, "put the colour in quotes"),
        ("color: gold", "color: #fc0", 14, "put the colour in quotes"),
        ("navy", "{{ element }}", 17, "in quotes"),
        ("navy", "{% if cost %}red{% endif %}", 17, "in quotes"),
        ("cost > 0", "{{ cost }} > 0", 14, "leave out the {{ }}"),
        ("name: Duel", "name: *Duel*", 1, "starts with *"),
        ("name: Zap", "name: Zap, then run", 10, "text with a comma in quotes"),
        ("    kind: card", "    size: mini", 8, "already set on line 7"),
        ("    kind", "\tkind", 7, "replace the tab"),
        ("name: Duel", "name:\xa0Duel", 1, "no-break space"),
        ("name: Duel", "```yaml", 1, "remove the ```"),
        ("46, 8]", "46]", 13, "[x, y, width, height]"),
        ("46, 8]", "46, 8", 13, "not valid YAML"),
        ("poker", "[2.5, 3.5]", 8, "2.5in"),
        ("poker", "63x88", 8, "[width, height]"),
        ("count: 2", "count: 174430", 10, "from 0 to 10000"),
        ("count: 2", "count: 2.5", 10, "not a whole number"),
        ("name: Duel", "format: 2", 1, "upgrade Punchboard"),
        ("Duel", "!!python/name:os.system", 1, "tag"),
        ("Duel", "[" * 60 + "]" * 60, 1, "nested"),
    ],
)
def test_a_trap_in_a_game(run, write, right, wrong, line, hint):
    error = only_error(run("build", write("a.yaml", GAME.replace(right, wrong))), line)
    assert hint in error


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("V R R", "V R Z", 4, "V volcano, R rubble, L landscape"),
        ("V R R", "V R RR.", 4, "Put a space between symbols"),
        ("V R R", "V R ?", 4, "C1 is still to be filled"),
        ("map: |", "map: >", 3, "joins these rows"),
        ("map: |", "map:", 4, "joins these rows"),
        ("players: 3", "players: 5", 2, "from 2 to 4"),
        ("players: 3", "level: 0", 2, "from 1 to 4"),
        ("- E2", "- F1", 11, "listed twice"),
        ("D1", "D1, E1", 8, "in brackets"),
    ],
)
def test_a_trap_in_a_layout(run, write, right, wrong, line, hint):
    error = only_error(run("check", write("a.yaml", LAYOUT.replace(right, wrong))), line)
    assert hint in error


@pytest.mark.parametrize(
    ("command", "source", "typos", "lines"),
    [
        ("check", LAYOUT, {"players": "plyers", "V R": "v R", "E2": "2E"}, [2, 4, 11]),
        ("build", GAME, {"bold": "blod", "{{ name": "{{ nmae", "navy": "nvay"}, [4, 13, 17]),
    ],
)
def test_all_errors_come_in_one_run(run, write, command, source, typos, lines):
    for right, wrong in typos.items():
        source = source.replace(right, wrong)
    errors = run(command, write("a.yaml", source)).stderr.splitlines()
    assert [int(error.split(":")[1]) for error in errors] == lines


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [("name: Duel", "name: Duel #1", "'#1' is read as a comment"), ("count", "cuont", "'count'")],
)
def test_slips_that_are_still_valid_are_warnings(write, right, wrong, expected):
    (warning,) = punchboard.load(write("a.yaml", GAME.replace(right, wrong))).warnings
    assert expected in warning.message
