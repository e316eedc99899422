"""Simulations of one game side by side: what they share, and what tells each apart."""

from collections.abc import Callable, Iterable, Sequence
from itertools import compress

from punchboard._core.frozen import frozen
from punchboard._core.words import counted, listed, some
from punchboard._model.simulation import Simulation

_Trait = Callable[[Simulation], str]

_LONG_LABEL = 40
_TRAITS: tuple[_Trait, ...] = (
    lambda each: each.name,
    lambda each: counted(each.layout.players, "player") if each.layout.players else "",
    lambda each: each.glossary.variant,
    lambda each: listed(sorted(each.layout.options)),
    lambda each: f"{each.bots} bots",
    lambda each: each.games,
    lambda each: f"seed {each.seed}",
)


@frozen
class Comparison:
    simulations: Sequence[Simulation]

    @property
    def game(self) -> str:
        return listed(dict.fromkeys(each.layout.game.name for each in self.simulations))

    @property
    def shared(self) -> str:
        differing = self._differing
        return _described(self.simulations[0], [each for each in _TRAITS if each not in differing])

    @property
    def labels(self) -> list[str]:
        differing = self._differing
        labels = [_described(each, differing) or "no options" for each in self.simulations]
        return _without_shared_folders(labels) if max(map(len, labels)) > _LONG_LABEL else labels

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(each.bots_described for each in self.simulations))

    @property
    def assumed(self) -> list[str]:
        return self._attributed([each.glossary.assumed for each in self.simulations])

    @property
    def assumed_in_kit(self) -> list[str]:
        return self._attributed([each.layout.game.assumed for each in self.simulations])

    @property
    def _differing(self) -> list[_Trait]:
        differing = [trait for trait in _TRAITS if len(set(map(trait, self.simulations))) > 1]
        return differing or [_TRAITS[0]]

    def _attributed(self, lines_of_each: Sequence[Sequence[str]]) -> list[str]:
        """Each line once. One that holds for only some simulations says which."""
        attributed = []
        for line in dict.fromkeys(line for lines in lines_of_each for line in lines):
            holds = [line in lines for lines in lines_of_each]
            which = "" if all(holds) else self._which(holds)
            attributed.append(line if which in line else f"{line} ({which})")
        return attributed

    def _which(self, chosen: Sequence[bool]) -> str:
        """By one trait, as "level 2", where that is enough to pick them out."""
        for trait in self._differing:
            values = [trait(each) for each in self.simulations]
            picked = dict.fromkeys(compress(values, chosen))
            if "" not in picked and [value in picked for value in values] == list(chosen):
                return some(list(picked))
        return some([f"[{label}]" for label in compress(self.labels, chosen)])


def comparisons(simulations: Iterable[Simulation]) -> list[Comparison]:
    """One for each game, since games differ in how they end."""
    by_game: dict[object, list[Simulation]] = {}
    for each in simulations:
        game = (each.layout.setup.ruleset, each.glossary.success, each.glossary.length)
        by_game.setdefault(game, []).append(each)
    return [Comparison(group) for group in by_game.values()]


def _without_shared_folders(labels: list[str]) -> list[str]:
    folder = labels[0][: max(labels[0].rfind("/"), labels[0].rfind("\\")) + 1]
    is_shared = all(label.startswith(folder) for label in labels)
    return [label.removeprefix(folder) for label in labels] if is_shared else labels


def _described(simulation: Simulation, traits: Sequence[_Trait]) -> str:
    return ", ".join(filter(None, (trait(simulation) for trait in traits)))
