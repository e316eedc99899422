"""The bots that play to win, with hidden dice or open ones."""

from collections.abc import Mapping, Sequence

from punchboard._core.grid import Cell
from punchboard._games.fuji.bots import equipping, leanings, turns
from punchboard._games.fuji.bots.briefing import Moves, agreed_leanings, marked_moves
from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.bots.leanings import Leanings
from punchboard._games.fuji.bots.marking import choose_marker
from punchboard._games.fuji.bots.stakes import way_to_marker
from punchboard._games.fuji.bots.standing import Standing
from punchboard._games.fuji.engine.board import Route
from punchboard._games.fuji.engine.kit import Die, Effect, Equipment, Injury, Skill, Talent
from punchboard._games.fuji.engine.scene import PLANNING, REROLLING, Held, Scene
from punchboard._games.fuji.engine.strategy import Gift, Use
from punchboard._games.fuji.engine.view import Outlook, View

_PRIVATE_EFFECTS = (Effect.REROLL, Effect.SWAP_CARDS)
_CHANGE_THE_STAKES = (Effect.STEP, Effect.KEEP_STAMINA)
_SECOND_CHANCE = 0.1  # With a reroll to follow, a die is risked even if this much would be lost.


class Careful:
    """It plays one game. Nothing that one player alone knows is kept for another."""

    def __init__(self, judgement: Judgement) -> None:
        self._judgement = judgement
        self._navigator = judgement.navigator
        self._order: list[int] = []
        self._second_thoughts: list[int] = []  # Whose card has just changed their own prospects.
        self._moves: Moves = {}
        self._agreed: list[Leanings] | None = None
        self._passed_in: dict[int, tuple[int, int, int]] = {}
        self._stakes_have_changed = False
        self._is_at_ease = False
        self._reasons: Standing | None = None  # For the card that is being used.

    def seating(self, seatings: Sequence[tuple[Cell, ...]]) -> tuple[Cell, ...]:
        """Pairs sit opposite, so that those who start together may mark the same cards."""
        return seatings[-1]

    def cards_to_keep(self, skill: Skill, drawn: Sequence[Equipment]) -> Sequence[int]:
        return equipping.best_cards(drawn, skill.keep)

    def die_to_give_up(self, dice: Sequence[Die]) -> int:
        """One of the commonest kind, so that every face can still come up."""
        return dice.index(max(dice, key=dice.count))

    def marking_order(self, scene: Scene) -> Sequence[int]:
        if self._second_thoughts:
            # A marker that moves may free a card for a player who had none.
            mover = self._second_thoughts.pop()
            stranded = [seat for seat in scene.seats if seat != mover and not scene.markers[seat]]
            return [mover, *stranded]
        self._order = turns.farthest_first(self._navigator, scene)
        return self._order

    def marker(self, view: View) -> Cell | None:
        return choose_marker(view, self._judgement)

    def confer(self, outlook: Outlook) -> None:
        self._common = outlook
        if outlook.scene.phase == PLANNING or self._stakes_have_changed:
            self._moves = marked_moves(outlook.scene, self._judgement)
            self._is_at_ease = equipping.is_at_ease(self._navigator, outlook.scene)
        self._stakes_have_changed = False
        self._agreed = self._reasons = None

    def action(self, view: View, usable: Sequence[Held]) -> Use | Gift | None:
        scene = view.scene
        can_give = scene.party[view.seat].talent is Talent.GIVE_EQUIPMENT
        gift = equipping.lasting_gift(scene, view.seat) if can_give else None
        # A player who has passed thinks again only in another phase, or with another card.
        occasion = (scene.round, scene.phase, len(usable))
        if gift or not usable or self._is_at_ease or self._passed_in.get(view.hand) == occasion:
            return gift
        standing = Standing(view, self._judgement, self._moves)
        action: Use | Gift | None = equipping.choose_use(standing, usable)
        if action is None and can_give:
            action = equipping.timely_gift(standing, usable)
        if action is None:
            self._passed_in[view.hand] = occasion
        elif isinstance(action, Use):
            self._reasons = standing
            self._stakes_have_changed = action.card.effect in _CHANGE_THE_STAKES
            if scene.phase == PLANNING and action.card.effect in _PRIVATE_EFFECTS:
                self._second_thoughts = [view.seat]
        return action

    def dice_to_reroll(self, view: View, rerolls: int) -> Sequence[int]:
        gains = leanings.reroll_gains(self._leanings(view), view.roll)
        least = -_SECOND_CHANCE if rerolls > 1 else 0.0
        places = [place for place, gain in enumerate(gains) if gain > least]
        adventurer = view.scene.party[view.seat]
        if adventurer.talent is Talent.POWER_BARS and view.scene.phase == REROLLING:
            would_earn = view.scene.room_for_bars(adventurer) >= rerolls
            if would_earn and sum(gains[place] for place in places) < turns.POWER_BAR:
                return []
        return places

    def dice_to_risk(self, view: View, count: int) -> Sequence[int]:
        gains = self._standing(view).reroll_gains()
        return sorted(range(len(gains)), key=gains.__getitem__)[-count:]

    def dice_to_shelve(self, view: View, most: int) -> Sequence[int]:
        return leanings.harmful_dice(self._leanings(view), view.roll, most)

    def dice_to_lend(self, view: View, taker: int, least: int, most: int) -> Sequence[int]:
        gains = self._standing(view).lending_gains(taker)
        best_first = sorted(range(len(gains)), key=gains.__getitem__, reverse=True)
        return best_first[:least] + [place for place in best_first[least:most] if gains[place] > 0]

    def dice_to_turn(
        self, view: View, choices: Mapping[int, Sequence[int]], most: int
    ) -> Mapping[int, int]:
        return leanings.best_turns(self._leanings(view), view.roll, choices, most)

    def turn_order(self, scene: Scene, margins: Sequence[int]) -> Sequence[int]:
        return turns.turn_order(self._navigator, scene, self._order, margins)

    def bars_to_spend(self, scene: Scene, giver: int, seat: int, margin: int) -> int:
        return turns.bars_to_spend(self._navigator, scene, giver, seat, margin)

    def route(self, scene: Scene, seat: int) -> Route:
        way = way_to_marker(self._navigator, scene, seat)
        assert way is not None
        return way.route

    def injury(self, scene: Scene, seat: int, choices: Sequence[Injury]) -> Injury:
        return turns.mildest_injury(scene, seat, choices)

    def _standing(self, view: View) -> Standing:
        """Whoever uses a card has just thought it through, which holds until a die changes."""
        reasons, self._reasons = self._reasons, None
        if reasons and reasons.view is view:
            return reasons
        return Standing(view, self._judgement, self._moves)

    def _leanings(self, view: View) -> Leanings:
        """In phase 3 everyone goes by what was agreed, since nobody can be told otherwise."""
        if view.scene.phase != REROLLING:
            return self._standing(view).leanings()
        if self._agreed is None:
            self._agreed = agreed_leanings(self._common, self._judgement, self._moves)
        return self._agreed[view.seat]
