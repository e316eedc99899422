"""The clauses of `outrun`."""

from punchboard._model.rules import Rule
from punchboard._solve.filling.board import Table
from punchboard._solve.filling.encoding import Encoding
from punchboard._solve.filling.walking import costliest_walk, levels_up_to

# The race is worked out backwards from the exits, so that one table serves every runner.
_OUTRUN = """
spreads(R,C,D) :- spreads_through(R,X), touch(C,D), in(X,D).
spreads(R,C,D) :- spreads_on_foot(R,W), way(W,C,D), costs(D,_).
taken(R,C,0) :- hazard(R,X,_), in(X,C).
taken(R,C,N+1) :- taken(R,C,N), hazard(R,_,Steps), N < Steps.
taken(R,D,N+1) :- taken(R,C,N), hazard(R,_,Steps), N < Steps, spreads(R,C,D).
lost(R,C,Round) :- spread_before(R,Round,N), taken(R,C,N).

% From C, in that round and with L spent, a runner gets away.
escapes(R,C,Round,0..Top) :- race(R,_,Exits,_), in(Exits,C), spread_before(R,Round,_), top(R,Top),
                             not lost(R,C,Round).
escapes(R,C,Round,L) :- race(R,_,_,W), escapes(R,D,Round,Sum), way(W,C,D), costs(D,K),
                        plus(R,L,K,Sum), not lost(R,C,Round).
escapes(R,C,Round-1,0..Top) :- escapes(R,C,Round,0), Round > 1, top(R,Top).
:- race(R,Runners,_,_), in(Runners,C), not escapes(R,C,1,0).
"""


def state_outrun(rule: Rule, table: Table, encoding: Encoding) -> None:
    program, number = encoding.program, encoding.new_number()
    levels = levels_up_to(round(min(rule.speed, costliest_walk(table, encoding)), 9), encoding)
    # Neither a runner nor the hazard has cause to enter a cell twice.
    longest = len(table.cells)
    program.expect(longest * (levels.instances(table, encoding) + encoding.board.sides * longest))

    program.include(_OUTRUN)
    levels.state(number, encoding)
    runners, exits = encoding.select(table, rule.sources), encoding.select(table, rule.other)
    program.fact("race", number, runners.number, exits.number, encoding.ways(table, rule.via))
    program.fact("hazard", number, encoding.select(table, rule.subject).number, longest)
    if rule.through:
        program.fact("spreads_through", number, encoding.select(table, rule.through).number)
    else:
        program.fact("spreads_on_foot", number, encoding.ways(table, via=()))
    for round_number in range(1, longest + 1):
        steps = max(0, round_number - 1 - rule.delay) * rule.spread
        program.fact("spread_before", number, round_number, min(steps, longest))
