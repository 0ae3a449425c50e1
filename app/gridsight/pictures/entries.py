"""A player's entries: which numbers they are, and a second look at them once the solution is known."""

from collections.abc import Iterator
from dataclasses import replace

from gridsight.pictures import doubt_wording
from gridsight.register import genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import edited
from gridsight_vision.reading import Reading

_MISTAKE = 0.02
"""The odds that a player enters one given wrong value, and not the right one."""
_SURE = 0.9


def with_clue_at(readings: Iterator[Reading], name: str | None) -> Iterator[Reading]:
    """The readings in which the named cell holds a clue."""
    if name is None:
        return readings
    kept = [each for each in readings if each.puzzle.clues[each.puzzle.board.named(name)] is not None]
    if not kept:
        raise BadInputError(f"no number was seen in {name[:30]}, so it cannot show what a clue looks like")
    return iter(kept)


def with_mistakes_checked(reading: Reading, solution: Solution) -> Reading:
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
            if belief > 1 - _SURE:
                doubts.append(doubt_wording.misread_entry(puzzle, seen, marks[-1]))
        elif belief < _SURE:
            doubts.append(doubt_wording.unsure_mistake(puzzle, seen))
    return replace(reading, puzzle=edited(puzzle, marks), doubts=(*reading.doubts, *doubts))
