"""What a move's success is worth to the group, and how dear stamina is. Anyone can see both."""

from punchboard._games.fuji.bots.navigator import Navigator, Way
from punchboard._games.fuji.engine.scene import Scene

_EQUIPMENT_CARD = 2.0
_USUAL_SUCCESS = 0.7
_FRESH_STRAIN = 0.3
_STRAIN_PER_RESERVE = 3.0


def stake_of(navigator: Navigator, scene: Scene, seat: int, way: Way) -> float:
    stake = way.gain
    if way.cell in scene.equipment_tokens and scene.party[seat].can_equip:
        stake += _EQUIPMENT_CARD
    if way.eruptions:
        stake -= _harm_to_teammates(navigator, scene, seat, way.eruptions)
    return stake


def strain_of(scene: Scene, seat: int) -> float:
    """The worth of a point of stamina, which grows as fewer failures are left in reserve."""
    adventurer, kit = scene.party[seat], scene.kit
    if adventurer.is_spared:
        return 0.0
    return _FRESH_STRAIN + _STRAIN_PER_RESERVE * kit.level.failure / (
        kit.last_space - adventurer.fatigue
    )


def _harm_to_teammates(navigator: Navigator, scene: Scene, seat: int, set_off: int) -> float:
    board, peril = scene.board, navigator.peril
    tokens, usual = tuple(board.tokens), board.eruptions + 1
    harm = 0.0
    for other, cell in enumerate(board.meeples):
        if other != seat:
            marker = scene.markers[other] or cell
            for place, chance in ((cell, 1 - _USUAL_SUCCESS), (marker, _USUAL_SUCCESS)):
                harm += chance * (
                    peril(place, usual + set_off, tokens) - peril(place, usual, tokens)
                )
    return harm
