"""The runs of yeses along a line: as clauses, and as what one line alone forces."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from gridsight_solvers.bit_sets import members
from gridsight_solvers.constraints.model import Fact, Literals
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.formula import Formula


@dataclass
class Runs(Fact):
    """The yeses among these choices come in runs of these lengths."""

    choices: tuple[int, ...]
    lengths: tuple[int, ...]

    def write(self, formula: Formula, literals: Literals) -> int:
        """`pushed[run][k]` says that a run starts at least k cells later than it could."""
        fact, true = formula.variables(2)
        formula.add([true])
        yeses = [literals.holds(choice, 1) for choice in self.choices]
        slack = len(yeses) - sum(self.lengths) - len(self.lengths) + 1
        if slack < 0:
            formula.add([-fact])
            return fact
        pushed = [[true, *formula.variables(slack), -true] for _ in self.lengths]
        formula.add_all([-more, less] for run in pushed for less, more in pairwise(run))
        formula.add_all([-a, b] for pair in pairwise(pushed) for a, b in zip(*pair, strict=True))
        earliest = list(accumulate((length + 1 for length in self.lengths), initial=0))

        def starts_from(run: int, index: int) -> int:
            return pushed[run][min(max(index - earliest[run], 0), slack + 1)]

        for index, yes in enumerate(yeses):
            later = [*(starts_from(run, index + 1) for run in range(len(pushed))), true]
            unfinished = [starts_from(run, index - length + 1) for run, length in enumerate(self.lengths)]
            # A cell is a yes within a run, and a no after one run's end and before the next one's start.
            clauses = [[-fact, b, -a, yes] for a, b in zip(unfinished, later, strict=False)]
            clauses += [[-fact, a, -b, -yes] for a, b in zip([-true, *unfinished], later, strict=True)]
            formula.add_all(clause for clause in clauses if true not in clause)
        return fact

    def forced(self, known: dict[int, int]) -> dict[int, int] | None:
        """The further choices that have one value however the runs lie. None if they cannot lie at all."""
        size, masks = len(self.choices), [0, 0]
        for index, choice in enumerate(self.choices):
            if choice in known:
                masks[known[choice]] |= 1 << index
        noes, yeses = masks
        ahead = _starts(self.lengths, size, noes, yeses)
        behind = _starts(self.lengths[::-1], size, _mirrored(noes, size), _mirrored(yeses, size))[::-1]
        if not ahead[-1] >> (size + 1) & 1:
            return None
        # Bit i of `ends` says that the runs from this one on can lie in the cells from i on.
        ends = [_mirrored(bits, size + 2) for bits in behind]
        may_be_yes = may_be_no = 0
        for before, rest in zip(ahead, ends, strict=True):
            may_be_no |= (before & rest) >> 1
        for length, before, rest in zip(self.lengths, ahead, ends[1:], strict=False):
            starts = before & _clear_for(length, noes) & rest >> (length + 1)
            for step in range(length):
                may_be_yes |= starts << step
        fresh = (may_be_yes ^ may_be_no) & ~(noes | yeses) & (1 << size) - 1
        return {self.choices[index]: may_be_yes >> index & 1 for index in reversed(members(fresh))}


def line_by_line(lines: Sequence[Runs], deadline: Deadline) -> dict[int, int] | None:
    """All that follows from looking at one line at a time. None if that leads to a clash."""
    crossing: dict[int, list[int]] = {}
    for number, line in enumerate(lines):
        for choice in line.choices:
            crossing.setdefault(choice, []).append(number)
    known, waiting = dict[int, int](), dict.fromkeys(range(len(lines)))
    while waiting:
        deadline.check()
        del waiting[number := next(iter(waiting))]
        if (found := lines[number].forced(known)) is None:
            return None
        known |= found
        waiting |= {other: None for choice in found for other in crossing[choice] if other != number}
    return known


def _mirrored(bits: int, width: int) -> int:
    return int(f"{bits:0{width}b}"[::-1], 2)


def _clear_for(length: int, noes: int) -> int:
    """The starts from which so many cells hold no no."""
    blocked = 0
    for step in range(length):
        blocked |= noes >> step
    return ~blocked


def _starts(lengths: Sequence[int], size: int, noes: int, yeses: int) -> list[int]:
    """For each count of runs, bit i says that so many can lie before cell i, with a no just before it."""
    may_be_no = ~yeses & (2 << size) - 1

    def onwards(bits: int) -> int:
        """Past any noes: a carry runs through each stretch of them."""
        return bits | ((bits & may_be_no) + may_be_no) ^ may_be_no

    found = [onwards(1)]
    for length in lengths:
        ends = (found[-1] & _clear_for(length, noes)) << length if length <= size else 0
        found.append(onwards((ends & may_be_no) << 1))
    return found
