"""Shikaku. The choices are a border on each side, and then each rectangle that could be drawn."""

from collections.abc import Iterator, Sequence
from itertools import compress, product

from gridsight_puzzles.genres.shikaku import Shikaku, areas_of
from gridsight_puzzles.outcome import Outcome, Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rectangles import rows
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import YES_OR_NO, Choice, Model

_SIDE_RULE = "the rule that two neighbours share either a rectangle or a border"


def _rectangles(puzzle: Puzzle) -> Iterator[Place]:
    """Each that holds one number and has that area, as the number's cell and then all its cells."""
    grid, areas, (height, width) = list(rows(puzzle.board).values()), areas_of(puzzle), puzzle.board.span
    for row, col, tall in product(range(height), range(width), range(1, height + 1)):
        if (area := areas.get(grid[row][col])) and area % tall == 0:
            wide = area // tall
            tops = range(max(row - tall + 1, 0), min(row, height - tall) + 1)
            for top, left in product(tops, range(max(col - wide + 1, 0), min(col, width - wide) + 1)):
                cells = [cell for line in grid[top : top + tall] for cell in line[left : left + wide]]
                if sum(cell in areas for cell in cells) == 1:
                    yield Place((grid[row][col], *cells))


def _model(rulebook: Shikaku, puzzle: Puzzle) -> Model:
    board, places = puzzle.board, [*map(Place, puzzle.board.edges), *_rectangles(puzzle)]

    def solution(values: Sequence[int]) -> Solution:
        drawn = compress(places[len(board.edges) :], values[len(board.edges) :])
        owners = {cell: place.cells[0] for place in drawn for cell in place.cells}
        return Solution(tuple(owners[cell] for cell in range(len(board))))

    model = Model(solution, [Choice(place, YES_OR_NO) for place in places])
    if (total := sum(areas_of(puzzle).values())) != len(board):
        model.refusal = Outcome("unsolvable", message=f"The numbers total {total}, for {len(board)} cells.")
    over: list[set[int]] = [set() for _ in board.cells]  # the rectangles over each cell
    for choice in range(len(board.edges), len(places)):
        for cell in places[choice].cells:
            over[cell].add(choice)
    for side, (a, b) in enumerate(board.edges):
        either = (side, *sorted(over[a] & over[b]))
        model.rules.append(Between(_SIDE_RULE, (a, b), either, 1, 1))
    for cell, (name, clue) in enumerate(zip(board.names, puzzle.clues, strict=True)):
        owners = tuple({places[choice].cells[0] for choice in over[cell]}) or (cell,)
        model.facts.append(Quota(f"the {clue or 'cell'} at {name}", owners, tuple(sorted(over[cell])), 1))
    return model


solver = Driver(_model, "rectangles:RectangleHinter")
