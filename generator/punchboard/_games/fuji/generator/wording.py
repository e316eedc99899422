"""A name for a map, and a line that says what is on it."""

from collections.abc import Sequence
from itertools import accumulate, combinations

from punchboard._core.chance import Chance
from punchboard._core.grid import Cell
from punchboard._core.words import counted
from punchboard._games.fuji.generator.terrain import Terrain
from punchboard._games.fuji.generator.trail import turns_of
from punchboard._games.fuji.generator.walks import Walks
from punchboard._model.scenario import Difficulty

_MOODS: dict[Difficulty, str] = {
    "easy": "Blossom Plum Willow Firefly Crane Clover Maple Iris Sparrow Bamboo Wisteria Peony "
    "Morning Harvest Lantern Otter Cricket Mossy Sunlit Ginkgo",
    "normal": "Cedar Heron Fox Misty Pilgrim Badger Monkey Larch Windy Twilight Boar Hermit "
    "Pumice Moonlit Rainy Falcon Granite Owl Bramble Autumn",
    "hard": "Cinder Ember Ashen Raven Thunder Brimstone Smoking Dragon Scorched Viper Obsidian "
    "Furnace Demon Midnight Broken Sulphur Howling Wolf Blazing Trembling",
}
_PLACES = {
    "doubles back": "Hook Bend Horseshoe Hollow Crook Cove",
    "zigzags": "Stairs Steps Terraces Descent Ledges Falls",
    "winds": "Path Gorge Valley Ravine Glen Track",
    "bends": "Ridge Road Pass Slope Run Shoulder",
}
_FORKED_PLACES = "Fork Tarn Ring Crossing"
_FORKS = ("", " and forks once", " and forks twice")
_MANY_BENDS = 3


def name_of(terrain: Terrain, difficulty: Difficulty, chance: Chance) -> str:
    places = _PLACES[_course_of(terrain)].split()
    if terrain.forks:
        places += _FORKED_PLACES.split()
    return f"{chance.pick(_MOODS[difficulty].split())} {chance.pick(places)}"


def description_of(terrain: Terrain, walks: Walks, tokens: Sequence[Cell]) -> str:
    shape = f"The trail {_course_of(terrain)}{_FORKS[len(terrain.forks)]}"
    if not terrain.forks and terrain.stretches:
        shape += " and widens"
    return f"{shape}. {_tokens_in_words(walks, tokens)}." if tokens else f"{shape}."


def _course_of(terrain: Terrain) -> str:
    turns = turns_of([*terrain.crater, *terrain.trail, terrain.village[0]])
    facings = list(accumulate(turns, initial=0))
    if any(abs(first - second) > 1 for first, second in combinations(facings, 2)):
        return "winds" if len(turns) > _MANY_BENDS else "doubles back"
    return "zigzags" if len(turns) >= _MANY_BENDS else "bends"


def _tokens_in_words(walks: Walks, tokens: Sequence[Cell]) -> str:
    every = "the eruption token" if len(tokens) == 1 else "both eruption tokens"
    if (detour := walks.detour_round(tokens)) is not None:
        return f"Avoiding {every} adds {counted(detour, 'step')}"
    ways_round = [walks.detour_round([token]) is not None for token in tokens]
    if all(ways_round):
        return "Either eruption token can be avoided, not both"
    if any(ways_round):
        return "Only one eruption token has a way round"
    return f"Every way crosses {every}"
