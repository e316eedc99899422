"""The dice behind the screens, and who may see which."""

from collections.abc import Collection, Mapping
from functools import partial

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
        self.common = Outlook(
            scene, self._seen[-1], self._ask, partial(self._reckon, self._seen[-1])
        )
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
            self._lay(number, bytes([die[int(fraction() * len(die))] for die in hand.dice]))

    def reroll(self, hand: int, places: Collection[int]) -> None:
        before = self.rolls[hand]
        _check_places(before, places)
        roll, die_of = bytearray(before), self._scene.kit.dice.die_of
        for place in places:
            die = die_of[roll[place]]
            roll[place] = die[int(self._fraction() * len(die))]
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
        return View(self._scene, seen, self._ask, partial(self._reckon, seen), hand.seat, number)

    def _ask(self, hand: int, card: Terrain) -> Remark:
        roll, worths = self._spoken_of[hand], card.worths
        return self._voices[hand][worths][len(roll)][sum(roll.translate(worths))]

    def _reckon(self, seen: list[Roll | None], seat: int, card: Terrain) -> float:
        worths, total = card.worths, 0.0
        for hand in self._scene.hands_of[seat]:
            roll = seen[hand]
            if roll is None:
                # As `_ask` does. Calling it would slow a game by a twentieth.
                roll = self._spoken_of[hand]
                remark = self._voices[hand][worths][len(roll)][sum(roll.translate(worths))]
                total += remark.usual_total
            else:
                total += sum(roll.translate(worths))
        return total

    def _take(self, hand: int, places: Collection[int]) -> Roll:
        roll = self.rolls[hand]
        _check_places(roll, places)
        self._lay(hand, bytes(side for place, side in enumerate(roll) if place not in places))
        return bytes(roll[place] for place in places)

    def _lay(self, hand: int, roll: Roll) -> None:
        self.rolls[hand] = roll
        for player in self._watchers[hand]:
            self._seen[player][hand] = roll


def _check_places(roll: Roll, places: Collection[int]) -> None:
    if places and (len(set(places)) < len(places) or min(places) < 0 or max(places) >= len(roll)):
        raise IllegalPlayError("a die is chosen twice, or is not in the hand")
