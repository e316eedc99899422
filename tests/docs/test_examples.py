"""The manual's examples run.

Each page with examples has a test that is named after it, and that unpacks all of them. So a new
example fails until it is run here. `test_commands.py` takes the shell's, and the tutorial has its
own file.
"""

import re
from pathlib import Path

import punchboard
from docs.manual import PAGES, blocks_of, examples_of, text_of
from support import frog
from support.fonts import ASCII, block_font

OWN_GAME = examples_of("docs/setup-rules.md")[0]


def test_every_page_with_examples_has_a_test():
    pages = [page for page in PAGES if examples_of(page) and page != "docs/tutorial.md"]
    tests = [f"test_{Path(page).stem.lower().replace('-', '_')}" for page in pages]
    assert [name for name in tests if name not in globals()] == []


def test_readme(run, write, build):
    duel, choke, report, quoted_rules = examples_of("README.md")
    wildfire = text_of("examples/wildfire/game.yaml")
    assert [rule for rule in re.findall("{.*}", quoted_rules) if rule not in wildfire] == []
    assert build(duel).text.count("Fireball") == 6
    shown = run("check", write("choke.yaml", choke)).stdout.splitlines()
    assert set(report.splitlines()) <= set(shown)


def test_architecture():
    (diagram,) = [block for block in blocks_of("docs/architecture.md") if block.language != "sh"]
    assert diagram.language == "text"  # There is nothing to run.


def test_art(build, write):
    (icons,) = examples_of("docs/art.md")
    write("art/mana.svg", '<svg viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>')
    pdf = build(icons + "components: {cards: {items: [{name: Elf, text: ':mana: :wound:'}]}}")
    assert ":mana:" not in pdf.text


def test_faces(build, write):
    wayfarers, scenario_card = examples_of("docs/faces.md")
    assert build(wayfarers).text.count("Regrowth") == 2

    write("own.yaml", OWN_GAME)
    write("layouts/first.yaml", "game: ../game.yaml\nname: Short Walk\nmap: C g T")
    assert "Short Walk" in build(scenario_card).text


def test_folded_pieces(write):
    (source,) = examples_of("docs/folded-pieces.md")
    result = punchboard.build(write("game.yaml", source))
    assert (sum(result.pieces.values()), result.warnings) == (65, ())


def test_game_format(build, run, write):
    reuse, schema_line = examples_of("docs/game-format.md")
    write("theme.yaml", "colors: {gold: orange}")
    write("expansion/cards.yaml", "components: {more: {}}")
    write("heroes.csv", "name\nElf")
    write("events.csv", "name,layout,tint\nStorm,banner,red")
    assert build(reuse).pages[0].letters.startswith("moreElfStorm")

    run("new", "starter")
    assert Path("starter/game.yaml").read_text(encoding="utf-8").startswith(schema_line)


def test_generating(run, write):
    template, refusal = examples_of("docs/generating.md")
    write("own.yaml", OWN_GAME)
    assert punchboard.generate(write("island.yaml", template)).outcome == "done"
    write("own.yaml", OWN_GAME + "    - {count: T, min: 3}\n")
    assert run("generate", write("map.yaml", "game: own.yaml\nmap: '? ? ? ?'")).stderr == refusal


def test_layouts(write):
    (layout,) = examples_of("docs/layouts.md")
    assert punchboard.check(write("a.yaml", layout)).verdict == "playable"


def test_plug_ins(install, judge):
    assert examples_of("docs/plug-ins.md") == [frog.PROJECT, frog.MODULE, frog.GAME]
    install()
    assert judge("game.yaml", "o . o S", frog.FROG).figures["hops"] == 2


def test_python():
    overview, error = examples_of("docs/python.md")
    exec(overview, {})
    assert Path("prints/fuji.pdf").is_file()
    assert Path("ridge.svg").is_file()
    exec(error, {})


def test_setup_rules(write, judge):
    own_game, layout, with_edges = examples_of("docs/setup-rules.md")
    write("game.yaml", own_game)
    report = punchboard.check(write("layouts/first.yaml", layout))
    assert (report.verdict, report.warnings) == ("playable", ())
    assert judge(write("own.yaml", own_game), "C g T").verdict == "playable"
    assert judge(write("rooms.yaml", with_edges), "L I@90 L@180").verdict == "playable"
    assert judge("rooms.yaml", "L I L@180").verdict == "unplayable"
    assert punchboard.build("rooms.yaml").warnings == ()


def test_simulating():
    (with_an_executor,) = examples_of("docs/simulating.md")
    exec(with_an_executor, {"__name__": "__main__"})
    assert "level 4" in Path("levels.html").read_text(encoding="utf-8")


def test_survival_of_the_tomb(write):
    (layout,) = examples_of("docs/survival-of-the-tomb.md")
    assert punchboard.check(write("a.yaml", layout)).verdict == "playable"


def test_text(build, write):
    (fonts,) = examples_of("docs/text.md")
    for file in re.findall(r"fonts/[\w.-]+", fonts):
        write(file, block_font(ASCII + "天" if "SC" in file else ASCII))
    pdf = build(fonts + "components: {cards: {front: [{text: Elf 天, font: title}]}}")
    assert "Elf 天" in pdf.text


def test_traps_and_treasures(write):
    (layout,) = examples_of("docs/traps-and-treasures.md")
    assert punchboard.check(write("a.yaml", layout)).verdict == "playable"


def test_treacherous_terrain(write):
    (layout,) = examples_of("docs/treacherous-terrain.md")
    # The odds would take whatever is left of a larger budget.
    assert punchboard.check(write("a.yaml", layout), budget=200_000).verdict == "playable"
