"""Setup: the terrain, the skills, the first equipment and the dice."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._games.fuji.engine.board import Board
from punchboard._games.fuji.engine.ground import Ground
from punchboard._games.fuji.engine.kit import Die, Equipment, Kit, Skill, Terrain
from punchboard._games.fuji.engine.scene import Adventurer, Hand, Held, Scene
from punchboard._games.fuji.engine.strategy import Strategy
from punchboard._solve.replay import require

_THIRD_MEEPLE = 2


def deal(
    kit: Kit, ground: Ground, strategy: Strategy, chance: Chance
) -> tuple[Scene, list[Equipment]]:
    """The table, and the equipment deck from the top down."""
    cards = _deal_terrain(kit, chance)
    skills = _deal_skills(kit, chance)
    deck = chance.shuffled(kit.equipment)
    board = Board(ground, strategy.seating(ground.table.seatings))
    party, hands = [], []
    for seat, skill in enumerate(skills):
        equipment = _first_equipment(skill, deck, strategy)
        party.append(Adventurer(kit.names[seat], skill, skill.talent, equipment))
        dice = list(kit.dice.sets[seat])
        while len(dice) > skill.dice:
            del dice[choose_die(dice, strategy)]
        hands += _hands_of(kit, seat, dice)
    if len(party) == 2:
        hands.append(Hand(2, list(kit.dice.neutral_shown), watchers=(0, 1)))
        hands.append(Hand(2, list(kit.dice.neutral_hidden), watchers=()))
    return Scene(kit, board, cards, party, hands), deck


def choose_die(dice: Sequence[Die], strategy: Strategy) -> int:
    place = strategy.die_to_give_up(dice)
    require(0 <= place < len(dice), "there is no such die to give up")
    return place


def _deal_terrain(kit: Kit, chance: Chance) -> dict[Cell, Terrain]:
    cards: dict[Cell, Terrain] = {}
    for cells, deck in kit.deals:
        cards.update(zip(cells, chance.shuffled(deck), strict=False))
    for cell, has_reroll in kit.reroll_signs.items():
        cards[cell] = replace(cards[cell], has_reroll=has_reroll)
    return cards


def _deal_skills(kit: Kit, chance: Chance) -> list[Skill]:
    skills = chance.shuffled(kit.skills)
    if not kit.has_third_meeple:
        return skills[: len(kit.names)]
    third = max(skills, key=lambda skill: skill.dice)
    skills.remove(third)
    return [*chance.shuffled(skills)[:_THIRD_MEEPLE], third]


def _first_equipment(skill: Skill, deck: list[Equipment], strategy: Strategy) -> list[Held]:
    drawn = deck[: skill.draw]
    del deck[: skill.draw]
    if len(drawn) <= skill.keep:
        return [Held(card) for card in drawn]
    kept = set(strategy.cards_to_keep(skill, drawn)).intersection(range(len(drawn)))
    require(len(kept) == skill.keep, "the skill keeps another number of cards")
    deck += [card for place, card in enumerate(drawn) if place not in kept]
    return [Held(drawn[place]) for place in sorted(kept)]


def _hands_of(kit: Kit, seat: int, dice: list[Die]) -> list[Hand]:
    if kit.has_third_meeple and seat == _THIRD_MEEPLE:
        dice.sort()  # So that each half gets one die of each kind.
        return [Hand(seat, dice[player::2], watchers=(player,)) for player in (0, 1)]
    return [Hand(seat, dice, watchers=(seat,))]
