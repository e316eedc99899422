"""An expedition in words, told from what the rules engine shows after each action."""

from collections import Counter

from punchboard._core.grid import Cell
from punchboard._core.words import counted, listed
from punchboard._games.treacherous_terrain.engine.actions import Action, Bridge, Reroll, Step
from punchboard._games.treacherous_terrain.engine.phase import Phase
from punchboard._games.treacherous_terrain.engine.race import Race
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.line import Rotation
from punchboard._games.treacherous_terrain.rules import PAWNS, REROLL, ROTATE
from punchboard._games.treacherous_terrain.table import TILE_SIDE, Table
from punchboard._games.treacherous_terrain.wording import (
    goal_in_words,
    pack_in_words,
    supplies_in_words,
    way_round,
)
from punchboard._model.simulator import Story

_BONUSES = {ROTATE: "a rotation", REROLL: "a reroll"}


class Narrator:
    def __init__(self, story: Story, table: Table) -> None:
        self._story = story
        self._tell = story.tell
        self._table = table
        self._names = ["Pawn 1", "Pawn 2"]  # By seat, which can change for the race.
        # As they were before the latest action.
        self._dice: list[int] = []
        self._supply = 0
        self._travellers: list[int] = []

    def set_out(self, phase: WayOut) -> None:
        self._story.begin("Setup")
        self._tell(f"Side 1 lies as {self._row(phase)}, from base camp on the left.")
        self._tell(f"The team has {supplies_in_words(phase.supply)}.")

    def rolled(self, phase: Phase) -> None:
        self._story.begin(f"Phase {'II' if phase.is_homeward else 'I'}, round {phase.round}")
        self._tell(f"{self._names[phase.mover]} rolls {listed(phase.dice)}.")
        self._remember(phase)

    def acted(self, phase: Phase, action: Action) -> None:
        if isinstance(action, Step):
            deed = self._step(phase, action)
        else:
            deed = self._deed(phase, action)
            if isinstance(phase, Race):
                deed = f"{self._payment(phase, action)} and {deed}"
        self._tell(f"{self._names[phase.mover]} {deed}.")
        if isinstance(action, Rotation):
            self._tell_riders(phase, action.tile)
        self._remember(phase)

    def round_ended(self, phase: Phase) -> None:
        if isinstance(phase, WayOut):
            self._tell(f"The supply drops to {max(0, phase.supply)}.")
            return
        for seat in self._travellers:
            name, pawn = self._names[seat], phase.pawns[seat]
            if pawn.is_out:
                self._tell(f"{name} runs out of supplies, and loses all its treasure.")
            else:
                supplies = supplies_in_words(pawn.supplies)
                self._tell(f"{name} is down to {supplies}, with {pawn.treasure} treasure.")

    def way_out_ended(self, phase: WayOut) -> None:
        self._story.begin("End of Phase I")
        rounds = counted(phase.round, "round")
        if len(phase.arrivals) == PAWNS:
            self._tell(f"Both pawns have reached the treasure, in {rounds}.")
            self._names = [self._names[seat] for seat in phase.arrivals]
            if not self._table.backs:
                self._tell("The layout has no back, so Phase II is not played.")
            return
        ending = "The supplies are gone" if phase.is_over else "Play is stopped"
        self._tell(f"{ending} after {rounds}, and the expedition fails.")
        for name, pawn in zip(self._names, phase.pawns, strict=True):
            if not pawn.has_arrived:
                self._tell(f"{name} is left {f'on {pawn.cell}' if pawn.cell else 'at base camp'}.")

    def packed(self, race: Race) -> None:
        self._story.begin("Packing")
        self._tell(f"{self._names[0]} reached the treasure first, so it packs first and leads.")
        for name, pawn in zip(self._names, race.pawns, strict=True):
            self._tell(f"{name} packs {pack_in_words(race.rules, pawn.supplies)}.")
        self._tell(f"Side 2 lies as {self._row(race)}, and home is on the left.")

    def race_ended(self, race: Race) -> None:
        self._story.begin("Scores")
        for seat, name in enumerate(self._names):
            if seat not in race.arrivals:
                self._tell(f"{name} did not get home, and scores 0.")
                continue
            carried, score = race.pawns[seat].treasure, race.score(seat)
            parts = f": {carried} carried and {score - carried} from the pot"
            self._tell(f"{name} scores {score}{parts if score > carried else ''}.")

    def _step(self, phase: Phase, step: Step) -> str:
        die, (path, arrives) = step
        if phase.mover not in self._travellers:
            return f"{'is out' if phase.pawn.is_out else 'has arrived'}, and wastes a {die}"
        if not path and not arrives:
            return f"takes a {die} and stays still"
        stops = [str(cell) for cell in path]
        if arrives:
            stops.append(goal_in_words(phase.is_homeward))
        deed = f"takes a {die} and moves to {', '.join(stops)}"
        if isinstance(phase, Race) and phase.arrivals == [phase.mover] and phase.pot_won:
            return f"{deed}, where it takes the pot of {phase.pot_won}"
        if isinstance(phase, WayOut) and phase.supply > self._supply:
            return f"{deed}, which raises the supply to {phase.supply}"
        return f"{deed}, which earns {_BONUSES[phase.pawn.bonus]}" if phase.pawn.bonus else deed

    def _deed(self, phase: Phase, action: Action) -> str:
        if isinstance(action, Rotation):
            way = way_round(action)
            cells = self._table.cells_of(action.tile)
            return f"turns tile {action.tile + 1} {way}, to lie as {_faces(phase, [cells])}"
        if isinstance(action, Reroll):
            (result,) = Counter([action.die, *phase.dice]) - Counter(self._dice)
            return f"rerolls a {action.die}, which comes up {result}"
        if isinstance(action, Bridge):
            return f"bridges {action.cell}"
        return f"buys a supply, which makes {phase.pawn.supplies}"

    def _payment(self, race: Race, action: Action) -> str:
        rules = race.rules
        if isinstance(action, Bridge):
            return f"spends {rules.bridge_price}"
        prices = {Rotation: rules.rotate_price, Reroll: rules.reroll_price}
        price = prices.get(type(action), rules.supply_price)
        return f"pays {price} to the {'pile' if race.arrivals else 'pot'}"

    def _tell_riders(self, phase: Phase, tile: int) -> None:
        cells = self._table.cells_of(tile)
        for name, pawn in zip(self._names, phase.pawns, strict=True):
            if pawn.cell in cells:
                self._tell(f"{name} rides to {pawn.cell}.")
        if bridges := [cell for cell in cells if cell in phase.bridges]:
            self._tell(f"That tile is now bridged at {listed(bridges)}.")

    def _remember(self, phase: Phase) -> None:
        self._dice = list(phase.dice)
        self._travellers = [seat for seat, pawn in enumerate(phase.pawns) if pawn.is_travelling]
        if isinstance(phase, WayOut):
            self._supply = phase.supply

    def _row(self, phase: Phase) -> str:
        return _faces(phase, [self._table.cells_of(tile) for tile in range(len(phase.orientation))])


def _faces(phase: Phase, tiles: list[tuple[Cell, ...]]) -> str:
    """Such as "[h r / r d] [a L / r x]", as in tiles.csv."""

    def face(cells: tuple[Cell, ...]) -> str:
        symbols = [phase.spaces[cell].symbol for cell in cells]
        return f"[{' '.join(symbols[:TILE_SIDE])} / {' '.join(symbols[TILE_SIDE:])}]"

    return " ".join(map(face, tiles))
