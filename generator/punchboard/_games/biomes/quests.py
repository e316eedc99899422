"""The quests of a Biomes game: their keys, and the pieces that they take from the stocks."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import combinations

from punchboard._core.diagnostics import BadValueError, input_error
from punchboard._core.frozen import frozen
from punchboard._core.words import counted, listed
from punchboard._games.biomes.ground import EXIT, QUEST_TILES, TERRAIN
from punchboard._games.biomes.keys import ESCAPE, ESCAPE_GIVES_KEY, KEYS_ROUND_DOWN
from punchboard._games.reading import name_of
from punchboard._model import values
from punchboard._model.fields import Fields
from punchboard._model.game import Game, Item, parse_piece
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef
from punchboard._model.values import Raw
from punchboard._model.verdict import Remark
from punchboard._solve.inventory import counted_as, pieces_used, stock

ANY_TERRAIN = PieceRef(TERRAIN)

# Every draw of quests may be tried, which bounds how many there can be.
_MOST_QUEST_BOARDS = 16


@frozen(eq=False)
class Quest:
    id: str
    name: str
    keys: int
    pieces: Counter[PieceRef]
    fields: Fields


Draw = tuple[Quest, ...]


class QuestDraw:
    """The quests besides Escape: named ones, or a number that the group picks as it likes."""

    def __init__(self, layout: Layout) -> None:
        self._game = layout.game
        self._used = pieces_used(layout)
        self._boards = quest_boards(layout.game)
        asked = layout.settings.get("quests")
        self._names: tuple[str, ...] | None = asked if isinstance(asked, tuple) else None
        if self._names is not None:
            self.count = len(self._names)
        else:
            self.count = asked if isinstance(asked, int) else _usual_count(layout)
        with_escape = self.count + 1
        self.keys_needed = (with_escape + (KEYS_ROUND_DOWN not in layout.options)) // 2
        self.escape_keys = int(ESCAPE_GIVES_KEY in layout.options)

    @property
    def are_named(self) -> bool:
        return self._names is not None

    @property
    def choices(self) -> int:
        return len(self._draws)

    @property
    def keys_given(self) -> int:
        return max(map(self._keys, self._draws), default=0)

    @cached_property
    def possible(self) -> list[Quest]:
        """The quests that may be in play."""
        return list(dict.fromkeys(quest for draw in self._draws for quest in draw))

    @cached_property
    def turned_up(self) -> set[Quest]:
        """A tile that several quests take tells nothing until each one's is on the map."""
        wanted = sum((quest.pieces for quest in self.possible), Counter[PieceRef]())
        laid = {
            piece
            for piece, need in wanted.items()
            if piece.component == QUEST_TILES and len(self._used.get(piece, ())) >= need
        }
        return {quest for quest in self.possible if laid.intersection(quest.pieces)}

    @cached_property
    def allowed(self) -> list[Draw]:
        """The legal draws that best agree with the map."""
        left_out = [len(self.turned_up.difference(draw)) for draw in self._legal_draws]
        fewest = min(left_out, default=0)
        pairs = zip(self._legal_draws, left_out, strict=True)
        return [draw for draw, count in pairs if count == fewest]

    def lightest(self, burden: Callable[[Quest], float]) -> Draw:
        burdens = {quest: burden(quest) for quest in self.possible}
        return min(self.allowed, key=lambda draw: sum(map(burdens.__getitem__, draw)))

    def problems(self) -> Iterator[Remark]:
        if not self._draws:
            yield Remark("inventory", self._missing_boards(), key="quests")
        elif not self._draws_with_keys:
            yield Remark(
                "too-few-keys",
                f"the exit needs {counted(self.keys_needed, 'key')}, and the quests give "
                f"{self.keys_given}. Add a quest that gives a key",
                key="quests",
            )
        elif not self._legal_draws:
            yield from self._shortages(min(self._draws_with_keys, key=self._count_shortages))

    @cached_property
    def _draws(self) -> list[Draw]:
        if self._names is None:
            return list(combinations(self._boards, self.count))
        if Counter(self._names) - Counter(quest.id for quest in self._boards):
            return []
        by_id = {quest.id: quest for quest in self._boards}
        return [tuple(by_id[name] for name in self._names)]

    @cached_property
    def _draws_with_keys(self) -> list[Draw]:
        return [draw for draw in self._draws if self._keys(draw) >= self.keys_needed]

    @cached_property
    def _legal_draws(self) -> list[Draw]:
        # If the stocks can supply every quest at once, they can supply any of them.
        if not self.are_named and not self._count_shortages(tuple(self._boards)):
            return self._draws_with_keys
        return [draw for draw in self._draws_with_keys if not self._count_shortages(draw)]

    def _keys(self, draw: Draw) -> int:
        return self.escape_keys + sum(quest.keys for quest in draw)

    def _missing_boards(self) -> str:
        if self._names is None:
            return (
                f"{self.count} quests are asked for, and the game has {len(self._boards)} besides "
                "Escape. Ask for fewer"
            )
        extra = Counter(self._names) - Counter(quest.id for quest in self._boards)
        return f"the game has too few quest boards for {listed(extra)}. Name each quest once"

    def _count_shortages(self, draw: Draw) -> int:
        return sum(1 for _ in self._shortages(draw))

    def _shortages(self, draw: Draw) -> Iterator[Remark]:
        for piece, need in self._needs(draw).items():
            # A quest's own tile on the map is the one that it took.
            cells = [] if piece.component == QUEST_TILES else self._used.get(piece, [])
            left = stock(self._game, piece) - len(cells)
            # A board that is short by itself is reported by the general inventory.
            if 0 <= left < need:
                takers = [quest.id for quest in draw if piece in quest.pieces]
                mend = "Use fewer on the map" if cells else "Raise its count in the game"
                yield Remark(
                    "inventory",
                    f"{listed(takers) or 'the quests'} would take {need} × {piece}, and the stock "
                    f"has {left} left. {mend}{', or choose other quests' if takers else ''}",
                    tuple(cells),
                    "quests",
                )

    def _needs(self, draw: Draw) -> Counter[PieceRef]:
        needs = Counter[PieceRef]()
        for quest in draw:
            for piece, count in quest.pieces.items():
                # The terrain that a quest lays out comes onto the map with the quest's own tiles.
                if piece != ANY_TERRAIN or quest not in self.turned_up:
                    for each in counted_as(piece):
                        needs[each] += count
        return needs + Counter({PieceRef("keys"): self._keys(draw), EXIT: 1})


def usual_counts(game: Game) -> Mapping[str, int]:
    """How many quests are played, by the number of players as typed."""

    def parse(raw: Raw) -> dict[str, int]:
        if not isinstance(raw, Mapping):
            raise BadValueError("give a number of quests for each number of players, as {3: 5}")
        return {players: values.whole_number()(count) for players, count in raw.items()}

    return game.constants.read("quests_by_players", parse, {})


def _usual_count(layout: Layout) -> int:
    counts = usual_counts(layout.game)
    if str(layout.players) in counts:
        return counts[str(layout.players)]
    if counts and layout.players:
        message = f"quests_by_players: give a number of quests for {layout.players} players"
        raise input_error(layout.game.constants.location_of("quests_by_players"), message)
    raise input_error(layout.location, "say how many quests are played, as quests: 5")


def quest_boards(game: Game) -> list[Quest]:
    component = game.component("quest-boards")
    if component.copies > _MOST_QUEST_BOARDS:
        message = f"these rules handle up to {_MOST_QUEST_BOARDS} quest boards"
        raise input_error(component.location, message)
    items = [item for item in component.items if item.id != ESCAPE]
    return [_quest(game, item) for item in items for _ in range(item.count)]


def _quest(game: Game, item: Item) -> Quest:
    def parse_pieces(raw: Raw) -> Counter[PieceRef]:
        return Counter(parse_piece(game.components, name) for name in values.text(raw).split())

    keys = item.fields.read("keys", values.whole_number(), 0)
    pieces = item.fields.read("takes", parse_pieces, Counter[PieceRef]())
    return Quest(item.id, name_of(item), keys, pieces, item.fields)
