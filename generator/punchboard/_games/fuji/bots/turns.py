"""The choices of phase 5, when all dice are in the open."""

from collections.abc import Sequence

from punchboard._games.fuji.bots.navigator import DEATH, Navigator
from punchboard._games.fuji.bots.stakes import stake_of, strain_of, way_to_marker
from punchboard._games.fuji.engine.kit import Handicap, Injury, Talent
from punchboard._games.fuji.engine.scene import Scene

POWER_BAR = 0.9

_HARM = {Handicap.DIE: 3.0, Handicap.REROLLS: 4.0}
_HARM_PER_CARD = 2.5
_WORTH_OF_TALENT = {
    Talent.GIVE_EQUIPMENT: 0.5,
    Talent.LONGER_MOVE: 1.0,
    Talent.SHELVE: 3.5,
    Talent.EXTRA_REROLLS: 4.5,
    Talent.POWER_BARS: 2.0,
    Talent.REUSE_EQUIPMENT: 0.5,
    None: 0.0,
}


def farthest_first(navigator: Navigator, scene: Scene) -> list[int]:
    """Among equals, the most tired comes first."""
    meeples, party = scene.board.meeples, scene.party
    return sorted(
        scene.seats, key=lambda seat: (-navigator.distance[meeples[seat]], -party[seat].fatigue)
    )


def turn_order(
    navigator: Navigator, scene: Scene, order: list[int], margins: Sequence[int]
) -> list[int]:
    """The marking `order`, but tokens go off last, and a win is taken before anyone collapses."""
    villages, meeples = scene.board.table.villages, scene.board.meeples
    outside = [seat for seat in order if meeples[seat] not in villages]
    if villages.issuperset([scene.markers[seat] for seat in outside]):
        outside.sort(
            key=lambda seat: (
                _collapses(scene, seat, margins[seat]),
                _erupts(navigator, scene, seat),
            )
        )
        return outside + [seat for seat in order if seat not in outside]
    if not scene.board.tokens:
        return order
    return sorted(order, key=lambda seat: margins[seat] > 0 and _erupts(navigator, scene, seat))


def bars_to_spend(navigator: Navigator, scene: Scene, giver: int, seat: int, margin: int) -> int:
    way = way_to_marker(navigator, scene, seat)
    assert way is not None
    stake, strain = stake_of(scene, seat, way), strain_of(scene, seat)

    def worth(bars: int) -> float:
        raised = margin + bars * scene.party[giver].skill.amount
        cost = strain * scene.kit.level.cost(raised) + DEATH * _collapses(scene, seat, raised)
        return stake * (raised > 0) - cost - POWER_BAR * bars

    return max(range(scene.party[giver].power_bars + 1), key=worth)


def mildest_injury(scene: Scene, seat: int, choices: Sequence[Injury]) -> Injury:
    adventurer = scene.party[seat]
    cards = len(adventurer.equipment) * adventurer.can_equip
    talent = adventurer.talent
    harm = _HARM | {
        Handicap.SKILL: _WORTH_OF_TALENT[talent],
        # Cards that can be passed on are not lost.
        Handicap.EQUIPMENT: 0.0
        if talent is Talent.GIVE_EQUIPMENT
        else 0.6 + _HARM_PER_CARD * cards,
    }
    if talent is Talent.REUSE_EQUIPMENT or (
        talent is Talent.GIVE_EQUIPMENT and not adventurer.can_equip
    ):
        harm[Handicap.SKILL] += _HARM_PER_CARD * len(adventurer.equipment)
    return min(choices, key=lambda injury: harm[injury.loses])


def _erupts(navigator: Navigator, scene: Scene, seat: int) -> bool:
    way = way_to_marker(navigator, scene, seat)
    return way is not None and way.eruptions > 0


def _collapses(scene: Scene, seat: int, margin: int) -> bool:
    adventurer = scene.party[seat]
    reserve = scene.kit.last_space - adventurer.fatigue
    return not adventurer.is_spared and scene.kit.level.cost(margin) >= reserve
