"""The bots that play to win, with hidden dice or open ones."""

from collections.abc import Mapping, Sequence

from punchboard._core.grid import Cell
from punchboard._games.fuji.bots import equipping, turns
from punchboard._games.fuji.bots.forecast import Forecast, Odds
from punchboard._games.fuji.bots.marking import Marker
from punchboard._games.fuji.bots.navigator import Navigator
from punchboard._games.fuji.bots.standing import Judgement, Standing
from punchboard._games.fuji.engine.board import Route
from punchboard._games.fuji.engine.kit import Die, Equipment, Injury, Kit, Skill, Talent
from punchboard._games.fuji.engine.scene import REROLLING, Held, Scene
from punchboard._games.fuji.engine.screens import View
from punchboard._games.fuji.engine.strategy import Gift, Use

# How far out a guessed margin is: before the rerolls, and after them for oneself and for others.
_DOUBTS_WITH_TALK = (4.5, 2.5, 4.0)
_DOUBTS_WITH_OPEN_DICE = (3.5, 1.0, 1.0)
_SECOND_CHANCE = 0.6  # With a reroll to follow, a die is risked even if this much would be lost.


class Careful:
    def __init__(self, kit: Kit, navigator: Navigator, has_open_dice: bool) -> None:
        doubts = _DOUBTS_WITH_OPEN_DICE if has_open_dice else _DOUBTS_WITH_TALK
        odds = [Odds(kit.level, doubt) for doubt in doubts]
        forecast = Forecast(kit)
        self._navigator = navigator
        self._judgement = Judgement(navigator, forecast, *odds)
        self._marker = Marker(navigator, forecast, odds[0])

    def seating(self, seatings: Sequence[tuple[Cell, ...]]) -> tuple[Cell, ...]:
        """Pairs sit opposite, so that those who start together may mark the same cards."""
        return seatings[-1]

    def cards_to_keep(self, skill: Skill, drawn: Sequence[Equipment]) -> Sequence[int]:
        return equipping.best_cards(drawn, skill.keep)

    def die_to_give_up(self, dice: Sequence[Die]) -> int:
        """One of the commonest kind, so that every face can still come up."""
        return dice.index(max(dice, key=dice.count))

    def marking_order(self, scene: Scene) -> Sequence[int]:
        return turns.farthest_first(self._navigator, scene)

    def marker(self, view: View) -> Cell | None:
        return self._marker.choose(view)

    def action(self, view: View, usable: Sequence[Held]) -> Use | Gift | None:
        return equipping.choose_action(view, usable, self._judgement)

    def dice_to_reroll(self, view: View, rerolls: int) -> Sequence[int]:
        standing = Standing(view, self._judgement)
        gains = standing.reroll_gains()
        least = -_SECOND_CHANCE * abs(standing.own.slope) if rerolls > 1 and standing.own else 0.0
        places = [place for place, gain in enumerate(gains) if gain > least]
        adventurer = view.scene.party[view.seat]
        if adventurer.talent is Talent.POWER_BARS and view.scene.phase == REROLLING:
            would_earn = view.scene.room_for_bars(adventurer) >= rerolls
            if would_earn and sum(gains[place] for place in places) < turns.POWER_BAR:
                return []
        return places

    def dice_to_risk(self, view: View, count: int) -> Sequence[int]:
        gains = Standing(view, self._judgement).reroll_gains()
        return sorted(range(len(gains)), key=gains.__getitem__)[-count:]

    def dice_to_shelve(self, view: View, most: int) -> Sequence[int]:
        return Standing(view, self._judgement).harmful_dice(most)

    def dice_to_lend(self, view: View, taker: int, least: int, most: int) -> Sequence[int]:
        gains = Standing(view, self._judgement).lending_gains(taker)
        best_first = sorted(range(len(gains)), key=gains.__getitem__, reverse=True)
        return best_first[:least] + [place for place in best_first[least:most] if gains[place] > 0]

    def dice_to_turn(
        self, view: View, choices: Mapping[int, Sequence[int]], most: int
    ) -> Mapping[int, int]:
        return Standing(view, self._judgement).best_turns(choices, most)

    def turn_order(self, scene: Scene, margins: Sequence[int]) -> Sequence[int]:
        return turns.turn_order(self._navigator, scene, margins)

    def bars_to_spend(self, scene: Scene, giver: int, seat: int, margin: int) -> int:
        return turns.bars_to_spend(self._navigator, scene, giver, seat, margin)

    def route(self, scene: Scene, seat: int) -> Route:
        way = turns.way_to_marker(self._navigator, scene, seat)
        assert way is not None
        return way.route

    def injury(self, scene: Scene, seat: int, choices: Sequence[Injury]) -> Injury:
        return turns.mildest_injury(scene, seat, choices)
