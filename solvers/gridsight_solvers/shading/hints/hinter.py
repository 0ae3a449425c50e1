"""Chooses a hint and words it. A letter's value would give much away, so it is told only as a last resort."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.outcome import Hint, Solution, Step
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.wording import MOST_NAMED, in_reading_order, listed
from gridsight_solvers.bit_sets import members, united
from gridsight_solvers.effort import Effort
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.shading.hints.half_shaded import HalfShaded
from gridsight_solvers.shading.hints.refutation import Refutation
from gridsight_solvers.shading.hints.techniques import TECHNIQUES, Deduction
from gridsight_solvers.shading.hints.trials import shortest_trial

COLOURS = {BLACK: "black", WHITE: "white"}


def hint(rulebook: ClusterRulebook, puzzle: Puzzle, solution: Solution, effort: Effort) -> Hint | None:
    deadline, letters = Deadline(effort.time_limit), solution.symbols
    if not (cells := members(HalfShaded(rulebook, puzzle, {}).open)):
        return None
    with suppress(OutOfTimeError):
        for told in ({}, letters) if letters else ({},):
            found = _by_technique(rulebook, puzzle, told, deadline)
            found = found or _by_chain(rulebook, puzzle, solution, told, deadline)
            if found := found or _by_contradiction(rulebook, puzzle, solution, told, deadline):
                return found
    value = solution.values[cells[-1]]
    message = fallbacks.unexplained(puzzle.board.names[cells[-1]], COLOURS[value])
    return Hint((cells[-1],), value, (), fallbacks.UNEXPLAINED, message)


def _by_technique(
    rulebook: ClusterRulebook, puzzle: Puzzle, letters: Mapping[str, int], deadline: Deadline
) -> Hint | None:
    """Makes do with one of the letters' values, if it can."""
    singly = [{letter: letters[letter]} for letter in sorted(letters)] if len(letters) > 1 else []
    for told in (*singly, letters):
        shading = HalfShaded(rulebook, puzzle, told)
        for name, technique in TECHNIQUES:
            for deduction in technique(shading):
                if deduction:
                    return _hint_of(puzzle, deduction, name, told)
                deadline.check()
    return None


def _by_chain(
    rulebook: ClusterRulebook,
    puzzle: Puzzle,
    solution: Solution,
    letters: Mapping[str, int],
    deadline: Deadline,
) -> Hint | None:
    if not (trial := shortest_trial(HalfShaded(rulebook, puzzle, letters), solution.values, deadline)):
        return None
    cell, value = trial.cell, solution.values[trial.cell]
    name, other = puzzle.board.names[cell], COLOURS[WHITE if value == BLACK else BLACK]
    steps = [Step((cell,), f"Suppose that {name} is {other}.", fallbacks.SUPPOSITION)]
    steps += _steps(puzzle, trial.deductions)
    because = trial.fault.cells | united(each.cells | each.because for _, each in trial.deductions)
    message = f"But then {trial.fault.what}, so {name} must be {COLOURS[value]}."
    steps.append(Step(tuple(sorted(members(trial.fault.cells))), message, trial.fault.rule))
    whole = Deduction(1 << cell, value, because, f"if it is {other}, then {trial.fault.what}")
    return replace(_hint_of(puzzle, whole, fallbacks.CHAIN, letters), steps=tuple(steps))


def _steps(puzzle: Puzzle, deductions: Sequence[tuple[str, Deduction]]) -> Iterator[Step]:
    """Deductions in a row that have the same reason are one step."""
    for (rule, _), group in groupby(deductions, lambda each: (each[0], each[1].why)):
        first, *others = (_hint_of(puzzle, deduction, rule, {}) for _, deduction in group)
        message = f"Then {first.message[0].lower()}{first.message[1:]}"
        if more := [cell for other in others for cell in other.cells]:
            message += f" The same goes for {listed(puzzle.board.names[cell] for cell in more)}."
        yield Step((*first.cells, *more), message, rule, unit=first.because)


def _by_contradiction(
    rulebook: ClusterRulebook,
    puzzle: Puzzle,
    solution: Solution,
    letters: Mapping[str, int],
    deadline: Deadline,
) -> Hint | None:
    numbered = replace(puzzle, clues=tuple(letters.get(str(clue), clue) for clue in puzzle.clues))
    if not (deduction := Refutation(rulebook, numbered, solution).deduction(deadline)):
        return None
    used = {puzzle.clues[cell] for cell in members(deduction.because)}
    return _hint_of(
        puzzle, deduction, fallbacks.CONTRADICTION, {key: letters[key] for key in letters if key in used}
    )


def _hint_of(puzzle: Puzzle, deduction: Deduction, technique: str, told: Mapping[str, int]) -> Hint:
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
