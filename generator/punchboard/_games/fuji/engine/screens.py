"""The dice behind the screens, and who may see which."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from math import floor

from punchboard._core.chance import Chance
from punchboard._games.fuji.engine.kit import Roll, Terrain
from punchboard._games.fuji.engine.scene import Scene
from punchboard._games.fuji.engine.talk import Phrasebook, Remark
from punchboard._games.fuji.engine.view import Outlook, View
from punchboard._games.fuji.engine.witness import Witness
from punchboard._solve.replay import IllegalPlayError


class Screens:
    def __init__(
        self, scene: Scene, phrasebook: Phrasebook, chance: Chance, witness: Witness, is_open: bool
    ) -> None:
        self.rolls: list[Roll] = [b""] * len(scene.hands)
        self._scene = scene
        self._voices = [
            phrasebook.remarks if hand.watchers else phrasebook.shrugs for hand in scene.hands
        ]
        self._fraction = chance.fraction
        self._witness = witness
        self._spoken_of = self.rolls
        # The last watcher is an onlooker, who sees only what every player does.
        players = len(scene.party) - scene.kit.has_third_meeple
        everyone = range(players + 1)
        self._seen: list[list[Roll | None]] = [[None] * len(scene.hands) for _ in everyone]
        self._usual_watchers = [
            everyone if is_open or len(hand.watchers) == players else hand.watchers
            for hand in scene.hands
        ]
        self._watchers = self._usual_watchers.copy()
        self.common = Outlook(scene, self._seen[-1], self._ask, self._reckoner(self._seen[-1]))
        self.views = [
            self._view_of(number)
            for number, hand in enumerate(scene.hands)
            if hand.seat in scene.seats
        ]
        self.views_of = [[self.views[hand] for hand in scene.hands_of[s]] for s in scene.seats]

    def roll_all(self) -> None:
        """Dice that were lent or shelved are back with their owners."""
        fraction = self._fraction
        for number, hand in enumerate(self._scene.hands):
            self._lay(number, bytes([die[floor(fraction() * len(die))] for die in hand.dice]))

    def reroll(self, hand: int, places: Collection[int]) -> None:
        before = self.rolls[hand]
        _check_places(before, places)
        roll, die_of = bytearray(before), self._scene.kit.dice.die_of
        for place in places:
            die = die_of[roll[place]]
            roll[place] = die[floor(self._fraction() * len(die))]
        self._lay(hand, bytes(roll))
        self._witness.rerolled(hand, places, before, self.rolls[hand])

    def turn(self, hand: int, sides: Mapping[int, int]) -> None:
        before = self.rolls[hand]
        _check_places(before, sides)
        for place, side in sides.items():
            if side not in self._scene.kit.dice.die_of[before[place]]:
                raise IllegalPlayError("the die has no such side")
        self._lay(hand, bytes(sides.get(place, side) for place, side in enumerate(before)))
        self._witness.turned(hand, sides, before, self.rolls[hand])

    def shelve(self, hand: int, places: Collection[int]) -> None:
        self._witness.shelved(hand, self._take(hand, places))

    def hand_over(self, hand: int, places: Collection[int], seat: int) -> None:
        dice = self._take(hand, places)
        taker = self._scene.hands_of[seat][0]
        self._lay(taker, self.rolls[taker] + dice)
        self._witness.lent(hand, dice, seat)

    def lift(self, seat: int) -> None:
        self._scene.showing.append(seat)
        for hand in self._scene.hands_of[seat]:
            self._watchers[hand] = range(len(self._seen))
            self._lay(hand, self.rolls[hand])

    def lower(self) -> None:
        for seat in self._scene.showing:
            for hand in self._scene.hands_of[seat]:
                self._watchers[hand] = self._usual_watchers[hand]
                for seen in self._seen:
                    seen[hand] = None
                self._lay(hand, self.rolls[hand])
        self._scene.showing.clear()

    def hush(self) -> None:
        """Nobody talks while rerolling: a remark is then the one that was made before."""
        self._spoken_of = self.rolls.copy()

    def resume_talk(self) -> None:
        self._spoken_of = self.rolls

    def all_rolls(self) -> list[Roll]:
        """By seat, with the neutral dice last."""
        rolls = [b""] * len(self._scene.hands_of)
        for hand, roll in zip(self._scene.hands, self.rolls, strict=True):
            rolls[hand.seat] += roll
        return rolls

    def _view_of(self, number: int) -> View:
        hand = self._scene.hands[number]
        seen = self._seen[hand.watchers[0]]
        return View(self._scene, seen, self._ask, self._reckoner(seen), hand.seat, number)

    def _ask(self, hand: int, card: Terrain) -> Remark:
        roll, worths = self._spoken_of[hand], card.worths
        return self._voices[hand][worths][len(roll)][sum(roll.translate(worths))]

    def _reckoner(self, seen: list[Roll | None]) -> Callable[[int, Terrain], float]:
        """Nothing is called more often, and a closure is quicker to call than a `partial`."""
        hands_of, voices = self._scene.hands_of, self._voices

        def reckon(seat: int, card: Terrain) -> float:
            worths, total = card.worths, 0.0
            for hand in hands_of[seat]:
                roll = seen[hand]
                if roll is None:
                    # As `_ask` does. Calling it would slow a game by a twentieth.
                    roll = self._spoken_of[hand]
                    remark = voices[hand][worths][len(roll)][sum(roll.translate(worths))]
                    total += remark.usual_total
                else:
                    total += sum(roll.translate(worths))
            return total

        return reckon

    def _take(self, hand: int, places: Collection[int]) -> Roll:
        roll = self.rolls[hand]
        _check_places(roll, places)
        self._lay(hand, bytes(side for place, side in enumerate(roll) if place not in places))
        return bytes(roll[place] for place in places)

    def _lay(self, hand: int, roll: Roll) -> None:
        self.rolls[hand] = roll
        for player in self._watchers[hand]:
            self._seen[player][hand] = roll


@cache
def _places_in(dice: int) -> frozenset[int]:
    return frozenset(range(dice))


def _check_places(roll: Roll, places: Collection[int]) -> None:
    if len(_places_in(len(roll)).intersection(places)) < len(places):
        raise IllegalPlayError("a die is chosen twice, or is not in the hand")
