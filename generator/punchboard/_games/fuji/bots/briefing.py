"""What the group knows of the marked moves from the table and from what is said aloud."""

from typing import TypeAlias

from punchboard._games.fuji.bots.judgement import Judgement
from punchboard._games.fuji.bots.leanings import Leaning, Leanings, padded
from punchboard._games.fuji.bots.stakes import stake_of, strain_of, way_to_marker
from punchboard._games.fuji.engine.kit import Terrain
from punchboard._games.fuji.engine.scene import Scene
from punchboard._games.fuji.engine.view import Outlook

Move: TypeAlias = tuple[Terrain, float, float]  # The marked card, the stake and the strain.
Moves: TypeAlias = dict[int, Move]  # By seat. One with no move left to try has none.


def marked_moves(scene: Scene, judgement: Judgement) -> Moves:
    moves = {}
    for seat, marker in enumerate(scene.markers):
        if marker and (way := way_to_marker(judgement.navigator, scene, seat)):
            moves[seat] = (scene.cards[marker], stake_of(scene, seat, way), strain_of(scene, seat))
    return moves


def agreed_leanings(outlook: Outlook, judgement: Judgement, moves: Moves) -> list[Leanings]:
    """By seat: what to reroll for. Everyone remarks on their own card and their neighbours'."""
    scene, forecast = outlook.scene, judgement.forecast
    leanings: list[list[Leaning]] = [[] for _ in scene.hands_of]
    for seat, (card, stake, strain) in moves.items():
        left, right = scene.rivals[seat]
        of_own, of_left, of_right = judgement.early_odds.slopes(
            forecast.hope(outlook, seat, card, scene.rerolls[seat]),
            outlook.reckon(left, card),
            outlook.reckon(right, card),
            stake,
            strain,
        )
        profile = forecast.profiles[card.worths]
        leanings[seat].append((of_own, profile))
        leanings[left].append((of_left, profile))
        leanings[right].append((of_right, profile))
    return [each if len(each) == 3 else padded(each, forecast.blank) for each in leanings]
