"""The PDF of a batch's scenario cards."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from punchboard._api.printing import Press, sides_needed, with_printed_sides
from punchboard._api.selection import Selection
from punchboard._compose.default_face.scenarios import scenario_card_size, with_tinted_symbols
from punchboard._core.diagnostics import Log
from punchboard._core.files import display_path
from punchboard._core.geometry import Size
from punchboard._core.progress import Progress
from punchboard._core.shapes import Cut
from punchboard._impose.settings import PrintSettings
from punchboard._load.layout import read_draft
from punchboard._load.layout_items import layout_fields, layout_items
from punchboard._load.yaml_tree import parse_yaml
from punchboard._model.game import Component, Game
from punchboard._model.layout import LayoutKeys
from punchboard._model.setup import PieceRef

_USUAL_NAME = "scenario-cards"


def print_cards(
    game: Game,
    keys: LayoutKeys,
    texts: Mapping[Path, str],
    settings: PrintSettings,
    low_ink: bool,
    log: Log,
    progress: Progress,
) -> tuple[bytes, str]:
    """The PDF, and the printer settings to use. Each card is drawn from its file's own text."""
    own = next((each for each in game.components.values() if each.shows_layouts), None)
    game = game if own else with_tinted_symbols(game)
    roots = {path: parse_yaml(text, display_path(path), log) for path, text in texts.items()}
    layouts = {
        path.name: read_draft(root, path, game, keys, None, log) for path, root in roots.items()
    }
    card = own or _usual_card(game, scenario_card_size(list(layouts.values())))
    rows = [(path, layout_fields(root, path, game.players, log)) for path, root in roots.items()]
    card = replace(card, items=layout_items(rows, 1, beside=card.items))

    with_cards = replace(game, components={**game.components, card.name: card})
    press = Press(with_cards, log, progress, layouts)
    designs = press.draw(Selection(frozenset({PieceRef(card.name)})), low_ink)
    log.raise_if_failed()
    designs = with_printed_sides(designs, settings)
    settings = sides_needed(settings, designs, is_chosen=False)
    return press.print(designs, settings, cover=False)[0], settings.advice


def _usual_card(game: Game, size: Size) -> Component:
    name = _USUAL_NAME
    while name in game.components:
        name += "+"
    return Component(
        name=name,
        kind="board",  # It may then be split over sheets, if a map is vast or the paper small.
        cut=Cut("rect", size),
        bleed=0,
        safe=3,
        items=(),
        front=None,
        back=None,
        assumed=(),
        location=game.location,
        stock="",
        folding=None,
        shows_layouts=True,
    )
