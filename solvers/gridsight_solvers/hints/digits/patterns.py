"""The patterns of candidates that players have names for. They hold wherever numbers may not repeat."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import combinations, permutations
from operator import and_

from gridsight_puzzles.wording import listed
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.reasoner import Finding, Reasoner, Words
from gridsight_solvers.hints.digits.units import Need, Units


class Pattern(Reasoner):
    """One that has been spotted. Its shape is the picks that make it up."""

    is_pattern = True

    def __init__(self, units: Units, rule: str, finding: Finding, shape: PickSet, sentence: str) -> None:
        article = "" if rule.endswith("ing") and rule.islower() else "an " if rule[0] == "X" else "a "
        super().__init__(rule, article + rule, finding.needs, units.rules)
        self._finding, self._sentence = finding, sentence
        self.marks = tuple(units.picks.choices_in(shape))

    def find(self, out: PickSet) -> list[Finding]:
        return [self._finding] if out == self.scope else []

    def why(self, finding: Finding, out: PickSet, words: Words) -> str:
        return f", by {self.name}: {self._sentence}"


class Spotter:
    """Looks for patterns among the picks that are left."""

    def __init__(self, units: Units, out: PickSet) -> None:
        self._units, self._picks, self._out, self._left = units, units.picks, out, ~out
        self._needs = [need for need in units.needs if (need.places & ~out).bit_count() > 1]

    def locked_numbers(self) -> Iterator[Pattern]:
        for need in self._needs:
            if gone := self._seen_by_all(places := need.places & self._left):
                where = self._cells(places, "or")
                sentence = f"{self._units.called(need.unit)} needs its {self._numbers(places)} in {where}"
                yield self._pattern("locked number", gone, need.places, sentence, need.unit.cells)

    def naked_sets(self, size: int, rule: str) -> Iterator[Pattern]:
        picks, candidates = self._picks, self._units.candidates
        for unit in candidates.units:
            left = {
                cell: set(picks.values_in(picks.of[cell] & self._left)) for cell in candidates.empty(unit)
            }
            for cells in combinations([cell for cell in left if 1 < len(left[cell]) <= size], size):
                if len(numbers := set().union(*(left[cell] for cell in cells))) == size:
                    shape = united(picks.of[cell] for cell in cells)
                    others = united(picks.one(c, n) for c in left if c not in cells for n in numbers)
                    if gone := others & self._left:
                        sentence = (
                            f"{self._cells(shape)} use up {candidates.spelt(sorted(numbers))}"
                            f" in {self._units.called(unit)}"
                        )
                        yield self._pattern(rule, gone, shape, sentence, unit.cells)

    def hidden_sets(self, size: int, rule: str) -> Iterator[Pattern]:
        picks, few = self._picks, self._with_few_places(size)
        for unit in self._units.candidates.units:
            for needs in combinations([need for need in few if need.unit is unit], size):
                shape = united(need.places for need in needs)
                cells = picks.choices_in(shape & self._left)
                if len(cells) == size and (gone := united(picks.of[c] for c in cells) & self._left & ~shape):
                    sentence = (
                        f"{self._units.called(unit)} has room for {self._numbers(shape)}"
                        f" only in {self._cells(shape & self._left)}"
                    )
                    yield self._pattern(rule, gone, shape, sentence, unit.cells)

    def fish(self, size: int, rule: str) -> Iterator[Pattern]:
        few, called = self._with_few_places(size), self._units.called
        for kind, across in permutations(("row", "column")):
            for number in self._units.candidates.numbers:
                crossing = [n for n in self._needs if (n.unit.kind, n.number) == (across, number)]
                for lines in combinations(
                    [n for n in few if (n.unit.kind, n.number) == (kind, number)], size
                ):
                    shape = united(line.places for line in lines)
                    covers = [need for need in crossing if need.places & shape & self._left]
                    covered = united(need.places for need in covers) & self._left
                    if len(covers) == size and not shape & self._left & ~covered and covered & ~shape:
                        sentence = (
                            f"{listed(called(line.unit) for line in lines)} use up the"
                            f" {self._numbers(shape)}s of {listed(called(need.unit) for need in covers)}"
                        )
                        cells = self._picks.choices_in(shape)
                        yield self._pattern(rule, covered & ~shape, shape, sentence, cells)

    def xy_wings(self) -> Iterator[Pattern]:
        picks, peers = self._picks, self._units.peers
        twos = united(left for every in picks.of if (left := every & self._left).bit_count() == 2)
        for pivot in picks.choices_in(twos):
            x, y = each_bit(picks.of[pivot] & twos)
            for one in (picks.rivals(pick) & twos for pick in each_bit(peers[x] & twos)):
                for other in (picks.rivals(pick) & twos for pick in each_bit(peers[y] & twos)):
                    if one != other and (gone := self._seen_by_all(one | other)):
                        shape = united(picks.of[cell] for cell in picks.choices_in(x | one | other))
                        sentence = (
                            f"{self._cells(x)} is {self._numbers(x | y, 'or')}, which makes"
                            f" {self._cells(one)} or {self._cells(other)} the {self._numbers(one)}"
                        )
                        yield self._pattern("XY-Wing", gone, shape, sentence)

    def colourings(self) -> Iterator[Pattern]:
        """Along units with two places for a number, the places are true and false by turns."""
        links: dict[PickSet, list[Need]] = {}
        for need in self._with_few_places(2):
            for pick in each_bit(need.places & self._left):
                links.setdefault(pick, []).append(need)
        for start in links:
            paths: list[tuple[list[PickSet], PickSet]] = [([start], 0)]
            seen = start
            for path, shape in paths:
                for need in links[path[-1]]:
                    if end := need.places & self._left & ~seen:
                        seen |= end
                        paths.append(([*path, end], shape | need.places))
                if len(path) > 2 and len(path) % 2 == 0 and (gone := self._seen_by_all(start | path[-1])):
                    sentence = (
                        f"{self._numbers(start)} stands in every other cell of"
                        f" {listed(map(self._cells, path))}, and so at one end"
                    )
                    yield self._pattern("simple colouring", gone, shape, sentence)

    def _with_few_places(self, most: int) -> list[Need]:
        return [need for need in self._needs if (need.places & self._left).bit_count() <= most]

    def _seen_by_all(self, picks: PickSet) -> PickSet:
        return reduce(and_, (self._units.peers[pick] for pick in each_bit(picks)), self._left)

    def _cells(self, picks: PickSet, joiner: str = "and") -> str:
        return listed((self._units.names[cell] for cell in self._picks.choices_in(picks)), joiner)

    def _numbers(self, picks: PickSet, joiner: str = "and") -> str:
        return self._units.candidates.spelt(self._picks.values_in(picks), joiner)

    def _pattern(
        self, rule: str, gone: PickSet, shape: PickSet, sentence: str, unit: Sequence[int] = ()
    ) -> Pattern:
        pattern = Pattern(self._units, rule, Finding(gone, shape & self._out), shape & self._left, sentence)
        pattern.unit = tuple(unit)
        return pattern


PATTERNS: tuple[Callable[[Spotter], Iterator[Pattern]], ...] = (
    Spotter.locked_numbers,
    partial(Spotter.naked_sets, size=2, rule="pair"),
    partial(Spotter.hidden_sets, size=2, rule="hidden pair"),
    partial(Spotter.naked_sets, size=3, rule="triple"),
    partial(Spotter.hidden_sets, size=3, rule="hidden triple"),
    partial(Spotter.fish, size=2, rule="X-Wing"),
    partial(Spotter.fish, size=3, rule="Swordfish"),
    Spotter.xy_wings,
    Spotter.colourings,
)
"""Simplest first."""


def simplest_patterns(units: Units, out: PickSet) -> list[Pattern]:
    """All those of the simplest kind that rules something out."""
    spotter = Spotter(units, out)
    return next(filter(None, (list(spot(spotter)) for spot in PATTERNS)), [])
