"""The dice behind the screens, and the views that are a player's only way to learn of them."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from punchboard._core.chance import Chance
from punchboard._games.fuji.engine.kit import Roll, Terrain
from punchboard._games.fuji.engine.scene import Scene
from punchboard._games.fuji.engine.talk import Phrasebook, Remark
from punchboard._games.fuji.engine.witness import Witness
from punchboard._solve.replay import IllegalPlayError


@dataclass(frozen=True, slots=True)
class View:
    """What the player who holds one hand knows, when choosing for that hand's seat."""

    scene: Scene
    seat: int
    hand: int
    seen: list[Roll | None]  # By hand, with None for those behind other screens.
    ask: Callable[[int, Terrain], Remark]  # How does that hand suit this card?

    @property
    def roll(self) -> Roll:
        return self.seen[self.hand] or b""


class Screens:
    def __init__(
        self, scene: Scene, phrasebook: Phrasebook, chance: Chance, witness: Witness, is_open: bool
    ) -> None:
        self.rolls: list[Roll] = [b""] * len(scene.hands)
        self._scene = scene
        self._phrasebook = phrasebook
        self._fraction = chance.fraction
        self._witness = witness
        self._spoken_of = self.rolls
        players = range(len(scene.party) - scene.kit.has_third_meeple)
        self._seen: list[list[Roll | None]] = [[None] * len(scene.hands) for _ in players]
        self._usual_watchers = [players if is_open else hand.watchers for hand in scene.hands]
        self._watchers = self._usual_watchers.copy()
        self.views = [
            View(scene, hand.seat, number, self._seen[hand.watchers[0]], self._ask)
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
        roll = bytearray(before)
        for place in places:
            die = self._scene.kit.dice.die_of[roll[place]]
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

    def _ask(self, hand: int, card: Terrain) -> Remark:
        roll, worths = self._spoken_of[hand], card.worths
        if not self._watchers[hand]:
            return self._phrasebook.shrug(worths, len(roll))
        remark = self._phrasebook.remarks(worths, len(roll))[sum(roll.translate(worths))]
        self._witness.remarked(hand, card, remark)
        return remark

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
    if len(set(places).intersection(range(len(roll)))) != len(places):
        raise IllegalPlayError("a die is chosen twice, or is not in the hand")
