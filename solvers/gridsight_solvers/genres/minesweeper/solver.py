"""Minesweeper. The solver finds the forced cells; counting adds the total, and the odds of a guess."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from gridsight_puzzles.genres.minesweeper import Minesweeper
from gridsight_puzzles.marks.token import MINE, SAFE
from gridsight_puzzles.outcome import Guess, Hint, Outcome, Solution
from gridsight_puzzles.places import touching
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import counted
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model, yes_or_no_cells
from gridsight_solvers.effort import Effort
from gridsight_solvers.genres.minesweeper.arrangements import count_arrangements
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError

_USUAL_SHARE = Fraction(1, 6)
"""Of the cells are mines, between a beginner's eighth and an expert's fifth."""


def _model(rulebook: Minesweeper, puzzle: Puzzle) -> Model:
    """An open cell's choice is in no count."""
    board, model = puzzle.board, yes_or_no_cells(len(puzzle.board))
    for cell, (clue, near) in enumerate(zip(puzzle.clues, touching(board), strict=True)):
        covered = tuple(other for other in near if puzzle.clues[other] is None)
        if isinstance(clue, int) and (clue or covered):
            model.facts.append(Quota(f"the {clue} in {board.names[cell]}", (cell,), covered, clue))
    if puzzle.rules.mines is not None:
        model.facts.append(Quota("the board", (), tuple(_covered(puzzle)), puzzle.rules.mines))
    return model


_DRIVER = Driver(_model, "symbols:MineHinter")
dimacs = _DRIVER.dimacs


def solve(rulebook: Minesweeper, puzzle: Puzzle, effort: Effort) -> Outcome:
    """Flags play no part, so a wrong one misleads nothing."""
    deadline, mines = Deadline(effort.time_limit), puzzle.rules.mines
    # Clauses are slow to prove what follows from a total.
    local = replace(puzzle, rules=replace(puzzle.rules, mines=None))
    quotas = [fact for fact in _model(rulebook, local).facts if isinstance(fact, Quota)]
    known = _DRIVER.forced(rulebook, local, {cell for quota in quotas for cell in quota.choices}, effort)
    if isinstance(known, Outcome):
        return known
    risks: dict[int, Fraction] | None = {}
    try:
        if mines is not None or SAFE not in known.values():
            risks = _risks(quotas, known, _covered(puzzle), mines, deadline)
    except OutOfTimeError:
        if mines is not None:
            return Outcome("timeout", message="Without the number of mines, the rest may be found in time.")
    if risks is None:
        return Outcome(
            "unsolvable", message=f"The numbers cannot be met with {counted(mines or 0, 'mine')} in all."
        )
    known |= {cell: int(risk) for cell, risk in risks.items() if risk in (0, 1)}
    solution = Solution(tuple(map(known.get, range(len(puzzle.board)))))
    if SAFE not in known.values() and (undecided := sorted(risks.keys() - known.keys())):
        safest = min(undecided, key=risks.__getitem__)
        solution = replace(solution, guess=Guess(safest, float(1 - risks[safest])))
    return Outcome("solved" if known else "multiple", solution)


def hint(rulebook: Minesweeper, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
    """A flag that is not certain is no ground for anything."""
    pairs = zip(puzzle.entries, solution.values, strict=False)
    certain = replace(puzzle, entries=tuple(entry if entry == value else None for entry, value in pairs))
    return _DRIVER.hint(rulebook, certain, solution, effort)


def _covered(puzzle: Puzzle) -> list[int]:
    return [cell for cell, clue in enumerate(puzzle.clues) if clue is None]


def _risks(
    quotas: Sequence[Quota],
    known: Mapping[int, int],
    covered: Sequence[int],
    mines: int | None,
    deadline: Deadline,
) -> dict[int, Fraction] | None:
    """The probability of a mine in each cell that is not known. None if the total cannot be met."""
    quotas = [
        replace(quota, choices=cells, count=quota.count - sum(known.get(cell, 0) for cell in quota.choices))
        for quota in quotas
        if (cells := tuple(cell for cell in quota.choices if cell not in known))
    ]
    counted_cells = {cell for quota in quotas for cell in quota.choices}
    beyond = [cell for cell in covered if cell not in known and cell not in counted_cells]
    left = None if mines is None else mines - list(known.values()).count(MINE)

    def weight(near: int) -> int:
        """Of an arrangement with so many mines beside numbers."""
        if left is None:
            mine, cell = _USUAL_SHARE.as_integer_ratio()
            return int(mine**near * (cell - mine) ** (len(counted_cells) - near))
        return math.comb(len(beyond), left - near) if near <= left else 0

    by_mines, with_mine = count_arrangements(quotas, weight, deadline)
    if not (total := sum(count * weight(near) for near, count in by_mines.items())):
        return None
    risks, far = {cell: Fraction(with_mine[cell], total) for cell in counted_cells}, _USUAL_SHARE
    if left is not None and beyond:
        far = Fraction(
            sum(count * weight(n) * (left - n) for n, count in by_mines.items()), total * len(beyond)
        )
    return risks | dict.fromkeys(beyond, far)
