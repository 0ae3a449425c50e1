"""Looks again at a player's entries once the solution is known: players are mostly right."""

from dataclasses import replace

from gridsight import doubt_wording
from gridsight.register import genre_named
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import edited
from gridsight_vision.reading import Reading

_MISTAKE = 0.02
"""The odds that a player enters one given wrong value, and not the right one."""
_SURE = 0.9


def reconciled(reading: Reading, solution: Solution) -> Reading:
    """An entry that reads as a mistake stays one only if it is clearly written."""
    puzzle, marks, doubts = reading.puzzle, [], []
    style = genre_named(puzzle.genre).rulebook.style_on(puzzle)
    wrong = set(style.mistakes(solution))
    answer = style.answer(solution) if wrong else {}
    for choice in reading.choices:
        seen = choice[0].mark
        if seen.kind != style.entry or seen.place not in wrong:
            continue
        innocent = [candidate for candidate in choice if candidate.mark.value in (None, answer[seen.place])]
        innocence = sum(probability for _, probability in innocent)
        belief = _MISTAKE * (1 - innocence) / (_MISTAKE * (1 - innocence) + innocence)
        if belief < 0.5:
            marks.append(innocent[0].mark._replace(kind=seen.kind))
            doubts.append(doubt_wording.misread_entry(puzzle, seen, marks[-1]))
        elif belief < _SURE:
            doubts.append(doubt_wording.unsure_mistake(puzzle, seen))
    return replace(reading, puzzle=edited(puzzle, marks), doubts=(*reading.doubts, *doubts))
