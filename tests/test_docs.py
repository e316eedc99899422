"""The manual's examples run, and it names every option."""

import re
from pathlib import Path

import pytest

import punchboard
from punchboard import plugin
from punchboard._cli.main import main
from punchboard._games.fuji.setup_rules import OPTIONS
from punchboard._impose import settings
from punchboard._load import components, game, layout, legend, resources, rules, setup, sizes
from punchboard._model import elements, paints, roles

ROOT = Path(__file__).parents[1]
FLAGS = [
    flag
    for command in main.commands.values()
    for option in command.params
    for flag in option.opts
    if flag.startswith("-")
]
NAMES_BY_PAGE = {
    "commands": [*FLAGS, *punchboard.__all__],
    "game-format": [
        *game.GAME_KEYS,
        *components.COMPONENT_KEYS,
        *sizes.KIND_SIZES,
        *sizes.SIZE_PRESETS,
    ],
    "faces text": [
        *(key for keys in elements.ELEMENT_KEYS.values() for key in keys),
        *paints.GRADIENT_KEYS,
        *resources.FONT_KEYS,
        *(name for names in roles.ROLES.values() for name in names),
    ],
    "printing": [*settings.SIDES, *settings.PACKINGS, *settings.MARKS],
    "layouts": layout.LAYOUT_KEYS,
    "setup-rules": [
        *setup.SETUP_KEYS,
        *setup.EDGE_KEYS,
        *legend.SYMBOL_KEYS,
        *(key for keys in rules.RULE_KEYS.values() for key in keys),
    ],
    "plug-ins": plugin.__all__,
    "fuji": OPTIONS,
}


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(page), re.DOTALL)


@pytest.mark.parametrize("page", NAMES_BY_PAGE)
def test_every_name_is_documented(page):
    text = "".join(text_of(f"docs/{each}.md") for each in page.split())
    assert [name for name in NAMES_BY_PAGE[page] if not re.search(f"`{name}[`(: ]", text)] == []


def test_the_readmes_examples(run, write, build):
    duel, choke, quoted_rules = examples("README.md", "yaml")
    wildfire = text_of("examples/wildfire/game.yaml")
    assert [rule for rule in re.findall("{.*}", quoted_rules) if rule not in wildfire] == []
    assert build(duel).text.count("Fireball") == 6
    shown = run("check", write("choke.yaml", choke)).stdout.splitlines()
    assert set(examples("README.md", "text")[0].splitlines()) <= set(shown)


def test_the_layout_examples(write, judge):
    (fuji_layout,) = examples("docs/layouts.md", "yaml")
    own_game, with_edges = examples("docs/setup-rules.md", "yaml")
    assert judge(write("rooms.yaml", with_edges), "L I@90 L@180").verdict == "playable"
    assert judge("rooms.yaml", "L I L@180").verdict == "unplayable"
    assert punchboard.build("rooms.yaml").warnings == ()
    assert punchboard.check(write("a.yaml", fuji_layout)).verdict == "playable"
    assert judge(write("own.yaml", own_game), "C g T").verdict == "playable"


def test_the_folded_pieces_example(write):
    (source,) = examples("docs/folded-pieces.md", "yaml")
    result = punchboard.build(write("game.yaml", source))
    assert (sum(result.pieces.values()), result.warnings) == (65, ())


def test_the_faces_example(build):
    source, _ = examples("docs/faces.md", "yaml")
    assert build(source).text.count("Regrowth") == 2


def test_the_scenario_card_example(build, write):
    write("own.yaml", examples("docs/setup-rules.md", "yaml")[0])
    write("layouts/first.yaml", "game: ../game.yaml\nname: Short Walk\nmap: C g T")
    _, source = examples("docs/faces.md", "yaml")
    assert "Short Walk" in build(source).text


def test_the_reuse_example(build, write):
    write("theme.yaml", "colors: {gold: orange}")
    write("expansion/cards.yaml", "components: {more: {}}")
    write("heroes.csv", "name\nElf")
    write("events.csv", "name,layout,tint\nStorm,banner,red")
    (source,) = examples("docs/game-format.md", "yaml")
    assert build(source).pages[0].letters.startswith("moreElfStorm")


def test_the_python_example():
    exec(examples("docs/commands.md", "python")[0], {})
    assert Path("prints/fuji.pdf").is_file()
    assert Path("ridge.svg").is_file()


def test_the_executor_example():
    exec(examples("docs/simulating.md", "python")[0], {"__name__": "__main__"})
    assert "level 4" in Path("levels.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https:|#)([^)"#]+)', text_of(page))
    assert [target for target in targets if not (page.parent / target).is_file()] == []


def test_the_template_examples(run, write):
    own_game = examples("docs/setup-rules.md", "yaml")[0]
    write("own.yaml", own_game)
    (template,), (refusal,) = (examples("docs/generating.md", kind) for kind in ("yaml", "text"))
    assert punchboard.generate(write("island.yaml", template)).outcome == "done"
    write("own.yaml", own_game + "    - {count: T, min: 3}\n")
    assert run("generate", write("map.yaml", "game: own.yaml\nmap: '? ? ? ?'")).stderr == refusal
