"""What the generator reads from the game's files, for the groups that a scenario must suit."""

from dataclasses import replace

from punchboard._games.biomes.ground import MAIN_CAMP, TERRAIN
from punchboard._games.biomes.outlook import examine_stocks
from punchboard._games.biomes.parts import missing_parts, missing_tiles, opening
from punchboard._games.biomes.prices import prices_of
from punchboard._games.biomes.quests import QuestDraw, quest_boards, usual_counts
from punchboard._games.biomes.stocks import OPENING_TERRAIN, is_blocked, rolled_kinds
from punchboard._model.layout import Layout
from punchboard._model.setup import PieceRef, Symbol
from punchboard._solve.budget import Budget
from punchboard._solve.inventory import stock
from punchboard._solve.ruleset import ImpossibleError

_STEPS_PER_DRAW = 30


class Kit:
    def __init__(self, bare: Layout, budget: Budget) -> None:
        game = bare.game
        rated_for = bare.usual_players
        self.bare = replace(bare, players=rated_for)
        self.groups: list[int | None] = (
            [rated_for] if game.players.is_open else [*bare.player_counts]
        )
        for lack in (*missing_tiles(game), *missing_parts(replace(bare, players=self.groups[-1]))):
            raise ImpossibleError(lack.message)

        kinds = rolled_kinds(bare)
        self.camp = self._symbol_for(PieceRef(MAIN_CAMP))
        named = {symbol.piece for symbol in self._symbols_for_all()}
        self.rolled = [kind for kind in kinds if PieceRef(TERRAIN, kind) in named]
        self.blocked = {kind for kind, item in kinds.items() if is_blocked(item)}
        pieces = {kind: PieceRef(TERRAIN, kind) for kind in (*OPENING_TERRAIN, *self.rolled)}
        self.symbols = {kind: self._symbol_for(piece) for kind, piece in pieces.items()}
        self.stacks = {kind: stock(game, piece) for kind, piece in pieces.items()}

        self.quests = quest_boards(game)
        self.prices = [prices_of(self.quests, replace(bare, players=each)) for each in self.groups]
        self.full_count = self._full_count(budget)
        self.most_in_short_game = self.full_count * 3 // 4
        self.own_warnings = {players: self._opening_warnings(players) for players in self.groups}

    def _symbols_for_all(self) -> list[Symbol]:
        fewest = self.groups[0] or 0
        return [symbol for symbol in self.bare.legend.values() if symbol.min_players <= fewest]

    def _symbol_for(self, piece: PieceRef) -> Symbol:
        for symbol in self._symbols_for_all():
            if symbol.piece.component == piece.component and piece.item in (
                None,
                symbol.piece.item,
            ):
                return symbol
        raise ImpossibleError(
            f"the V starts with one {piece}, and no symbol stands for it. Add one to the legend"
        )

    def _full_count(self, budget: Budget) -> int:
        """The quests of a full game for the smallest group, whose box could not feed more."""
        counts = usual_counts(self.bare.game)
        usual = [counts[str(players)] for players in self.groups if str(players) in counts]
        faults = []
        for count in range(max(1, min([*usual, len(self.quests)])), 0, -1):
            quests = QuestDraw(self._opening(self.bare.players, count))
            budget.spend(_STEPS_PER_DRAW * quests.choices)
            if (fault := next(quests.problems(), None)) is None:
                return count
            faults.append(fault.message)
        raise ImpossibleError(faults[0])

    def _opening_warnings(self, players: int | None) -> set[str]:
        """Those that a full game gets on the rules' own V, whichever quests are chosen."""
        layout = self._opening(players, self.full_count)
        return {warning.code for warning in examine_stocks(layout, QuestDraw(layout)).warnings}

    def _opening(self, players: int | None, quests: int) -> Layout:
        return replace(opening(self.bare, players), settings={"quests": quests})
