"""The lazy constraint that a board stays in one piece, against brute force."""

from itertools import compress, product

import pytest

from gridsight_puzzles.board import Board
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.model import YES_OR_NO, Model, Pick
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session

BOARD = Board.rectangle(2, 3)


@pytest.mark.parametrize(
    ("cells", "edges"), [(range(6), ()), ((), BOARD.edges), ((1, 2, 4), BOARD.edges[:4])]
)
def test_it_allows_just_what_leaves_one_piece(cells, edges):
    def is_whole(lost):
        left = Board.graph(len(BOARD), set(BOARD.edges) - set(compress(edges, lost[len(cells) :])))
        return len(left.clusters(set(range(len(BOARD))) - set(compress(cells, lost)))) <= 1

    model = Model(lambda values: Solution(tuple(values)))
    lost_cells = {cell: Pick(model.choose(Place((cell,)), YES_OR_NO), 1) for cell in cells}
    lost_edges = {pair: Pick(model.choose(Place(pair), YES_OR_NO), 1) for pair in edges}
    model.rules.append(Connected("one piece", (), BOARD, lost_cells, lost_edges))
    with Session(Deadline(60)) as session:
        found = sorted(map(tuple, Search(session, model).solutions()))
    assert found == list(filter(is_whole, product((0, 1), repeat=len(model.choices))))
