"""Solving a puzzle with clingo. No other module knows it."""

from collections.abc import Iterator, Sequence

import clingo

from punchboard._core.chance import Chance
from punchboard._core.frozen import frozen
from punchboard._solve.budget import Budget, BudgetSpentError
from punchboard._solve.filling.puzzle import Puzzle
from punchboard._solve.filling.wishes import Filling, wished_filling

# It first tries what a shuffle of the pieces gives, in a random order of cells. Left to itself, a
# solver would use the first piece for as long as it lasts.
_WISHES = """
#external wish(at(C,O)) : hole(C), option(O).
#external wish(mark(M,C)) : spot(M,C).
#heuristic at(C,O) : wish(at(C,O)), turn(C,N). [N, true]
#heuristic mark(M,C) : wish(mark(M,C)), turn(C,N). [N, true]
#show.
#show at(C,O) : at(C,O), hole(C).
#show mark(M,C) : mark(M,C), spot(M,C).
"""
_OPTIONS = ("--warn=none", "--heuristic=Domain", "--sign-def=rnd", "--save-progress=1")
_LEAST_WISHFUL_CONFLICTS = 100

_STEPS_TO_GROUND = 2  # For each instance.
_STEPS_TO_A_CONFLICT = 40
_INSTANCES_TO_A_STEP = 200  # A conflict takes longer in a larger program.
_MOST_CONFLICTS = 2**31 - 1
_SECONDS_BETWEEN_LOOKS = 0.1


@frozen
class _Answer:
    atoms: Sequence[clingo.Symbol] | None
    is_final: bool


def fillings(puzzle: Puzzle, chance: Chance, budget: Budget) -> Iterator[Filling]:
    """Every solution once, in a random order."""
    solver = _Solver(puzzle, chance, budget)
    while (atoms := solver.solution(wished_filling(puzzle.board, chance))) is not None:
        yield _filling_of(atoms)
        solver.rule_out(atoms)


def is_solvable(puzzle: Puzzle, budget: Budget) -> bool:
    return next(fillings(puzzle, Chance("any"), budget), None) is not None


class _Solver:
    def __init__(self, puzzle: Puzzle, chance: Chance, budget: Budget) -> None:
        budget.spend(_STEPS_TO_GROUND * puzzle.size)
        self._budget = budget
        self._wishes: list[clingo.Symbol] = []
        self._steps_to_a_conflict = _STEPS_TO_A_CONFLICT + puzzle.size // _INSTANCES_TO_A_STEP
        self._wishful_conflicts = _LEAST_WISHFUL_CONFLICTS + len(puzzle.board.holes)
        order = chance.shuffled(puzzle.board.numbers.values())
        turns = "".join(f"turn({cell},{turn})." for turn, cell in enumerate(order, start=1))
        self._control = clingo.Control([*_OPTIONS, f"--seed={chance.between(0, 2**30)}"])
        self._control.add(puzzle.text + _WISHES + turns)
        self._control.ground()

    def solution(self, wish: Filling) -> Sequence[clingo.Symbol] | None:
        """Near the wish if that comes easily, and otherwise wherever the solver finds one."""
        self._wish_for(wish)
        answer = self._solve(self._wishful_conflicts)
        if not answer.is_final:
            self._wish_for(Filling((), ()))
            answer = self._solve(_MOST_CONFLICTS)
        if not answer.is_final:
            raise BudgetSpentError
        return answer.atoms

    def rule_out(self, atoms: Sequence[clingo.Symbol]) -> None:
        with self._control.backend() as backend:
            backend.add_rule([], [backend.add_atom(atom) for atom in atoms])

    def _wish_for(self, wish: Filling) -> None:
        for each in self._wishes:
            self._control.assign_external(each, False)
        self._wishes = [clingo.Function("wish", [atom]) for atom in _atoms_of(wish)]
        for each in self._wishes:
            self._control.assign_external(each, True)

    def _solve(self, conflicts: int) -> _Answer:
        control, budget = self._control, self._budget
        budget.spend(self._steps_to_a_conflict)
        allowed = min(conflicts, budget.left // self._steps_to_a_conflict + 1)
        assert isinstance(control.configuration.solve, clingo.Configuration)
        control.configuration.solve.solve_limit = str(allowed)
        found: list[Sequence[clingo.Symbol]] = []

        def keep(model: clingo.Model) -> None:
            found.append(list(model.symbols(shown=True)))

        # Python sees Ctrl-C only while it is in control.
        with control.solve(on_model=keep, async_=True) as handle:
            while not handle.wait(_SECONDS_BETWEEN_LOOKS):
                pass
            is_final = not handle.get().unknown
        used = int(control.statistics["solving"]["solvers"]["conflicts"])
        budget.charge(used * self._steps_to_a_conflict)
        return _Answer(found[0] if found else None, is_final)


def _atoms_of(filling: Filling) -> Iterator[clingo.Symbol]:
    for name, pairs in (("at", filling.pieces), ("mark", filling.markers)):
        for pair in pairs:
            yield clingo.Function(name, [clingo.Number(number) for number in pair])


def _filling_of(atoms: Sequence[clingo.Symbol]) -> Filling:
    pairs: dict[str, list[tuple[int, int]]] = {"at": [], "mark": []}
    for atom in atoms:
        first, second = atom.arguments
        pairs[atom.name].append((first.number, second.number))
    return Filling(tuple(sorted(pairs["at"])), tuple(sorted(pairs["mark"])))
