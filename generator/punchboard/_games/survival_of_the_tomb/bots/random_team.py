"""Players who make any legal choice."""

from collections.abc import Iterator, Sequence

from punchboard._core.chance import Chance
from punchboard._games.survival_of_the_tomb.engine.board import Edge, Link
from punchboard._games.survival_of_the_tomb.engine.events import Action, Chooser
from punchboard._games.survival_of_the_tomb.engine.play import Play
from punchboard._games.survival_of_the_tomb.engine.prices import candidates, is_legal


class RandomTeam(Chooser):
    def __init__(self, play: Play, chance: Chance) -> None:
        self._play = play
        self._chance = chance

    def has_given_up(self) -> bool:
        return False

    def actions(self) -> Iterator[Action]:
        """Stopping is as likely as any one legal action."""
        while True:
            choices = self._chance.shuffled([None, *candidates(self._play)])
            choice = next(each for each in choices if each is None or is_legal(self._play, each))
            if choice is None:
                return
            yield choice

    def choose_wall(self) -> Edge:
        board = self._play.board
        land = sorted(board.land)
        while True:
            place = self._chance.pick(land)
            edge = place, self._chance.pick(board.neighbours[place])
            if board.takes_a_wall(edge):
                return edge

    def choose_link(self, color: str, links: Sequence[Link]) -> Link:
        return self._chance.pick(links)

    def choose_refuge(self, places: Sequence[int]) -> int:
        return self._chance.pick(places)
