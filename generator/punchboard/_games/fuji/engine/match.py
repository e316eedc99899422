"""One game under way, and the steps that more than one phase can take."""

from dataclasses import dataclass

from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Route
from punchboard._games.fuji.engine.kit import Equipment
from punchboard._games.fuji.engine.scene import Held, Scene
from punchboard._games.fuji.engine.screens import Screens
from punchboard._games.fuji.engine.strategy import Strategy
from punchboard._games.fuji.engine.view import View
from punchboard._games.fuji.engine.witness import Witness
from punchboard._solve.replay import require

WON = ""
LAVA = "lava"
ERUPTION_TOKEN = "eruption-token"
EXHAUSTION = "exhaustion"
STALLED = "stalled"


class GameOver(Exception):  # noqa: N818 (A win is no error.)
    """The game ends at once, wherever in a round that is."""

    def __init__(self, cause: str, cells: tuple[Cell, ...] = ()) -> None:
        self.cause = cause
        self.cells = cells


@dataclass(slots=True)
class Match:
    """A strategy is never given this, since it holds the rolls and the deck."""

    scene: Scene
    screens: Screens
    deck: list[Equipment]
    strategy: Strategy
    witness: Witness
    cards_used: int = 0

    def take_rerolls(self, seat: int, rerolls: int) -> int:
        """Returns how many are passed up."""
        for left in range(rerolls, 0, -1):
            has_rerolled = False
            for view in self.screens.views_of[seat]:
                if places := self.strategy.dice_to_reroll(view, left):
                    self.screens.reroll(view.hand, places)
                    has_rerolled = True
            if not has_rerolled:
                return left
        return 0

    def shelve_dice(self, views: list[View], most: int) -> None:
        for view in views:
            if most and (places := self.strategy.dice_to_shelve(view, most)):
                require(len(places) <= most, "too many dice are shelved")
                self.screens.shelve(view.hand, places)
                most -= len(places)

    def arrive(self, seat: int, route: Route) -> None:
        """What follows when a meeple has gone along a route."""
        scene = self.scene
        self.witness.moved(seat, route)
        if scene.board.is_won:
            raise GameOver(WON)
        if route[-1] in scene.equipment_tokens:
            scene.equipment_tokens.remove(route[-1])
            card = self.deck.pop(0) if self.deck else None
            if card:
                scene.party[seat].equipment.append(Held(card, found_in=scene.round))
            self.witness.found(seat, card)
        tokens, flipped = scene.board.set_off_tokens(route)
        if tokens:
            self.witness.erupted(tokens, flipped)
            self.check_survival(ERUPTION_TOKEN)

    def check_survival(self, cause: str) -> None:
        if swallowed := self.scene.board.swallowed:
            raise GameOver(cause, tuple(dict.fromkeys(swallowed)))
