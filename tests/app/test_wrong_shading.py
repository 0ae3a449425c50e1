from dataclasses import replace

import numpy as np

import gridsight
from gridsight import Board, Puzzle
from gridsight.results.annotating import backdrop


def test_the_answer_paints_out_a_cell_that_was_wrongly_shaded():
    puzzle = Puzzle("nurikabe", Board.rectangle(2, 3), (2, None, 1, None, None, None))
    [result] = gridsight.solve(replace(puzzle, entries=(None, None, None, 1, None, None)))
    assert result.mistakes == (3,)
    played, grid = backdrop(result)
    x, y = np.rint(grid.centres[3] + 0.25 * grid.pitch).astype(int)
    assert np.asarray(played)[y, x].mean() < 170 < 240 < np.asarray(result.annotated())[y, x].mean()
