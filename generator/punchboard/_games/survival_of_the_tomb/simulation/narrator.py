"""A game's events in words."""

from punchboard._core.words import counted, listed
from punchboard._games.survival_of_the_tomb.engine.board import Edge, Link
from punchboard._games.survival_of_the_tomb.engine.events import Action, Ending, Listener
from punchboard._games.survival_of_the_tomb.engine.kit import DIRT, SIDES
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._model.simulator import Story

_ACTIONS = {
    "step": "Steps to {cell}",
    "jump": "Jumps to {cell}",
    "carry": "Carries a {color} treasure to {cell}",
    "bridge": "Bridges {cell}",
    "dig": "Digs on {cell}",
    "dump": "Dumps one dirt",
    "cleanse": "Cleanses {cell}",
}
_ROLLS = {
    "reroll": "which cannot take it",
    "place": "and it lands there",
    "clear_and_place": "and it lands there, clearing any concussion",
    "build": "and it lands there on a new tile",
}
_TREMORS = {
    "nothing": "and does nothing",
    "add_concussion": "which gets a concussion",
    "add_rupture": "which ruptures",
    "destroy": "which is destroyed",
}
_ENDINGS = {
    "": "The team wins: every colour is cleansed.",
    "death": "The team loses by Death: the pawn hurt on {cell} has no health left.",
    "lost": "The team loses by Lost: a pawn had nowhere to go from {cell}.",
    "collapse": "The team loses by Collapse: {cell} was the last corrupted tile of its colour.",
    "corruption": "The team loses by Corruption: the discards are {discards}.",
    "blocked": "The team loses by Blocked: a wall is due, and the stock has none.",
    "dead-end": "The team gives up, with nothing left to try. No rule ends such a game.",
    "stalled": "The game is stopped, neither won nor ended by the rules.",
}


class Narrator(Listener):
    """It begins by telling how the table is set."""

    def __init__(self, play: Play, story: Story) -> None:
        self._play = play
        self._board = play.board
        self._story = story
        self._tell = story.tell
        for seat, pawn in enumerate(play.pawns):
            self._tell(
                f"{_player(seat)} starts on {self._name(pawn.place)} with {pawn.health} health."
            )
        if ruptures := sorted(self._board.ruptures):
            self._tell(f"The layout puts a rupture on {listed(map(self._name, ruptures))}.")
        if play.discards:
            self._tell(f"The discards are {listed(play.discards.elements())}.")

    def opening_aimed(
        self, seat: int, side: str, roll: int, target: int | None, is_allowed: bool
    ) -> None:
        aim = f"{_player(seat)} draws {side} and rolls {roll}"
        if target is None:
            self._tell(f"{aim}, but no tile lies that way.")
        elif is_allowed:
            self._tell(f"{aim}, and puts a rupture on {self._name(target)}.")
        else:
            self._tell(f"{aim}, but {self._name(target)} cannot take a rupture.")

    def opening_skipped(self, seat: int) -> None:
        self._tell(f"{_player(seat)} can aim at no tile that takes a rupture, and places none.")

    def turn_began(self) -> None:
        play, pawn = self._play, self._play.pawn
        self._story.begin(f"Turn {play.turns}: player {play.seat + 1}")
        self._tell(
            f"Starts on {self._name(pawn.place)} with {pawn.ap} AP, {pawn.dirt} dirt and "
            f"{pawn.health} health."
        )

    def acted(self, action: Action, cost: int) -> None:
        cell = self._name(action.place)
        if action.name == "remove_wall":
            words = f"Removes the wall {self._where((action.place, action.beyond))}"
        elif action.name != "reinforce":
            words = _ACTIONS[action.name].format(cell=cell, color=action.color)
        elif action.place in self._board.ruptures:
            words = f"Reinforces the rupture on {cell} to a concussion"
        else:
            words = f"Clears the concussion on {cell}"
        self._tell(f"{words} for {cost} AP.")

    def loot_drawn(self, card: str) -> None:
        self._tell("The card is dirt." if card == DIRT else f"The card is a {card} treasure.")

    def card_put_away(self, is_set_aside: bool) -> None:
        if is_set_aside:
            self._tell("The stock has no such treasure, so the card is set aside.")
        else:
            self._tell("No cell can take the treasure, so the card goes under the deck.")

    def treasure_rolled(self, place: int, result: str) -> None:
        cell = self._board.cell_of(place)
        self._tell(f"Rolls {cell.row + 1} and {cell.column + 1} for {cell}, {_ROLLS[result]}.")

    def tile_linked(self, link: Link) -> None:
        if link.gap:
            gap = listed(map(self._name, link.gap))
            self._tell(f"A ravine goes on {gap}, to join it to {self._name(link.anchor)}.")

    def wall_placed(self, edge: Edge | None) -> None:
        if edge is None:
            self._tell("No edge can take a wall.")
        else:
            self._tell(f"Places a wall {self._where(edge)}, leaving {self._play.walls_left}.")

    def tremor_struck(self, side: str, roll: int, target: int | None, result: str) -> None:
        aim = f"The tremor goes {side} with a roll of {roll}"
        if target is None:
            self._tell(f"{aim}, but no tile lies that way.")
        elif result == "destroy" and target in self._board.bridges:
            self._tell(f"{aim}. It hits {self._name(target)}, whose bridge falls.")
        else:
            self._tell(f"{aim}. It hits {self._name(target)}, {_TREMORS[result]}.")

    def walls_fell(self, count: int) -> None:
        self._tell(f"That brings down {counted(count, 'wall')}.")

    def treasure_discarded(self, color: str) -> None:
        self._tell(f"A {color} treasure there is discarded, and its card is shuffled back.")

    def pawn_fell(self, seat: int, refuge: int | None) -> None:
        escape = "has nowhere to go" if refuge is None else f"escapes to {self._name(refuge)}"
        self._tell(f"{_player(seat)} was standing there, and {escape}.")

    def pawn_hurt(self, seat: int, damage: int) -> None:
        pawn = self._play.pawns[seat]
        cause = " on the rupture" if pawn.place in self._board.ruptures else ""
        self._tell(f"{_player(seat)} loses {damage} health{cause}, and has {pawn.health} left.")

    def game_ended(self, ending: Ending) -> None:
        discards = listed(self._play.discards.elements())
        self._story.begin("The end")
        self._tell(_ENDINGS[ending.loss].format(cell=self._name(ending.place), discards=discards))

    def _where(self, edge: Edge) -> str:
        place, beyond = edge
        side = SIDES[self._board.neighbours[place].index(beyond)]
        return f"on the {side} edge of {self._name(place)}"

    def _name(self, place: int) -> str:
        return str(self._board.cell_of(place))


def _player(seat: int) -> str:
    return f"Player {seat + 1}"
