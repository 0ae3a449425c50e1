"""When every clue is a number the sea's size is known, and a small sea has few cells to waste.

These clauses follow from the rules; they only save time.
"""

from collections.abc import Iterator

from gridsight_puzzles.board import Board
from gridsight_solvers.bit_sets import members
from gridsight_solvers.sat.formula import Clause, Formula
from gridsight_solvers.sat.totalizer import exactly_many
from gridsight_solvers.shading.encoding import black, white
from gridsight_solvers.shading.knowledge import Knowledge

_SMALL_SHARE = 0.35
"""The sea usually covers about half the board, and then counting it only slows the search."""


def count_the_sea(formula: Formula, knowledge: Knowledge) -> None:
    size = knowledge.sea_size
    if size is None or size > _SMALL_SHARE * len(knowledge.board):
        return
    exactly_many(
        formula, size - knowledge.black.bit_count(), [black(cell) for cell in members(knowledge.open)]
    )
    if knowledge.board.is_rectangle and size <= sum(knowledge.board.span):  # else it has too many to spare
        costs: list[int] = []
        formula.add_all(_costs_of_spreading(formula, knowledge.board, costs))
        formula.at_most(size, costs)


def _costs_of_spreading(formula: Formula, board: Board, costs: list[int]) -> Iterator[Clause]:
    """The sea spends a cell on each row that it enters, and another on each step into a new column.

    So a black cell is the first of its row, or the first to join its column to the one on the left, or
    waste. Fills `costs` with a variable for each row, each pair of columns and each cell's being waste.
    """
    in_row, in_column, joined = (formula.variables(len(board)) for _ in range(3))  # at this cell or earlier
    for cell, (above, right, below, left) in enumerate(board.across):
        yield from ([white(cell), in_row[cell]], [white(cell), in_column[cell]])
        if above is not None:
            yield from ([-in_column[above], in_column[cell]], [-joined[above], joined[cell]])
        if right is None:
            costs.append(in_row[cell])
        if left is None:
            continue
        costs.append(waste := formula.variable())
        yield [-in_row[left], in_row[cell]]
        yield [white(cell), white(left), joined[cell]]
        yield [white(cell), -in_row[left], black(left), waste]
        if above is not None:
            yield [white(cell), -in_row[left], -joined[above], waste]
        if below is None:
            costs.append(joined[cell])
            yield [-in_column[left], -in_column[cell], joined[cell]]
