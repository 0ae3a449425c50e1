"""Counting by halves. The solver can learn about each partial sum, which a native count hides from it.

python-sat's `CardEnc.equals` does the same with one tree for each bound. On large islands, that is a fifth
slower than one tree for both.
"""

from collections.abc import Iterator, Sequence

from gridsight_solvers.sat.formula import Clause, Formula

_SMALL_COUNT = 20
"""Below this the native count is as good, and costs no clauses."""
_MAX_COST = 8_000
"""The count times the number of literals, which is about half the number of clauses."""


def exactly_many(formula: Formula, count: int, literals: Sequence[int]) -> None:
    """Means the same as `formula.exactly`, for counts that may be large."""
    if 2 * count > len(literals):
        count, literals = len(literals) - count, [-literal for literal in literals]
    if count < _SMALL_COUNT or count * len(literals) > _MAX_COST:
        formula.exactly(count, literals)
    else:
        more_than = _total(formula, literals, count + 1)
        formula.add_all(([more_than[count - 1]], [-more_than[count]]))


def _total(formula: Formula, literals: Sequence[int], cap: int) -> Sequence[int]:
    """Item n is true when more than n of the literals are."""
    if len(literals) == 1:
        return literals
    half = len(literals) // 2
    left, right = _total(formula, literals[:half], cap), _total(formula, literals[half:], cap)
    total = formula.variables(min(len(literals), cap))
    formula.add_all(_sum(left, right, total))
    return total


def _sum(left: Sequence[int], right: Sequence[int], total: Sequence[int]) -> Iterator[Clause]:
    for a in range(len(left) + 1):
        for b in range(min(len(right), len(total) - a) + 1):
            if a + b:
                yield [total[a + b - 1], *[-side[n - 1] for side, n in ((left, a), (right, b)) if n]]
            if a + b < len(total):
                yield [-total[a + b], *left[a : a + 1], *right[b : b + 1]]
