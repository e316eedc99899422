"""The manual names every key and value of the files."""

import re

import pytest

from docs.manual import text_of
from punchboard import plugin
from punchboard._games.fuji.setup_rules import OPTIONS
from punchboard._impose import settings
from punchboard._load import components, game, layout, legend, resources, rules, setup, sizes
from punchboard._model import elements, paints, roles

NAMES_BY_PAGE = {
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


@pytest.mark.parametrize("page", NAMES_BY_PAGE)
def test_every_name_is_documented(page):
    text = "".join(text_of(f"docs/{each}.md") for each in page.split())
    assert [name for name in NAMES_BY_PAGE[page] if not re.search(f"`{name}[`(: ]", text)] == []
