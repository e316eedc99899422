"""The tables that the careful bots judge by. They are shared by all games on a layout."""

from punchboard._games.fuji.bots.forecast import Forecast
from punchboard._games.fuji.bots.navigator import Navigator
from punchboard._games.fuji.bots.odds import Odds
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.engine.kit import Kit

# How far out a guessed margin is: before the rerolls, and after them for oneself and for others.
_DOUBTS_WITH_TALK = (4.5, 2.5, 4.0)
_DOUBTS_WITH_OPEN_DICE = (3.5, 1.0, 1.0)
# How many cards a player looks at for a marker, and how many of those are set against the
# neighbours' dice. Asking about more would be to spell the dice out.
_CARDS_WITH_TALK = (4, 2)
_CARDS_WITH_OPEN_DICE = (10, 10)


class Judgement:
    def __init__(self, kit: Kit, ground: Ground, has_open_dice: bool) -> None:
        self.has_open_dice = has_open_dice
        looked_at, self.cards_compared = (
            _CARDS_WITH_OPEN_DICE if has_open_dice else _CARDS_WITH_TALK
        )
        self.navigator = Navigator(ground, looked_at)
        self.forecast = Forecast(kit.dice)
        early, own, others = _DOUBTS_WITH_OPEN_DICE if has_open_dice else _DOUBTS_WITH_TALK
        self.early_odds = Odds(kit.level, early)
        self.own_odds = Odds(kit.level, own)
        self.others_odds = Odds(kit.level, others)
