"""What dice are likely to come to on a card, from what is seen of them and what is said."""

from functools import lru_cache, partial
from statistics import correlation

from punchboard._games.fuji.engine.kit import MOST_SIDES, Dice, Terrain
from punchboard._games.fuji.engine.memo import Memo
from punchboard._games.fuji.engine.view import Outlook

TENTHS = 10  # Hopes are kept as bytes, so that `translate` can look them up.
_SELFISHNESS = 0.85  # The share of a reroll's promise that is left after sparing the neighbours.
_MOST_PAIRS = 2048


class Profile:
    """How the kit's dice fare on one requirement."""

    def __init__(self, dice: Dice, worths: bytes) -> None:
        self._dice = dice
        self.worths = worths[: len(dice.faces)]
        self.per_die = sum(self.worths) / len(self.worths)
        # For each side, what a reroll adds on average.
        self.drifts = [
            sum(die.translate(worths)) / len(die) - worths[side]
            for side, die in enumerate(dice.die_of)
        ]
        self.hopes = Memo(self._work_out_hopes)  # By the number of rerolls.
        self.promise = Memo(self._work_out_promise)

    def _work_out_hopes(self, rerolls: int) -> bytes:
        """For each side, what the die ends up worth on average."""
        hopes = [float(worth) for worth in self.worths]
        for _ in range(rerolls):
            hopes = [
                max(worth, sum(hopes[side] for side in die) / len(die))
                for worth, die in zip(self.worths, self._dice.die_of, strict=True)
            ]
        tenths = (
            round(TENTHS * (worth + _SELFISHNESS * (hope - worth)))
            for worth, hope in zip(self.worths, hopes, strict=True)
        )
        return bytes(tenths).ljust(MOST_SIDES, b"\0")

    def _work_out_promise(self, rerolls: int) -> float:
        """What so many rerolls add to a die that is not seen."""
        return sum(self.hopes[rerolls]) / TENTHS / len(self.worths) - self.per_die


class Forecast:
    """Its tables are by a card's `worths`."""

    def __init__(self, dice: Dice) -> None:
        self._sides = len(dice.faces)
        self.profiles: Memo[bytes, Profile] = Memo(partial(Profile, dice))
        self.blank = self.profiles[bytes(MOST_SIDES)]
        self.likeness = lru_cache(_MOST_PAIRS)(self._likeness)

    def hope(self, outlook: Outlook, seat: int, card: Terrain, rerolls: int) -> float:
        """The likely total after so many rerolls."""
        profile, total = self.profiles[card.worths], 0.0
        for hand in outlook.scene.hands_of[seat]:
            roll = outlook.seen[hand]
            if roll is None:
                total += outlook.ask(hand, card).usual_total
                total += profile.promise[rerolls] * len(outlook.scene.hands[hand].dice)
            else:
                total += sum(roll.translate(profile.hopes[rerolls])) / TENTHS
        return total

    def _likeness(self, first: bytes, second: bytes) -> float:
        """From -1 to 1: how far dice that suit one card suit the other."""
        sides = [list(worths[: self._sides]) for worths in (first, second)]
        return correlation(*sides) if all(len(set(each)) > 1 for each in sides) else 0.0
