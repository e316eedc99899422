"""What is measured in each game, and what is concluded from many."""

from punchboard._core.estimates import rate_of, rate_text
from punchboard._games.fuji.engine.kit import Kit, ScoreBand
from punchboard._games.fuji.engine.match import (
    ERUPTION_TOKEN,
    EXHAUSTION,
    LAVA,
    STALLED,
    WON,
    GameOver,
    Match,
)
from punchboard._model.simulator import Conclusion, Measure, Playout
from punchboard._model.tally import MeasureKey, Tally

LOSSES = {
    LAVA: "Lava at the end of a round",
    ERUPTION_TOKEN: "Lava from an eruption token",
    EXHAUSTION: "Exhaustion",
    STALLED: "Given up with no end in sight",
}


class Figures:
    def __init__(self, kit: Kit) -> None:
        self._scoring = kit.scoring
        self._band_names = _band_names(kit.scoring.bands)
        bands = {name: f"{band.title} ({name})" for band, name in self._band_names.items()}
        skills = {skill.id: skill.name for skill in kit.skills if skill.id}
        self.measures = {
            "score": Measure("Score, in games won"),
            "score_band": Measure("Score band, in games won", is_rate=True, groups=bands),
            "injuries": Measure("Injuries to the group, in all games"),
            "equipment_used": Measure("Uses of equipment, in all games"),
        }
        if skills:
            label = "Wins, in games with each skill"
            self.measures["won_with_skill"] = Measure(label, is_rate=True, groups=skills)

    def playout(self, match: Match, ending: GameOver) -> Playout:
        scene, is_won = match.scene, ending.cause == WON
        measures: dict[MeasureKey, int] = {
            "injuries": scene.injuries,
            "equipment_used": match.cards_used,
        }
        for adventurer in scene.party:
            if adventurer.skill.id:
                measures["won_with_skill", adventurer.skill.id] = is_won
        if is_won:
            measures["score"] = scene.score
            reached = self._scoring.band_of(scene.score)
            for band, name in self._band_names.items():
                measures["score_band", name] = band == reached
        return Playout(scene.round, ending.cause, ending.cells, measures)


def conclude(tally: Tally) -> dict[str, Conclusion]:
    return {"main_danger": _main_danger(tally)}


def _main_danger(tally: Tally) -> Conclusion:
    burnt = tally.endings[LAVA] + tally.endings[ERUPTION_TOKEN]
    deaths = burnt + tally.endings[EXHAUSTION]
    if not deaths:
        return Conclusion(None, "No game was lost to lava or to exhaustion.")
    for danger, games in ((LAVA, burnt), (EXHAUSTION, deaths - burnt)):
        share = rate_of(games, deaths)
        if share.low > 0.5:
            return Conclusion(danger, f"The main danger is {danger}: {rate_text(share)} of deaths.")
    return Conclusion(None, "Whether lava or exhaustion is the main danger is too close to call.")


def _band_names(bands: tuple[ScoreBand, ...]) -> dict[ScoreBand, str]:
    """The scores that each covers: `0`, `1-2`, `12+`."""
    names = {}
    for band, above in zip(bands, (*bands[1:], None), strict=True):
        if above is None:
            names[band] = f"{band.least}+"
        elif above.least == band.least + 1:
            names[band] = str(band.least)
        else:
            names[band] = f"{band.least}-{above.least - 1}"
    return names
