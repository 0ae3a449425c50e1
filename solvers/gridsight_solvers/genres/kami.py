"""KAMI's answer is moves, so it has a solver of its own. A hint is the next move of a win."""

from gridsight_puzzles.answers.moves import region
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.marks.colour import colour_name, colours
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import counted
from gridsight_solvers.effort import Effort
from gridsight_solvers.kami import dimacs, solve

__all__ = ["dimacs", "hint", "solve"]


def hint(rulebook: Kami, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
    """The first move of `solution`. The hint's reason is the regions that the move joins."""
    if not solution.moves:
        return None
    board, before, (cell, colour) = puzzle.board, colours(puzzle), solution.moves[0]
    painted = region(board, before, cell)
    after = [colour if other in painted else own for other, own in enumerate(before)]
    joined = region(board, after, cell) - painted
    old, new = colour_name(puzzle, before[cell]), colour_name(puzzle, colour)
    if puzzle.palette:
        action = f"Paint the {old} region at {board.names[cell]} {new}"
    else:
        action = f"Paint the region at {board.names[cell]} in {new}"
    effects = [f"it joins {counted(len(board.clusters(joined)), 'neighbouring region')}"] if joined else []
    effects.append(_prospect(len(solution.moves), puzzle.rules.move_limit))
    return Hint((cell,), colour, tuple(sorted(joined)), "next move", f"{action}: {', and '.join(effects)}.")


def _prospect(moves: int, limit: int | None) -> str:
    prospect = "that wins" if moves == 1 else f"you can then win in {counted(moves - 1, 'more move')}"
    return prospect if limit is None or moves <= limit else f"{prospect}, though not within the limit"
