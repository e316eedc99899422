"""What a move's success is worth to the group, and how dear stamina is. Anyone can see both."""

from punchboard._games.fuji.bots.navigator import Navigator, Way
from punchboard._games.fuji.engine.scene import Scene

_EQUIPMENT_CARD = 1.5
_USUAL_SUCCESS = 0.75
_CONSIDERATION = 0.15  # A token on the way must go off at some time, so its harm counts in part.
_FRESH_STRAIN = 0.3
_STRAIN_PER_RESERVE = 2.0


def stake_of(scene: Scene, seat: int, way: Way) -> float:
    stake = way.gain
    if way.cell in scene.equipment_tokens and scene.party[seat].can_equip:
        stake += _EQUIPMENT_CARD
    if way.eruptions:
        stake -= _CONSIDERATION * _harm_to_teammates(scene, seat, way)
    return stake


def strain_of(scene: Scene, seat: int) -> float:
    """The worth of a point of stamina, which grows as fewer failures are left in reserve."""
    adventurer, kit = scene.party[seat], scene.kit
    if adventurer.is_spared:
        return 0.0
    reserve = kit.last_space - adventurer.fatigue
    return _FRESH_STRAIN + _STRAIN_PER_RESERVE * kit.level.failure / reserve


def way_to_marker(navigator: Navigator, scene: Scene, seat: int) -> Way | None:
    marker = scene.markers[seat]
    return navigator.ways(scene.board, seat).to.get(marker) if marker else None


def _harm_to_teammates(scene: Scene, seat: int, way: Way) -> float:
    before, after = way.perils_without, way.perils_with
    harm = 0.0
    for other, cell in enumerate(scene.board.meeples):
        if other != seat:
            # One who has yet to mark is taken to follow from the same card, or else to stay.
            marker = scene.markers[other] or (way.cell if cell == way.route[0] else cell)
            harm += _USUAL_SUCCESS * (after[marker] - before[marker])
            harm += (1 - _USUAL_SUCCESS) * (after[cell] - before[cell])
    return harm
