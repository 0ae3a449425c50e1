"""What can no longer stand in each empty cell of a digit puzzle, and why."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gridsight_puzzles.genres.digits import DigitRulebook, Unit
from gridsight_puzzles.marks.digit import Digit, numbers
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.wording import MOST_NAMED, listed
from gridsight_solvers.constraints.automata import Automaton, Sum
from gridsight_solvers.constraints.model import Fact, Given
from gridsight_solvers.constraints.numbers import Relation, Table

KINDS = ("repeat", "ban", "sum", "cage", "view", "sign", "dot", "no dot")
"""The kinds of reason, simplest first."""
REPEAT, BAN, SUM, CAGE, VIEW, SIGN, DOT, NO_DOT = KINDS


class Reason(NamedTuple):
    kind: str
    phrase: str
    """The subject of "... rules out 4"."""
    cells: frozenset[int]
    unit: tuple[int, ...] = ()


class Exclusion(NamedTuple):
    cell: int
    number: int
    reason: Reason


class Candidates:
    def __init__(self, rulebook: DigitRulebook, puzzle: Puzzle, facts: Sequence[Fact]) -> None:
        self.names, self.numbers = puzzle.board.names, numbers(puzzle)
        self.written = Digit(rulebook, puzzle).label
        self.filled = {fact.choice: fact.value for fact in facts if isinstance(fact, Given)}
        self.excluded: dict[int, dict[int, list[Reason]]] = {
            cell: {} for cell in range(len(puzzle.board)) if cell not in self.filled
        }
        self.units, self.banned = rulebook.units(puzzle), rulebook.banned(puzzle)
        self.units_of: list[list[Unit]] = [[] for _ in self.names]
        for unit in self.units:
            for cell in unit.cells:
                self.units_of[cell].append(unit)
        self.tables = sorted(
            (f for f in facts if isinstance(f, Table)), key=lambda table: sorted(table.cells)
        )
        self.automata = [fact for fact in facts if isinstance(fact, Automaton)]

    def left(self, cell: int) -> list[int]:
        return [number for number in self.numbers if number not in self.excluded[cell]]

    def needs(self, unit: Unit) -> Iterator[tuple[int, list[int]]]:
        """Each number that a unit must still get, with the places left for it."""
        allowed = [n for n in self.numbers if any((cell, n) not in self.banned for cell in unit.cells)]
        if len(allowed) == len(unit.cells):  # with numbers to spare, none has to appear
            empty = self.empty(unit)
            for number in sorted(set(allowed) - {self.filled.get(cell) for cell in unit.cells}):
                yield number, [cell for cell in empty if number not in self.excluded[cell]]

    def empty(self, unit: Unit) -> list[int]:
        return [cell for cell in unit.cells if cell not in self.filled]

    def exclude(self, exclusions: Iterable[Exclusion]) -> None:
        for cell, number, reason in list(exclusions):
            self.excluded[cell].setdefault(number, []).append(reason)

    def fewest_reasons(self, options: Iterable[tuple[int, int]]) -> list[Reason]:
        """Reasons that between them exclude each (cell, number), the widest first."""
        unexplained, chosen = [self.excluded[cell][number] for cell, number in options], []
        while unexplained:
            reach = Counter(reason for reasons in unexplained for reason in reasons)
            chosen.append(max(reach, key=lambda reason: (reach[reason], -KINDS.index(reason.kind))))
            unexplained = [reasons for reasons in unexplained if chosen[-1] not in reasons]
        return chosen

    def grounds(self, options: Iterable[tuple[int, int]]) -> frozenset[int]:
        """The cells that exclude each (cell, number)."""
        return frozenset(cell for reason in self.fewest_reasons(options) for cell in reason.cells)

    def called(self, unit: Unit, cell: int) -> str:
        """A unit as seen from one of its cells. A cell of a prism has two loops."""
        alike = [other for other in self.units_of[cell] if other.kind == unit.kind and other != unit]
        own = set(unit.cells).difference(*(other.cells for other in alike))
        return f"its {unit.kind} through {self.names[min(own)]}" if alike and own else f"its {unit.kind}"

    def spelt(self, values: Iterable[int], joiner: str = "and") -> str:
        return listed(map(self.written, values), joiner)


def repeats(candidates: Candidates) -> Iterator[Exclusion]:
    for unit in candidates.units:
        empty = candidates.empty(unit)
        for other in unit.cells:
            if other in candidates.filled:
                reason = Reason(REPEAT, f"its {unit.kind}", frozenset([other]), unit.cells)
                yield from (Exclusion(cell, candidates.filled[other], reason) for cell in empty)


def bans(candidates: Candidates) -> Iterator[Exclusion]:
    for cell in candidates.excluded:
        if banned := [number for number in candidates.numbers if (cell, number) in candidates.banned]:
            reason = Reason(BAN, f"the ban on {candidates.spelt(banned)}", frozenset())
            yield from (Exclusion(cell, number, reason) for number in banned)


def beside_numbers(candidates: Candidates) -> Iterator[Exclusion]:
    """What a mark on a side, or its absence, rules out next to a filled cell."""
    for cell, other, table in _borders(candidates):
        if value := candidates.filled.get(other):
            name = f"the {candidates.written(value)} in {candidates.names[other]}"
            reason = _border_reason(candidates, cell, other, table, name)
            partners = _partners(table.relation, table.cells[0] == cell, candidates.numbers, False)
            yield from (Exclusion(cell, n, reason) for n in candidates.numbers if value not in partners[n])


def beside_gaps(candidates: Candidates) -> Iterator[Exclusion]:
    """What a mark on a side, or its absence, rules out next to an empty cell, given what may stand there."""
    for cell, other, table in _borders(candidates):
        if other in candidates.filled:
            continue
        left, apart = candidates.left(other), any(other in unit.cells for unit in candidates.units_of[cell])
        partners, possible = (
            _partners(table.relation, table.cells[0] == cell, candidates.numbers, apart),
            set(left),
        )
        if lonely := [number for number in candidates.left(cell) if possible.isdisjoint(partners[number])]:
            missing = sorted({(other, n) for number in lonely for n in partners[number]})
            name = candidates.names[other]
            if missing and len(left) <= MOST_NAMED:
                name += f" (which can only be {candidates.spelt(left, 'or')})"
            elif missing:
                name += f" (which cannot be {candidates.spelt((n for _, n in missing), 'or')})"
            reason = _border_reason(candidates, cell, other, table, name)
            reason = reason._replace(cells=reason.cells | candidates.grounds(missing))
            yield from (Exclusion(cell, number, reason) for number in lonely)


def cages_and_views(candidates: Candidates) -> Iterator[Exclusion]:
    """A number that is in no way of meeting a sum, a cage or a view, given what its cells hold already."""
    for clue in candidates.automata:
        options = [
            [candidates.filled[cell]] if cell in candidates.filled else candidates.numbers
            for cell in clue.cells
        ]
        possibles, name = clue.possible(options), clue.name
        used = sorted(set().union(*possibles))
        if isinstance(clue, Sum) and len(used) == len(options) and sum(len(o) > 1 for o in options) > 1:
            name += f" (whose only combination is {' + '.join(map(candidates.written, used))})"
        reason = Reason(clue.technique, name, frozenset(clue.cells), clue.cells)
        for cell, possible in zip(clue.cells, possibles, strict=True):
            if cell not in candidates.filled:
                yield from (Exclusion(cell, n, reason) for n in candidates.numbers if n not in possible)


def _borders(candidates: Candidates) -> Iterator[tuple[int, int, Table]]:
    """Each side that says something, seen from an empty cell."""
    for table in candidates.tables:
        a, b = table.cells
        yield from ((cell, other, table) for cell, other in ((a, b), (b, a)) if cell not in candidates.filled)


def _border_reason(candidates: Candidates, cell: int, other: int, table: Table, name: str) -> Reason:
    return Reason(
        table.technique, f"{table.name} between {candidates.names[cell]} and {name}", frozenset(table.cells)
    )


@cache
def _partners(relation: Relation, is_first: bool, allowed: range, apart: bool) -> dict[int, list[int]]:
    """For each number, those that may stand across the side from it. Cells `apart` share a unit."""
    return {
        a: [b for b in allowed if (relation(a, b) if is_first else relation(b, a)) and not (apart and a == b)]
        for a in allowed
    }
