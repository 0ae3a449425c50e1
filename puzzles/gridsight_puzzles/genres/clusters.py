"""What the genres share whose clues are the sizes of white clusters, in one black cluster with no pools."""

from abc import abstractmethod
from collections.abc import Iterator

from gridsight_puzzles.answers.shading import Shading
from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import BLACK, Puzzle
from gridsight_puzzles.rulebook import Rulebook, odds_of_misreadings

_UNMARKED = 0.5
"""No boxes or dots vouch for these genres, so one that has them comes first."""
_NO_BLACK = 0.1
"""The odds of clues that leave next to no cell black: the largest must be misread."""
_WHITE_SHARE = (0.08, 0.95)
"""What the clues of any real puzzle add up to, as a share of its cells."""
_FAR_FETCHED = 1e-4
"""Too unlikely to be tried, unless the user names the genre."""


class ClusterRulebook(Rulebook):
    style = Shading
    has_free_outline = allows_holes = True

    @abstractmethod
    def pools(self, board: Board) -> list[tuple[int, ...]]:
        """The groups of cells that may not be all black."""

    def plausibility(self, puzzle: Puzzle) -> float:
        """White clues account for a fair part of the board, and never touch unless one is misread."""
        white = {cell for cell, clue in enumerate(puzzle.clues) if clue}
        if not white:
            return 0.0
        touching = sum(a in white and b in white for a, b in puzzle.board.edges)
        sizes = sorted(clue for clue in puzzle.clues if isinstance(clue, int))
        is_open = any(isinstance(clue, str) for clue in puzzle.clues)
        too_few = not is_open and sum(sizes) < _WHITE_SHARE[0] * len(puzzle.board)
        too_many = sum(sizes[:-1]) > _WHITE_SHARE[1] * len(puzzle.board)
        if too_few or too_many or puzzle.board.tiling != self.tilings[0]:
            return _FAR_FETCHED
        room = _NO_BLACK if sum(sizes) > _WHITE_SHARE[1] * len(puzzle.board) else 1
        return _UNMARKED * room * odds_of_misreadings(touching, len(white))

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        board, values = puzzle.board, solution.values
        clues = {
            cell: solution.symbols.get(str(clue), clue)
            for cell, clue in enumerate(puzzle.clues)
            if clue is not None
        }
        black = {cell for cell, value in enumerate(values) if value == BLACK}
        for cell, clue in clues.items():
            if (clue == 0) != (cell in black):
                yield f"the clue in {board.names[cell]} has the wrong colour"
        for cluster in board.clusters(set(range(len(board))) - black):
            if [clues[cell] for cell in cluster if cell in clues] not in ([len(cluster)], [UNKNOWN]):
                yield f"the white cluster at {board.names[min(cluster)]} does not match exactly one clue"
        if len(board.clusters(black)) > 1:
            yield "the black cells are not all joined"
        for pool in self.pools(board):
            if black.issuperset(pool):
                yield f"there is a black pool at {board.names[pool[0]]}"
