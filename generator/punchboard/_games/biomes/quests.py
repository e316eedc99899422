"""The quests of a Biomes game: their keys, and the tiles that they take from the stocks."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.grid import Cell
from punchboard._core.numbers import read_number
from punchboard._core.words import counted, listed, unknown
from punchboard._model import values
from punchboard._model.game import Game, Item, parse_piece
from punchboard._model.layout import Layout, LayoutKeys
from punchboard._model.setup import PieceRef
from punchboard._model.values import Raw
from punchboard._model.verdict import Remark
from punchboard._solve.inventory import pieces_used, stock

ESCAPE = "escape"

_QUEST_TILES = "quest-tiles"
# Every draw of quests is tried, which bounds how many there can be.
_MOST_QUEST_BOARDS = 16


@dataclass(frozen=True)
class Quest:
    id: str
    keys: int
    pieces: tuple[PieceRef, ...]


def layout_keys(game: Game) -> LayoutKeys:
    return LayoutKeys(
        settings={"quests": partial(_parse_quests, game)}, grids=("hex-flat", "hex-pointy")
    )


class QuestDraw:
    """The quests besides Escape: named ones, or a number that the group picks as it likes."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._game = layout.game
        self._boards = _quest_boards(layout.game)
        asked = layout.settings.get("quests")
        self._names: tuple[str, ...] | None = asked if isinstance(asked, tuple) else None
        if self._names is not None:
            self.count = len(self._names)
        else:
            self.count = asked if isinstance(asked, int) else _usual_count(layout)
        self.keys_needed = math.ceil((self.count + 1) / 2)

    @property
    def keys_given(self) -> int:
        return max(map(_keys, self._draws()), default=0)

    def problems(self) -> Iterator[Remark]:
        draws = self._draws()
        if not draws:
            yield Remark("inventory", self._missing_boards(), key="quests")
        elif not (enough := [draw for draw in draws if _keys(draw) >= self.keys_needed]):
            yield Remark(
                "too-few-keys",
                f"the exit needs {counted(self.keys_needed, 'key')}, and the quests give "
                f"{self.keys_given}. Add a quest that gives a key",
                key="quests",
            )
        else:
            used = pieces_used(self._layout)
            yield from min((list(self._shortages(draw, used)) for draw in enough), key=len)

    def _draws(self) -> list[tuple[Quest, ...]]:
        if self._names is None:
            return list(combinations(self._boards, self.count))
        if Counter(self._names) - Counter(quest.id for quest in self._boards):
            return []
        by_id = {quest.id: quest for quest in self._boards}
        return [tuple(by_id[name] for name in self._names)]

    def _missing_boards(self) -> str:
        if self._names is None:
            return (
                f"{self.count} quests are asked for, and the game has {len(self._boards)} besides "
                "Escape. Ask for fewer"
            )
        extra = Counter(self._names) - Counter(quest.id for quest in self._boards)
        return f"the game has too few quest boards for {listed(extra)}. Name each quest once"

    def _shortages(
        self, draw: tuple[Quest, ...], used: dict[PieceRef, list[Cell]]
    ) -> Iterator[Remark]:
        wanted = [piece for quest in draw for piece in quest.pieces]
        wanted += [PieceRef(piece.component) for piece in wanted if piece.item is not None]
        needs = Counter(wanted) + Counter({PieceRef("keys"): _keys(draw)})
        needs[PieceRef(_QUEST_TILES, "exit")] += 1
        for piece, need in needs.items():
            # A quest's own tile on the map is the one that it took.
            cells = [] if piece.component == _QUEST_TILES else used.get(piece, [])
            left = stock(self._game, piece) - len(cells)
            # A board that is short by itself is reported by the general inventory.
            if 0 <= left < need:
                takers = [quest.id for quest in draw if piece in quest.pieces]
                yield Remark(
                    "inventory",
                    f"{listed(takers) or 'the quests'} would take {need} × {piece}, and the stock "
                    f"has {left} left. Use fewer on the map, or choose other quests",
                    tuple(cells),
                    "quests",
                )


def _keys(draw: tuple[Quest, ...]) -> int:
    return sum(quest.keys for quest in draw)


def _parse_quests(game: Game, raw: Raw) -> int | tuple[str, ...]:
    if isinstance(raw, str) and read_number(raw) is not None:
        return values.whole_number()(raw)
    ids = {}
    for item in game.component("quest-boards").items:
        ids[_simplified(item.id)] = item.id
        ids[_simplified(item.fields.read("name", values.text, item.id))] = item.id
    chosen = []
    for name in values.texts(raw):
        if _simplified(name) not in ids:
            raise BadValueError(unknown("quest", name, ids.values()))
        chosen.append(ids[_simplified(name)])
    return tuple(name for name in chosen if name != ESCAPE)


def _simplified(name: str) -> str:
    return "".join(character for character in name.casefold() if character.isalnum())


def _usual_count(layout: Layout) -> int:
    def parse(raw: Raw) -> int:
        if not isinstance(raw, dict) or str(layout.players) not in raw:
            raise BadValueError(f"give a number of quests for {layout.players} players")
        return values.whole_number()(raw[str(layout.players)])

    count = layout.game.constants.read("quests_by_players", parse, None)
    if count is None:
        raise input_error(layout.location, "say how many quests are played, as quests: 5")
    return count


def _quest_boards(game: Game) -> list[Quest]:
    component = game.component("quest-boards")
    if component.copies > _MOST_QUEST_BOARDS:
        message = f"these rules handle up to {_MOST_QUEST_BOARDS} quest boards"
        raise input_error(component.location, message)
    items = [item for item in component.items if item.id != ESCAPE]
    return [_quest(game, item) for item in items for _ in range(item.count)]


def _quest(game: Game, item: Item) -> Quest:
    def parse_pieces(raw: Raw) -> tuple[PieceRef, ...]:
        return tuple(parse_piece(game.components, name) for name in values.text(raw).split())

    keys = item.fields.read("keys", values.whole_number(), 0)
    return Quest(item.id, keys, item.fields.read("takes", parse_pieces, ()))
