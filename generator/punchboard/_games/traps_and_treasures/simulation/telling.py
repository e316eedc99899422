"""A game that tells its own story. It adds words to the engine's deeds, and no rule."""

from collections import Counter
from collections.abc import Callable, Sequence

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed, sentence
from punchboard._games.traps_and_treasures.doors import SIDE_NAMES, Doors, in_words, shape_of
from punchboard._games.traps_and_treasures.engine import Find, Play, Player
from punchboard._games.traps_and_treasures.engine.play import PickTreasure
from punchboard._games.traps_and_treasures.engine.state import Encounter
from punchboard._games.traps_and_treasures.simulation.referee import DEADLOCK, rounds_of
from punchboard._games.traps_and_treasures.table import Table
from punchboard._games.traps_and_treasures.treasures import TreasureCard
from punchboard._model.simulator import Story


class ToldPlay(Play):
    def __init__(
        self, table: Table, face_down: Doors | None, treasures: Sequence[TreasureCard], story: Story
    ) -> None:
        super().__init__(table, table.players, face_down, treasures)
        self._story = story
        self._clauses: list[str] = []  # Of the deed that is under way.
        self._is_end_told = False
        pile = "Gold has no limit" if table.pile is None else f"The pile holds {table.pile} gold"
        story.tell(f"{pile}, and the target is {table.target}. Player 1 starts.")
        story.tell(
            f"Home is on {table.home}. Letters run east and numbers south, and a room that is "
            "west of column A or north of row 1 is named by its distance from home."
        )

    def deal_turn(self, pick: Callable[[Sequence[Doors]], Doors]) -> None:
        self._tell_of_unspent_actions()
        super().deal_turn(pick)
        if self.seat == 0:
            self._story.begin(f"Round {rounds_of(self)}")
        shapes = Counter(map(self._tile_name, sorted(self.player.hand)))
        hand = listed(f"{count} × {shape}" for shape, count in shapes.items()) or "no tile"
        self._tell(f"begins a turn at {self._place(self.player.cell)} and draws {hand}")

    def move(self, side: str, lay: Doors | None = None) -> None:
        tunnel_moves = self.tunnel_moves
        super().move(side, lay)
        verb = "tunnels" if self.tunnel_moves < tunnel_moves else "moves"
        laying = f", laying a {shape_of(lay)} open to the {in_words(lay)}" if lay else ""
        laying = ", laying a solid tile" if lay == "" else laying
        self._tell(f"{verb} {SIDE_NAMES[side]} to {self._place(self.player.cell)}{laying}")

    def run(self, side: str) -> None:
        super().run(side)
        self._tell(f"runs {SIDE_NAMES[side]} to {self._place(self.player.cell)}, for free")

    def start_fight(self, card: str, roll: int) -> Encounter:
        encounter = super().start_fight(card, roll)
        self._clauses.append(f"fights {encounter.foe.name or card} and rolls {roll}")
        return encounter

    def take_gains(self, pick: PickTreasure) -> None:
        assert self.encounter is not None
        outcome, held, pile = self.encounter.outcome, list(self.player.treasures), self.pile
        self._clauses[-1] += f": {outcome.text}"
        super().take_gains(pick)
        if self.pile == 0 and (pile or outcome.stakes.gold_won):
            self._clauses.append(
                f"that takes the pile's last {pile}" if pile else "the pile is empty"
            )
        for find in self.player.treasures:
            if find not in held:
                self._clauses.append(f"the treasure is {_name(find)}")

    def take_losses(self) -> None:
        super().take_losses()
        self._clauses += [self._standing()] if self.is_turn_open else []
        self._tell()

    def duel(self, rival: int, roll: int, rivals_roll: int) -> None:
        self._clauses.append(f"duels player {rival + 1} and rolls {roll} against {rivals_roll}")
        carried = self.player.carried
        super().duel(rival, roll, rivals_roll)
        stolen = f"steals {self.player.carried - carried} gold, and {self._standing()}"
        self._tell(stolen if self.is_turn_open else "is stunned, and the turn ends")

    def rest(self) -> None:
        is_home, carried = self.player.cell == self.table.home, self.player.carried
        self._clauses.append(f"rests at home and banks {carried} gold" if is_home else "rests")
        super().rest()
        self._tell(self._standing())

    def use(self, find: Find, boost: int = 0) -> None:
        super().use(find, boost)
        using = f"{'sells' if find.card.effect == 'sell' else 'uses'} {_name(find)}"
        if self.encounter is not None:
            self._clauses.append(f"{using} to make it {self.encounter.roll}" if boost else using)
        elif find.card.effect in ("sell", "send", "heal"):
            self._tell(using, self._standing())
        else:
            self._tell(using)

    def tell_ending(self, loss: str) -> None:
        self._tell_of_unspent_actions()
        self._story.begin("The end")
        for seat, player in enumerate(self.players, start=1):
            self._story.tell(f"Player {seat} has {_score(player)}.")
        self._story.tell(self._result(loss))

    def _result(self, loss: str) -> str:
        if loss == DEADLOCK:
            unbanked = (self.pile or 0) + sum(each.carried for each in self.players)
            return (
                f"Deadlock: with {unbanked} gold not yet banked, "
                f"nobody can reach {self.table.target}."
            )
        if loss:
            return f"The game is going nowhere, and is given up after {rounds_of(self)} rounds."
        winners = [seat + 1 for seat in self.leaders]
        if len(winners) > 1:
            return f"Players {listed(winners)} share the win."
        return f"Player {winners[0]} wins."

    def _tell_of_unspent_actions(self) -> None:
        if self.is_turn_open and self.actions_left:
            self._tell(f"ends the turn with {counted(self.actions_left, 'action')} unspent")

    def _die(self) -> None:
        player = self.player
        gold, place = player.carried + player.banked, self._place(player.cell)
        super()._die()
        self._clauses.append(f"dies at {place}, drops {gold - player.banked} gold and goes home")

    def _bonus(self, effect: str) -> int:
        self._clauses += [f"{_name(find)} works" for find in self.ready(effect)]
        return super()._bonus(effect)

    def _tell(self, *clauses: str) -> None:
        player = f"player {self.seat + 1}"
        self._story.tell(sentence(f"{player} {'; '.join([*self._clauses, *clauses])}"))
        self._clauses.clear()
        if self.last_turn is not None and not self._is_end_told:
            self._is_end_told = True
            self._story.tell(f"That reaches {self.table.target}, so each rival has one last turn.")

    def _standing(self) -> str:
        player = self.player
        return f"now has {player.health} health, {player.carried} carried, {player.banked} banked"

    def _tile_name(self, doors: Doors) -> str:
        return shape_of(doors) if self.table.may_turn else f"{shape_of(doors)} ({doors})"

    def _place(self, cell: Cell) -> str:
        home = self.table.home
        if cell == home:
            return "home"
        return f"{cell if cell.has_name else _bearing(home, cell)} (level {self.level_at(cell)})"


def _bearing(home: Cell, cell: Cell) -> str:
    south, east = cell.row - home.row, cell.column - home.column
    ways = {"north": -south, "south": south, "east": east, "west": -east}
    offsets = listed(f"{steps} {way}" for way, steps in ways.items() if steps > 0)
    return f"the room {offsets} of home"


def _name(find: Find) -> str:
    return f"{find.card.name} ({find.card.effect} {find.amount})"


def _score(player: Player) -> str:
    treasures = counted(len(player.treasures), "treasure")
    return f"{player.banked} gold banked, {treasures} and {player.health} health"
