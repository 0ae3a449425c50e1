"""Looks again at a player's entries once the solution is known: players are mostly right."""

from dataclasses import replace

from gridsight import doubt_wording
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import edited
from gridsight_vision.reading import Reading

_MISTAKE = 0.02
"""The odds that a player enters one given wrong value, and not the right one."""
_SURE = 0.9


def reconciled(reading: Reading, solution: Solution) -> Reading:
    """An entry that reads as a mistake stays one only if it is clearly written."""
    puzzle, edits, doubts = reading.puzzle, [], []
    for choice in reading.choices if puzzle.entries else ():
        seen = choice[0].edit
        if seen.part != "entry" or puzzle.entries[seen.cells[0]] in (
            None,
            right := solution.values[seen.cells[0]],
        ):
            continue
        innocent = [candidate for candidate in choice if candidate.edit.value in (None, right)]
        innocence = sum(probability for _, probability in innocent)
        belief = _MISTAKE * (1 - innocence) / (_MISTAKE * (1 - innocence) + innocence)
        if belief < 0.5:
            edits.append(innocent[0].edit._replace(part="entry"))
            doubts.append(doubt_wording.misread_entry(puzzle, seen, edits[-1]))
        elif belief < _SURE:
            doubts.append(doubt_wording.unsure_mistake(puzzle, seen))
    return replace(reading, puzzle=edited(puzzle, edits), doubts=(*reading.doubts, *doubts))
