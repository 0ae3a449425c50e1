"""Judges results against a case's truth, as its user would."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from benchmarks.synthetic.cases import Case
from gridsight import Result
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.marks.colour import colours
from gridsight_puzzles.outcome import Move, Solution
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle, renumbered

Grade = Literal["right", "doubted", "missed", "wrong"]
"""Read exactly and answered rightly; the same, with a doubt; anything else; a false answer with no doubt."""

NEAR = 0.35
"""How far a centre may be from the true one, as a share of the way to the next."""


class Judgement(NamedTuple):
    grade: Grade
    why: str = ""


def result_for(case: Case, results: Sequence[Result]) -> Result:
    return max(results, key=lambda result: len(_matches(case, result)))


def judge(case: Case, results: Sequence[Result]) -> Judgement:
    """A false answer counts wherever it is in the picture: on a keypad, say."""
    result = result_for(case, results)
    matches = _matches(case, result)
    figures = [case] if case.answer_centres is None else [case, replace(case, centres=case.answer_centres)]
    for other in results:
        if other.status == "solved" and not other.doubts and not any(_answers(f, other) for f in figures):
            figure = max(figures, key=lambda figure: len(_matches(figure, other)))
            return Judgement("wrong", _misreading(figure, other.puzzle, _matches(figure, other)))
    if misreading := _misreading(case, result.puzzle, matches):
        return Judgement("missed", misreading)
    if result.status != "solved" or not _answers(case, result):
        return Judgement("missed", f"{result.status}: {result.message}")
    return Judgement("doubted", result.doubts[0].message) if result.doubts else Judgement("right")


def _matches(case: Case, result: Result) -> dict[int, int]:
    """The true cell for each of the result's cells that lies on one."""
    if not result.centres:
        return {}
    step = min(np.linalg.norm(case.centres[a] - case.centres[b]) for a, b in case.puzzle.board.edges)
    distances = np.linalg.norm(np.array(result.centres)[:, None] - case.centres, axis=-1)
    return {cell: int(row.argmin()) for cell, row in enumerate(distances) if row.min() < NEAR * step}


def _answers(case: Case, result: Result) -> bool:
    if not (result.puzzle and result.solution and result.puzzle.genre == case.puzzle.genre):
        return False
    matches = _matches(case, result)
    if not case.solution:
        return _wins(case.puzzle, result.puzzle, result.solution, matches)
    if case.solution.lines:
        lines = (edge(matches.get(a, -1), matches.get(b, -1)) for a, b in result.solution.lines)
        seen = Solution(lines=tuple(sorted(lines)))
        rulebook = RULEBOOKS[str(case.puzzle.genre)]
        if rulebook.takes_any_answer and len(seen.lines) == len(case.solution.lines):
            return not any(rulebook.faults(case.puzzle, seen))
        return seen.lines == case.solution.lines
    values = {matches.get(cell): value for cell, value in enumerate(result.solution.values)}
    return (
        values == dict(enumerate(case.solution.values)) and result.solution.symbols == case.solution.symbols
    )


def _wins(truth: Puzzle, seen: Puzzle, solution: Solution, matches: dict[int, int]) -> bool:
    """Plays the moves on the true board, where the colours may be numbered differently."""
    pairs = Counter((colours(seen)[cell], colours(truth)[true]) for cell, true in matches.items())
    renamed = dict(sorted(pairs, key=pairs.__getitem__))
    if not all(cell in matches and colour in renamed for cell, colour in solution.moves):
        return False
    moves = tuple(Move(matches[cell], renamed[colour]) for cell, colour in solution.moves)
    return not any(Kami().faults(truth, Solution(moves=moves)))


def _misreading(case: Case, seen: Puzzle | None, matches: dict[int, int]) -> str:
    """The first thing that was misread, if any."""
    truth = case.puzzle
    if not seen:
        return "no grid"
    if case.solution and not len(seen.board) == len(set(matches.values())) == len(truth.board):
        return f"grid: {len(seen.board)} cells, of which {len(matches)} are among the true {len(truth.board)}"
    if seen.genre != truth.genre:
        return f"genre: {seen.genre}"
    if seen.rules.move_limit != truth.rules.move_limit:
        return f"counter: {seen.rules.move_limit} for {truth.rules.move_limit}"
    return _misread_cells(truth, seen, matches) if case.solution else ""


def _misread_cells(truth: Puzzle, seen: Puzzle, matches: dict[int, int]) -> str:
    names, nothing = truth.board.names, (None,) * len(truth.board)
    if truth.palette:  # its colours may be numbered differently
        renamed = {seen.clues[c]: truth.clues[t] for c, t in matches.items() if seen.clues[c] is not None}
        seen = replace(seen, clues=tuple(map(renamed.get, seen.clues)))
    for part in ("clues", "entries"):
        got, wanted = getattr(seen, part) or nothing, getattr(truth, part) or nothing
        if faults := [
            f"{names[t]} {got[c]} for {wanted[t]}" for c, t in matches.items() if got[c] != wanted[t]
        ]:
            return f"{part}: {len(faults)} misread, such as {faults[0]}"
    dots = {(*edge(matches[a], matches[b]), colour) for a, b, colour in seen.dots}
    if differing := sorted(dots ^ set(truth.dots)):
        return f"dots: {len(differing)} differ, such as {names[differing[0][0]]}-{names[differing[0][1]]}"
    kinds = RULEBOOKS[str(truth.genre)].kinds_on(truth)
    marks = (renumbered(mark, matches) for mark in seen.marks)
    if differing_marks := {mark and kinds[mark.kind].in_order(mark) for mark in marks} ^ set(truth.marks):
        kind, place, _ = min(filter(None, differing_marks), key=lambda mark: mark.place.cells)
        return f"marks: {len(differing_marks)} differ, such as the {kind} at {place_name(truth.board, place)}"
    return ""
