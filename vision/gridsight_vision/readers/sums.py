"""The sums that stand in the blocks before runs of cells."""

from collections.abc import Iterator

from gridsight_puzzles.marks.outside import run_starts
from gridsight_puzzles.places import line_from
from gridsight_vision.detectors.blocks import sums_before
from gridsight_vision.readers.arithmetic import balanced, label_choice
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed

_FEWEST_SUMS = 0.5
"""Of the runs. Some puzzles leave a few without."""
_IMPOSSIBLE = 0.3
"""The odds of each sum that its run cannot make."""


def read_sums(subject: Subject, reading: Reading) -> Iterator[Reading]:
    puzzle = reading.puzzle
    kind, starts = subject.rulebook.kinds_on(puzzle)["sum"], run_starts(puzzle)
    labels = sums_before(
        subject.observation, [s._replace(cells=(subject.cells[s.cells[0]],)) for s in starts]
    )
    choices = [label_choice(kind, start, label, None) for start, label in zip(starts, labels, strict=True)]
    sums = [choice[0].mark for choice in choices if choice[0].mark.value]
    if len(sums) >= _FEWEST_SUMS * sum(len(line_from(puzzle.board, start)) > 1 for start in starts) > 0:
        impossible = sum(not kind.can_be_met(mark) for mark in sums)
        yield weighed(balanced(subject.rulebook, reading, choices), _IMPOSSIBLE**impossible)
