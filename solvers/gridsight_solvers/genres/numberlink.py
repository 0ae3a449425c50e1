"""Numberlink. Any answer will do, so the sorts of answer are sought in turn, the tidiest first."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.numberlink import Numberlink, ends_of, rings
from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.lines import Joint, Never
from gridsight_solvers.constraints.model import Pick
from gridsight_solvers.constraints.paths import NoLoop, Paired
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.effort import Effort
from gridsight_solvers.genres.linking import LinkModel
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.session import Session

_PROOF_CONFLICTS, _PROOF_CELLS = 1_500, 150
"""A proof of uniqueness is a bonus. It gets about a tenth of a second, and a larger board would need more."""


class _Answers(NamedTuple):
    """A sort of answer."""

    may_leave_gaps: bool
    may_double_back: bool


_TIDY = _Answers(may_leave_gaps=False, may_double_back=False)
"""Nearly every set puzzle has such an answer, and it is found fastest."""
_FULL = _Answers(may_leave_gaps=False, may_double_back=True)
_GAPPED = _Answers(may_leave_gaps=True, may_double_back=False)
"""With gaps allowed, a path that doubles back can be cut short."""


def _model(rulebook: Numberlink, puzzle: Puzzle, answers: _Answers) -> LinkModel:
    board, model, to_fill = puzzle.board, LinkModel(rulebook, puzzle), rulebook.cells_to_fill(puzzle)
    ends = {cell: label for label, cells in enumerate(ends_of(puzzle).values()) for cell in cells}
    for cell, lines in enumerate(model.at):
        may_be_empty = answers.may_leave_gaps or cell not in to_fill
        model.rules.append(Joint(board.names[cell], (cell,), lines, 1 if cell in ends else 2, may_be_empty))
    model.rules.append(Paired("that a path joins a pair", (), len(board), model.lines, ends))
    model.rules.append(NoLoop("that no path is a loop", (), len(board), model.lines))
    open_edges = set(rulebook.open_edges(puzzle))
    for ring in () if answers.may_double_back else filter(open_edges.issuperset, rings(board)):
        for turn in combinations(ring, len(ring) - 1):
            picks = tuple(Pick(model.lines[pair], 1) for pair in turn)
            model.rules.append(Never("that no path doubles back", (), picks))
    return model


class _Solver:
    def solve(self, rulebook: Numberlink, puzzle: Puzzle, effort: Effort) -> Outcome:
        """An answer that keeps the player's lines comes before one that does not."""
        if refusal := rulebook.refusal(puzzle):
            return refusal
        deadline = Deadline(effort.time_limit)
        try:
            found = _any_answer(rulebook, puzzle, deadline)
        except OutOfTimeError:
            return Outcome("timeout")
        if not found:
            return Outcome("unsolvable", message="The pairs cannot all be joined.")
        with suppress(OutOfTimeError):
            if rulebook.style_on(puzzle).mistakes(found):
                sorts = (_TIDY, _FULL, _GAPPED) if _has_gaps(rulebook, puzzle, found) else (_TIDY, _FULL)
                kept = (_first(rulebook, puzzle, each, deadline, keeps_entries=True) for each in sorts)
                found = next(filter(None, kept), found)
            found = replace(found, unique=_is_only(rulebook, puzzle, found, deadline))
        return Outcome("solved", found)

    def hint(self, rulebook: Numberlink, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
        answers = _Answers(_has_gaps(rulebook, puzzle, solution), may_double_back=True)
        return _driver(answers).hint(rulebook, puzzle, solution, effort)

    def dimacs(self, rulebook: Numberlink, puzzle: Puzzle) -> str:
        return _driver(_FULL).dimacs(rulebook, puzzle)


def _driver(answers: _Answers) -> Driver:
    return Driver(partial(_model, answers=answers), "lines:LinkHinter")


def _has_gaps(rulebook: Numberlink, puzzle: Puzzle, solution: Solution) -> bool:
    return bool(rulebook.cells_to_fill(puzzle).difference(*solution.lines))


def _any_answer(rulebook: Numberlink, puzzle: Puzzle, deadline: Deadline) -> Solution | None:
    if tidy := _first(rulebook, puzzle, _TIDY, deadline):
        return tidy
    # It is far quicker to prove that the pairs cannot be joined at all than that they cannot fill the board.
    gapped = _first(rulebook, puzzle, _GAPPED, deadline)
    return gapped and (_first(rulebook, puzzle, _FULL, deadline) or gapped)


def _first(
    rulebook: Numberlink, puzzle: Puzzle, answers: _Answers, deadline: Deadline, keeps_entries: bool = False
) -> Solution | None:
    model, entries = _model(rulebook, puzzle, answers), rulebook.style_on(puzzle).entries()
    with Session(deadline) as session:
        search = Search(session, model)
        for place, value in entries.items() if keeps_entries else ():
            session.add([search.literals.holds(model.lines[edge(*place.cells)], int(value or 0))])
        return model.solution(search.values) if search.attempt() else None


def _is_only(rulebook: Numberlink, puzzle: Puzzle, solution: Solution, deadline: Deadline) -> bool:
    if len(puzzle.board) > _PROOF_CELLS or _has_gaps(rulebook, puzzle, solution):
        return False
    model = _model(rulebook, puzzle, _FULL)
    with Session(deadline) as session:
        search = Search(session, model)
        session.add([search.literals.holds(model.lines[pair], 0) for pair in solution.lines])
        return search.attempt(conflicts=_PROOF_CONFLICTS) is False


solver = _Solver()
