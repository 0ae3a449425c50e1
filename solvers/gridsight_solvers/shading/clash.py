"""Which clues are to blame: those that leave no solution, however the others are changed or rubbed out."""

from collections.abc import Sequence

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.cores import CONFLICTS_PER_TRY, PATIENCE_SECONDS, shrink
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session
from gridsight_solvers.shading.knowledge import ContradictionError, Knowledge
from gridsight_solvers.shading.search import Search


def find_clash(
    rulebook: ClusterRulebook, puzzle: Puzzle, effort: Effort, deadline: Deadline
) -> tuple[int, ...]:
    """For a puzzle that is proven to have no solution."""
    for a, b in puzzle.board.edges:
        if puzzle.clues[a] and puzzle.clues[b]:
            return a, b
    clues = [cell for cell, clue in enumerate(puzzle.clues) if clue is not None]
    patience = deadline.within(PATIENCE_SECONDS)

    def refute(kept: Sequence[int]) -> list[int] | None:
        knowledge = Knowledge(rulebook, puzzle, ignored=set(clues).difference(kept))
        return list(kept) if _is_soon_refuted(knowledge, patience) else None

    return tuple(shrink(clues, refute, patience) if effort.shrink_clash else clues)


def _is_soon_refuted(knowledge: Knowledge, deadline: Deadline) -> bool:
    try:
        knowledge.deduce(deadline)
    except ContradictionError:
        return True
    with Session(deadline) as session:
        return Search(session, knowledge).attempt(conflicts=CONFLICTS_PER_TRY) is False
