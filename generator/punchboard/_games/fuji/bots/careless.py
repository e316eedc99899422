"""Random legal choices."""

from collections.abc import Mapping, Sequence

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Board, Route
from punchboard._games.fuji.engine.equipment import cards_to_copy
from punchboard._games.fuji.engine.kit import Die, Effect, Equipment, Injury, Skill, Talent
from punchboard._games.fuji.engine.scene import Held, Scene
from punchboard._games.fuji.engine.strategy import Gift, Use
from punchboard._games.fuji.engine.view import Outlook, View

_CHANCE_OF_ACTING = 0.25


class Careless:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def seating(self, seatings: Sequence[tuple[Cell, ...]]) -> tuple[Cell, ...]:
        return self._chance.pick(seatings)

    def cards_to_keep(self, skill: Skill, drawn: Sequence[Equipment]) -> Sequence[int]:
        return self._chance.shuffled(range(len(drawn)))[: skill.keep]

    def die_to_give_up(self, dice: Sequence[Die]) -> int:
        return self._chance.between(0, len(dice) - 1)

    def marking_order(self, scene: Scene) -> Sequence[int]:
        return self._chance.shuffled(scene.seats)

    def confer(self, outlook: Outlook) -> None:
        """They do not listen."""

    def marker(self, view: View) -> Cell | None:
        board = view.scene.board
        taken = [view.scene.markers[other] for other in board.ground.neighbours[view.seat]]
        free = [cell for cell in board.cards_in_range(view.seat) if cell not in taken]
        return self._chance.pick(free) if free else None

    def action(self, view: View, usable: Sequence[Held]) -> Use | Gift | None:
        if not self._chance.happens(_CHANCE_OF_ACTING):
            return None
        adventurer = view.scene.party[view.seat]
        teammate = self._chance.pick([seat for seat in view.scene.seats if seat != view.seat])
        actions: list[Use | Gift | None] = [self._use(view, held, teammate) for held in usable]
        if adventurer.talent is Talent.GIVE_EQUIPMENT:
            actions += [Gift(held, teammate) for held in adventurer.equipment]
        return self._chance.pick(actions)

    def dice_to_reroll(self, view: View, rerolls: int) -> Sequence[int]:
        return [place for place in range(len(view.roll)) if self._chance.happens(0.5)]

    def dice_to_risk(self, view: View, count: int) -> Sequence[int]:
        return self._some(range(len(view.roll)), count, count)

    def dice_to_shelve(self, view: View, most: int) -> Sequence[int]:
        return self._some(range(len(view.roll)), 0, most)

    def dice_to_lend(self, view: View, taker: int, least: int, most: int) -> Sequence[int]:
        return self._some(range(len(view.roll)), least, most)

    def dice_to_turn(
        self, view: View, choices: Mapping[int, Sequence[int]], most: int
    ) -> Mapping[int, int]:
        places = self._some([place for place, sides in choices.items() if sides], 0, most)
        return {place: self._chance.pick(choices[place]) for place in places}

    def turn_order(self, scene: Scene, margins: Sequence[int]) -> Sequence[int]:
        return self._chance.shuffled(scene.seats)

    def bars_to_spend(self, scene: Scene, giver: int, seat: int, margin: int) -> int:
        return self._chance.between(0, scene.party[giver].power_bars)

    def route(self, scene: Scene, seat: int) -> Route:
        marker = scene.markers[seat]
        assert marker is not None
        return self._route(scene.board, seat, marker, scene.board.reach[seat])

    def injury(self, scene: Scene, seat: int, choices: Sequence[Injury]) -> Injury:
        return self._chance.pick(choices)

    def _use(self, view: View, held: Held, teammate: int) -> Use | None:
        scene, card = view.scene, held.card
        if card.effect is Effect.COPY:
            if not (cards := cards_to_copy(scene)):
                return None
            card = self._chance.pick(cards)
        if card.effect is Effect.SWAP_CARDS:
            cells = self._chance.shuffled(scene.swappable_cards())[:2]
            return Use(held, card, cells=tuple(cells)) if len(cells) == 2 else None
        if card.effect is Effect.STEP:
            route = self._step(scene.board, view.seat, card.amount)
            return Use(held, card, cells=route) if route else None
        is_shared = card.effect is Effect.REROLL and card.teammate_amount
        if card.effect in (Effect.BORROW_DICE, Effect.LEND_DICE) or (
            is_shared and self._chance.happens(0.5)
        ):
            return Use(held, card, teammate)
        return Use(held, card)

    def _step(self, board: Board, seat: int, reach: int) -> Route:
        _, *others = board.ground.steps_within(board.meeples[seat], reach, board.eruptions)
        return self._route(board, seat, self._chance.pick(others), reach) if others else ()

    def _route(self, board: Board, seat: int, target: Cell, reach: int) -> Route:
        """One of the shortest."""
        steps = board.ground.steps_within(board.meeples[seat], reach, board.eruptions)
        route = [target]
        for left in reversed(range(steps[target])):
            nearer = [cell for cell in board.ground.touching[route[-1]] if steps.get(cell) == left]
            route.append(self._chance.pick(nearer))
        return tuple(reversed(route))

    def _some(self, places: Sequence[int], least: int, most: int) -> list[int]:
        return self._chance.shuffled(places)[: self._chance.between(least, most)]
