"""The clauses that lay a piece on each hole and place each loose marker, whatever the rules."""

from punchboard._solve.filling.board import Board
from punchboard._solve.filling.program import Program

_PIECES = """
1 { at(C,O) : option(O) } 1 :- hole(C).
N { mark(M,C) : spot(M,C) } N :- loose(M,N).
is(C,S) :- at(C,O), symbol_of(O,S).
touch(C,D) :- facing(C,_,D,_).
"""


def state_board(board: Board, program: Program) -> None:
    program.include(_PIECES)
    _state_pieces(board, program)
    _state_cells(board, program)
    _state_markers(board, program)


def _state_pieces(board: Board, program: Program) -> None:
    program.size += 3 * len(board.holes) * len(board.options)
    choices = {choice: number for number, choice in enumerate(board.choices)}
    for choice, number in choices.items():
        program.fact("symbol_of", number, board.symbol_numbers[choice.symbol.name])
    for choice in board.options:
        program.fact("option", choices[choice])
    for cell in board.holes:
        program.fact("hole", board.numbers[cell])
    for cell, choice in board.fixed.items():
        program.fact("at", board.numbers[cell], choices[choice])


def _state_cells(board: Board, program: Program) -> None:
    for number, table in enumerate(board.tables):
        for cell in table.cells:
            program.fact("present", number, board.numbers[cell])
    for cell, number in board.numbers.items():
        for side, neighbour in enumerate(board.layout.grid.neighbours(cell)):
            if neighbour in board.numbers:
                back = (side + board.sides // 2) % board.sides
                program.fact("facing", number, side, board.numbers[neighbour], back)


def _state_markers(board: Board, program: Program) -> None:
    for name, number in board.marker_numbers.items():
        for cell in board.layout.marked(name):
            program.fact("mark", number, board.numbers[cell])
        if name in board.loose:
            program.fact("loose", number, board.loose[name])
            for cell in board.spots_for(name):
                program.fact("spot", number, board.numbers[cell])
