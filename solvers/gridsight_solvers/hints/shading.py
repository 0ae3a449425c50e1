"""Hints for Atsumari and Nurikabe. A letter's value is the prize, so it is told only when all else fails."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from gridsight_puzzles.genres.shading import ShadingRulebook
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.wording import MOST_NAMED, in_reading_order, listed
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints import cores
from gridsight_solvers.hints.clusters import HalfShaded
from gridsight_solvers.hints.refutation import Refutation
from gridsight_solvers.hints.techniques import TECHNIQUES, Deduction
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.shading.cell_sets import members

COLOURS = {BLACK: "black", WHITE: "white"}


def hint(rulebook: ShadingRulebook, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
    deadline, letters = Deadline(effort.time_limit), solution.symbols
    if not (cells := members(HalfShaded(rulebook, puzzle, {}).open)):
        return None
    with suppress(OutOfTimeError):
        for told in ({}, letters) if letters else ({},):
            found = _by_technique(rulebook, puzzle, told, deadline)
            if found := found or _by_core(rulebook, puzzle, solution, told, deadline):
                return found
    value = solution.values[cells[-1]]
    message = cores.unexplained(puzzle.board.names[cells[-1]], COLOURS[value])
    return Hint((cells[-1],), value, (), cores.UNEXPLAINED, message)


def _by_technique(
    rulebook: ShadingRulebook, puzzle: Puzzle, letters: Mapping[str, int], deadline: Deadline
) -> Hint | None:
    """Makes do with one of the letters' values, if it can."""
    singly = [{letter: letters[letter]} for letter in sorted(letters)] if len(letters) > 1 else []
    for told in (*singly, letters):
        shading = HalfShaded(rulebook, puzzle, told)
        for name, technique in TECHNIQUES:
            for deduction in technique(shading):
                if deduction:
                    return _worded(puzzle, deduction, name, told)
                deadline.check()
    return None


def _by_core(
    rulebook: ShadingRulebook,
    puzzle: Puzzle,
    solution: Solution,
    letters: Mapping[str, int],
    deadline: Deadline,
) -> Hint | None:
    numbered = replace(puzzle, clues=tuple(letters.get(str(clue), clue) for clue in puzzle.clues))
    if not (deduction := Refutation(rulebook, numbered, solution).deduction(deadline)):
        return None
    used = {puzzle.clues[cell] for cell in members(deduction.because)}
    return _worded(puzzle, deduction, cores.TECHNIQUE, {key: letters[key] for key in letters if key in used})


def _worded(puzzle: Puzzle, deduction: Deduction, technique: str, told: Mapping[str, int]) -> Hint:
    cells, names = sorted(members(deduction.cells)), puzzle.board.names
    subject = (
        listed(in_reading_order(names[cell] for cell in cells))
        if len(cells) <= MOST_NAMED
        else f"These {len(cells)} cells"
    )
    message = f"{subject} must be {COLOURS[deduction.value]}: {deduction.why}"
    if told:
        values = listed(f"{letter} = {value}" for letter, value in sorted(told.items()))
        message += f" (a unique solution needs {values})"
    because = sorted(members(deduction.because & ~deduction.cells))
    return Hint(tuple(cells), deduction.value, tuple(because), technique, f"{message}.")
