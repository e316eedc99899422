"""A line of play as people follow it: in words, and as scenes to draw."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from punchboard._core.grid import Cell
from punchboard._core.words import listed
from punchboard._games.treacherous_terrain.engine.phase import Move, Phase
from punchboard._games.treacherous_terrain.engine.play import take_turns
from punchboard._games.treacherous_terrain.engine.way_out import WayOut
from punchboard._games.treacherous_terrain.line import Rotation, Turn
from punchboard._games.treacherous_terrain.rules import Space
from punchboard._games.treacherous_terrain.wording import goal_in_words, way_round


@dataclass
class Scene:
    """The tiles as they lie until the next one is turned, and the moves made meanwhile."""

    title: str
    is_homeward: bool
    spaces: dict[Cell, Space]
    moves: dict[str, dict[int, tuple[Cell, ...]]]  # By pawn, then by turn.
    bridges: set[Cell] = field(default_factory=set)

    @property
    def has_moves(self) -> bool:
        return any(self.moves.values())


class Story:
    """Plays the turns on the rules engine, and notes what happens."""

    def __init__(
        self, title: str, phase: Phase, names: Sequence[str], turns: Sequence[Turn]
    ) -> None:
        self.lines: list[str] = []
        self.scenes: list[Scene] = []
        self._title = title
        self._phase = phase
        self._names = names
        self._open_scene(title)
        for number, turn in enumerate(take_turns(phase, turns), start=1):
            is_waiting = phase.pawn.has_arrived
            deeds = self._rotate(turn.before, f"before turn {number}")
            deeds += self._lay(turn.bridges)
            deeds += self._move(turn, number)
            deeds += self._rotate(turn.after, f"after turn {number}")
            if not is_waiting:
                heading = f"Round {phase.round}, turn {number}: {names[phase.mover]}"
                self.lines.append(f"{heading} {', then '.join(deeds)}")

    def _open_scene(self, title: str) -> None:
        phase = self._phase
        # Sorted, so that a pawn has one colour in both phases.
        moves: dict[str, dict[int, tuple[Cell, ...]]] = {name: {} for name in sorted(self._names)}
        self.scenes.append(
            Scene(title, phase.is_homeward, dict(phase.spaces), moves, set(phase.bridges))
        )

    def _rotate(self, rotation: Rotation | None, when: str) -> list[str]:
        if rotation is None:
            return []
        self._phase.rotate(rotation)
        way = way_round(rotation)
        change = f"tile {rotation.tile + 1} turned {way} {when}"
        if len(self.scenes) > 1 and not self.scenes[-1].has_moves:
            self._open_scene(f"{self.scenes.pop().title}, and {change}")
        else:
            self._open_scene(f"{self._title}, with {change}")
        return [f"turns tile {rotation.tile + 1} {way}"]

    def _lay(self, bridges: tuple[Cell, ...]) -> list[str]:
        for cell in bridges:
            self._phase.lay_bridge(cell)
        self.scenes[-1].bridges.update(bridges)
        return [f"bridges {listed(bridges)}"] if bridges else []

    def _move(self, turn: Turn, number: int) -> list[str]:
        phase = self._phase
        start = phase.pawn.cell
        phase.move(turn.die, Move(turn.path, turn.arrives))
        if not turn.path and not turn.arrives:
            return ["stays still"]

        forward = -1 if phase.is_homeward else 1
        cells = [start or Cell(turn.path[0].row, turn.path[0].column - forward), *turn.path]
        words = [str(cell) for cell in turn.path]
        if turn.arrives:
            cells.append(Cell(cells[-1].row, cells[-1].column + forward))
            words.append(goal_in_words(phase.is_homeward))
        self.scenes[-1].moves[self._names[phase.mover]][number] = tuple(cells)

        deed = f"takes a {turn.die} to {', '.join(words)}"
        if isinstance(phase, WayOut) and not turn.arrives and phase.spaces[cells[-1]].amount:
            deed += f", which makes the supply {phase.supply}"
        return [deed]
