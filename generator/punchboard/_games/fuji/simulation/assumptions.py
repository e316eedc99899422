"""The invented values, and the readings that only simulated play needs."""

from collections.abc import Iterator

from punchboard._core.words import counted, listed
from punchboard._games.fuji.engine.kit import Kit
from punchboard._model.layout import Layout


def assumptions(layout: Layout, kit: Kit) -> Iterator[str]:
    level = kit.level
    costs = listed(f"{cost} from margin {margin}" for margin, cost in level.bands)
    chosen = "" if layout.settings.get("level") else ", played since the layout names none,"
    yield (
        f"At level {level.number}{chosen} a failed move costs {level.failure} stamina. "
        f"A success costs {costs}."
    )
    injuries = f"injuries at {listed(kit.injury_spaces)}" if kit.injury_spaces else "no injuries"
    yield f"A player collapses after losing {kit.last_space} stamina, with {injuries}."
    yield "The cards' requirements and the colours of the dice's faces are the kit's own."
    skills = [skill for skill in kit.skills if skill.id]
    deal = (
        f"Each game shuffles the terrain that is not pinned, {counted(len(skills), 'skill')} "
        f"and {counted(len(kit.equipment), 'equipment card')}."
    )
    yield deal + (
        " Those with no skill roll all their dice." if len(skills) < len(kit.names) else ""
    )
    yield "A player who beats both neighbours has to move. The winning move costs no stamina."
    if kit.equipment:
        yield (
            "A step by rope may enter a village and sets off tokens. The knife copies any card "
            "that is held. A card that was used once does not score."
        )
    if kit.has_third_meeple:
        yield "The third meeple scores as a player. Each player rerolls the half that they see."
    elif len(kit.names) == 2:
        shown, hidden = len(kit.dice.neutral_shown), len(kit.dice.neutral_hidden)
        yield f"Equipment never touches the neutral dice: {shown} shown and {hidden} hidden."
