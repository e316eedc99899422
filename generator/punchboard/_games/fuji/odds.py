"""The exact chance that a first roll beats both neighbours' on a requirement. A tie fails."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, permutations
from math import prod

from punchboard._core.words import listed
from punchboard._games.fuji.cards import Card
from punchboard._games.fuji.dice import dice_in_box, dice_sets, faces_of, size_of
from punchboard._games.fuji.requirements import DieFace, Requirement, total
from punchboard._model.game import Game
from punchboard._model.verdict import Examination, Note, Remark
from punchboard._solve.budget import Budget

Hand = tuple[tuple[DieFace, ...], ...]  # Each die's faces.

_ROLLERS = 3
_MOST_DICE = 20


def chance(requirement: Requirement, hands: Sequence[Hand], budget: Budget) -> Fraction:
    """Any three of the hands are as likely to be the mover's and the two neighbours'."""
    ways = {hand: _ways_to_total(requirement, hand, budget) for hand in set(hands)}
    below = {hand: [0, *accumulate(each)] for hand, each in ways.items()}
    seatings = Counter(permutations(hands, _ROLLERS))
    chances = Fraction()
    for (mover, *neighbours), count in seatings.items():
        budget.spend(2 * len(ways[mover]))
        wins = sum(
            rolls * prod(below[hand][min(points, len(ways[hand]))] for hand in neighbours)
            for points, rolls in enumerate(ways[mover])
        )
        chances += count * Fraction(wins, prod(below[hand][-1] for hand in (mover, *neighbours)))
    return chances / seatings.total()


def list_chances(game: Game, cards: Mapping[str, Card], budget: Budget) -> Examination:
    """The figure and the note for some cards, each under the name that it is given."""
    sets = dice_sets(game, _ROLLERS) if cards and dice_in_box(game) else []
    sets = [dice for dice in sets if dice][: max(_ROLLERS, game.players.most)]
    if len(sets) < _ROLLERS:
        return Examination()
    sizes = sorted(set(map(size_of, sets)))
    if sizes[-1] > _MOST_DICE:
        message = f"no chances are given for more than {_MOST_DICE} dice a player"
        location = game.component("dice").location
        return Examination(warnings=(Remark("no-chances", message, location=location),))

    hands = [
        tuple(sorted(tuple(faces_of(game, die)) for die, count in dice for _ in range(count)))
        for dice in sets
    ]
    requirements = {card.requirement for card in cards.values()}
    chances = {each: chance(each, hands, budget) for each in requirements if each is not None}
    figure, lines = {}, []
    for name, card in cards.items():
        if card.requirement is not None:
            exact = chances[card.requirement]
            figure[name] = {
                "requirement": card.wording,
                "chance": float(exact),
                "exact": str(exact),
            }
            lines.append(f"{float(exact):.2%} for {card.wording} ({name})")
    title = f"Chance of beating two neighbours, with {listed(sizes, 'or')} dice each and no reroll"
    return Examination(figures={"chances": figure}, notes=(Note(title, tuple(lines)),))


def _ways_to_total(requirement: Requirement, hand: Hand, budget: Budget) -> list[int]:
    """For each total from 0, how many rolls give it."""
    ways = [1]
    for die in hand:
        worths = Counter(total(requirement, [face]) for face in die)
        budget.spend(len(die) + len(ways) * len(worths) // 4)
        with_die = [0] * (len(ways) + max(worths))
        for worth, faces in worths.items():
            for points, rolls in enumerate(ways):
                with_die[points + worth] += rolls * faces
        ways = with_die
    return ways
