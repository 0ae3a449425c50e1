"""Numberlink. Any answer will do, so the kinds of answer are sought in turn, the tidiest first."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations

from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.numberlink import Numberlink, ends_of, rings
from gridsight_puzzles.outcome import Hint, Outcome, Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.connected import Pick
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.links import LinkModel, Meeting, Never, NoLoop, Paired
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints.links import LinkHinter
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.session import Session

_PROOF_CONFLICTS, _PROOF_CELLS = 1_500, 150
"""A proof of uniqueness is a bonus. It gets about a tenth of a second, and a larger board would need more."""


class _Answers(Enum):
    TIDY = auto()
    """They fill the board and never double back. Nearly every set puzzle has one, and it is found fastest."""
    FULL = auto()
    GAPPED = auto()
    """They need not double back either, as such a path can be cut short."""


def _model(rulebook: Numberlink, puzzle: Puzzle, answers: _Answers = _Answers.FULL) -> LinkModel:
    board, model, to_fill = puzzle.board, LinkModel(rulebook, puzzle), rulebook.cells_to_fill(puzzle)
    ends = {cell: label for label, cells in enumerate(ends_of(puzzle).values()) for cell in cells}
    for cell, lines in enumerate(model.at):
        may_be_empty = answers is _Answers.GAPPED or cell not in to_fill
        model.rules.append(Meeting(board.names[cell], (cell,), lines, 1 if cell in ends else 2, may_be_empty))
    model.rules.append(Paired("that a path joins a pair", (), len(board), model.lines, ends))
    model.rules.append(NoLoop("that no path is a loop", (), len(board), model.lines))
    open_edges = set(rulebook.open_edges(puzzle))
    for ring in filter(open_edges.issuperset, rings(board)) if answers is not _Answers.FULL else ():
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
                kinds = _Answers if rulebook.cells_to_fill(puzzle).difference(*found.lines) else _FILLING
                kept = (_first(rulebook, puzzle, each, deadline, keeps_entries=True) for each in kinds)
                found = next(filter(None, kept), found)
            found = replace(found, unique=_is_only(rulebook, puzzle, found, deadline))
        return Outcome("solved", found)

    def hint(self, rulebook: Numberlink, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
        has_gaps = rulebook.cells_to_fill(puzzle).difference(*solution.lines)
        model = _model(rulebook, puzzle)
        if has_gaps:
            model.rules = [
                replace(r, may_be_empty=True) if isinstance(r, Meeting) else r for r in model.rules
            ]
        return LinkHinter(rulebook, puzzle, model).hint(solution, Deadline(effort.time_limit))

    def dimacs(self, rulebook: Numberlink, puzzle: Puzzle) -> str:
        return Driver(_model, LinkHinter).dimacs(rulebook, puzzle)


_FILLING = (_Answers.TIDY, _Answers.FULL)


def _any_answer(rulebook: Numberlink, puzzle: Puzzle, deadline: Deadline) -> Solution | None:
    if tidy := _first(rulebook, puzzle, _Answers.TIDY, deadline):
        return tidy
    # It is far quicker to prove that the pairs cannot be joined at all than that they cannot fill the board.
    gapped = _first(rulebook, puzzle, _Answers.GAPPED, deadline)
    return gapped and (_first(rulebook, puzzle, _Answers.FULL, deadline) or gapped)


def _first(
    rulebook: Numberlink, puzzle: Puzzle, answers: _Answers, deadline: Deadline, keeps_entries: bool = False
) -> Solution | None:
    model, entries = _model(rulebook, puzzle, answers), rulebook.style_on(puzzle).entries()
    with Session(deadline) as session:
        search = _with_walls(session, model)
        for place, value in entries.items() if keeps_entries else ():
            session.add([search.literals.holds(model.lines[edge(*place.cells)], int(value or 0))])
        return model.solution(search.values) if search.attempt() else None


def _is_only(rulebook: Numberlink, puzzle: Puzzle, solution: Solution, deadline: Deadline) -> bool:
    if len(puzzle.board) > _PROOF_CELLS or rulebook.cells_to_fill(puzzle).difference(*solution.lines):
        return False
    model = _model(rulebook, puzzle)
    with Session(deadline) as session:
        search = _with_walls(session, model)
        session.add([search.literals.holds(model.lines[pair], 0) for pair in solution.lines])
        return search.attempt(conflicts=_PROOF_CONFLICTS) is False


def _with_walls(session: Session, model: LinkModel) -> Search:
    search = Search(session, model)
    session.add_all([fact] for fact in search.facts)
    return search


solver = _Solver()
