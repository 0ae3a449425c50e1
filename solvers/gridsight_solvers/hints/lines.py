"""Hints for lines. Each is a line to draw: players seldom cross out what is plain, so that goes unsaid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from gridsight_puzzles.marks.line import CROSS, LINE
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import counted, listed
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.lines import Joint, Never, OneWay, SingleLoop
from gridsight_solvers.constraints.model import Fact, Model
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.hints.hinter import ENTRY, Hinter
from gridsight_solvers.sat.deadline import Deadline

_MOST_CLUES_NAMED = 3
_WEIGHT_OF_A_LINE = 3
"""A line that ends at a point says about as much of its open sides as three crosses would."""


class _LineHinter(Hinter):
    answer: ClassVar[str]
    """As it follows "no"."""

    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model, solution: Solution) -> None:
        super().__init__(rulebook, puzzle, model, solution)
        self._clues = [fact for fact in model.facts if isinstance(fact, Quota)]
        self._joints = [rule for rule in model.rules if isinstance(rule, Joint)] + [
            self._joint_of_loop(point, lines)
            for rule in model.rules
            if isinstance(rule, SingleLoop)
            for point, lines in enumerate(rule.joints)
        ]
        self._counts: list[Quota | Joint] = [*self._clues, *self._joints]
        self._grounds: dict[int, tuple[int, ...]] = {}
        """For each line that a clue plainly rules out, the cell of that clue."""
        while crosses := dict(self._plain_crosses()):
            self.known |= dict.fromkeys(crosses, CROSS)
            self._grounds |= crosses

    def why_forced(self, facts: Sequence[Fact]) -> str:
        clues = [fact.name for fact in facts if fact.name != ENTRY]
        grounds = ["what is drawn so far"] * (len(clues) < len(facts))
        grounds[:0] = clues if len(clues) <= _MOST_CLUES_NAMED else ["the highlighted clues"]
        return f"otherwise no {self.answer} could fit {listed(grounds) if grounds else 'the board'}"

    def _joint_of_loop(self, point: int, lines: tuple[int, ...]) -> Joint:
        return Joint("a point of the loop", (), lines, 2, may_be_empty=True)

    def _plain_crosses(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The other lines of a clue or a point that has enough, dead ends, and what a drawn line forbids."""
        for count in self._counts:
            drawn, lines = self.progress(count.choices)
            if drawn == count.count:
                yield from ((line, count.cells) for line in lines)
            elif drawn + len(lines) < count.count:
                yield from ((line, self._grounds_of(count.choices)) for line in lines)
        for rule in self.model.rules:
            if isinstance(rule, Never):
                left = [pick for pick in rule.picks if self.known.get(pick.choice) != pick.value]
                if len(left) == 1 and left[0].value == LINE and left[0].choice not in self.known:
                    yield left[0].choice, rule.cells

    def _grounds_of(self, lines: Sequence[int]) -> tuple[int, ...]:
        return tuple({cell for line in lines for cell in self._grounds.get(line, ())})


class LoopHinter(_LineHinter):
    """For one loop along the sides of the cells."""

    answer = "single loop"

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for count in self._clues:
            lines, sides = self.progress(count.choices)
            if sides and lines + len(sides) == count.count:
                why = f"{count.name} needs {counted(len(sides), 'more line')}, and has no other side left"
                return self._lines(sides, count.choices, count.cells, "only sides left", why)
        for joint in self._points:
            lines, sides = self.progress(joint)
            if lines == len(sides) == 1:
                end = next(side for side in joint if self.known.get(side) == LINE)
                why = f"the line at {self.name(end)} cannot end, and has no other way on"
                return self._lines(sides, joint, (), "only way on", why)
        for technique, threes, sides, why in self._patterns_of_threes():
            if sides := self.progress(sides).open:
                cells = tuple(cell for three in threes for cell in three.cells)
                return self._lines(sides, (), cells, technique, why)
        return None

    def open_choices(self) -> list[int]:
        """The more that is known around a side, and the larger the clues beside it, the sooner."""
        pressure = {side: 0 for joint in self._points for side in joint if side not in self.known}
        for joint in self._points:
            lines, sides = self.progress(joint)
            pressure |= {side: pressure[side] + _WEIGHT_OF_A_LINE * lines - len(sides) for side in sides}
        for count in self._clues:
            pressure |= {side: pressure[side] + count.count for side in self.progress(count.choices).open}
        return sorted(pressure, key=lambda side: -pressure[side])

    def spelt(self, value: int) -> str:
        return "a line" if value == LINE else "crossed out"

    @cached_property
    def _points(self) -> list[tuple[int, ...]]:
        """The sides that meet at each."""
        return [joint.choices for joint in self._joints]

    def _patterns_of_threes(self) -> Iterator[tuple[str, Sequence[Quota], list[int], str]]:
        """On squares: each pattern's name, its clues, the sides that it makes lines, and why."""
        threes = [count for count in self._clues if (count.count, len(count.choices)) == (3, 4)]
        at = [[three for three in threes if not set(three.choices).isdisjoint(j)] for j in self._points]
        for joint, around in zip(self._points, at, strict=True):
            live = [side for side in joint if self.known.get(side) != CROSS]
            for three in around:
                if len(live) == 2 and set(live) <= set(three.choices):
                    why = f"{three.name} is in a corner, where the loop takes both sides or neither"
                    yield "3 in a corner", [three], live, why
            for pair in combinations(around, 2):
                one, other = (set(three.choices) for three in pair)
                names = listed(three.name for three in pair)
                if shared := one & other:
                    near = {side for each in self._points if shared <= set(each) for side in each}
                    why = f"{names} are adjacent, and a gap in a far side would leave the other 3 short"
                    yield "adjacent 3s", pair, sorted((one | other) - near), why
                else:
                    why = f"{names} meet at a corner, where each can have only one line"
                    yield "diagonal 3s", pair, sorted((one | other) - set(joint)), why

    def _lines(
        self, sides: Sequence[int], among: Sequence[int], cells: tuple[int, ...], technique: str, why: str
    ) -> Hint:
        message = (
            f"{listed(map(self.name, sides))} must be {'a line' if len(sides) == 1 else 'lines'}: {why}."
        )
        return self.hint_of(sides, LINE, (*cells, *self._grounds_of(among)), technique, message)


class LinkHinter(_LineHinter):
    """For lines between cells' centres. Where two may join the same cells, each is a choice of its own."""

    answer = "answer"

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for count in self._counts:
            drawn, undecided = self.progress(count.choices)
            lacking = (
                count.count - drawn if drawn or not (isinstance(count, Joint) and count.may_be_empty) else 0
            )
            for line in undecided if lacking else ():
                place = self.choices[line].place
                others = sum(self.choices[other].place != place for other in undecided)
                if others < lacking:
                    room = f"room for only {others} elsewhere" if others else "no other way"
                    why = f"{count.name} needs {counted(lacking, 'more line')}, and has {room}"
                    return self.must_be(line, count.cells, "only way on" if drawn else "only sides left", why)
        for fact in self.model.facts:
            if isinstance(fact, OneWay) and (ways := self._open_ways(fact)):
                for line in sorted(
                    set.intersection(*ways) - self.known.keys(), key=lambda c: c not in fact.only
                ):
                    return self.must_be(
                        line, fact.cells, "every way", f"each way left through {fact.name} takes it"
                    )
        return None

    def open_choices(self) -> list[int]:
        """The fewer lines are undecided at its two cells, the sooner."""
        undecided = Counter[int]()
        for count in self._counts:
            lines = self.progress(count.choices).open
            undecided.update(dict.fromkeys(lines, len(lines)))
        to_draw = (line for line, value in self.truth.items() if value and line not in self.known)
        return sorted(to_draw, key=lambda line: (self._ranks[line], undecided[line]))

    def name(self, choice: int) -> str:
        return f"a {'second ' * (self._ranks[choice] > 1)}line at {super().name(choice)}"

    def spelt(self, value: int) -> str:
        return "drawn" if value else "left out"

    def hint_of(
        self, choices: Sequence[int], value: int, because: Sequence[int], technique: str, message: str
    ) -> Hint:
        """Its value is how many lines there are to be."""
        return super().hint_of(choices, self._ranks[choices[0]], because, technique, message)

    def unexplained(self, choice: int) -> Hint:
        """Where any answer will do, a line that is not shown to be forced is only offered."""
        if not self.rulebook.takes_any_answer:
            return super().unexplained(choice)
        message = f"Draw {super().name(choice)}: it leads to an answer, though no short reason was found."
        return self.hint_of([choice], LINE, (), fallbacks.UNEXPLAINED, message)

    @cached_property
    def _ranks(self) -> list[int]:
        """For each choice, whether it is of the first line at its place or the second."""
        seen, ranks = Counter[Place](), []
        for place, _ in self.choices:
            seen[place] += 1
            ranks.append(seen[place])
        return ranks

    def _truth(self, solution: Solution) -> dict[int, int]:
        counts = Counter(map(Place, solution.lines))
        return {line: int(counts[place] >= self._ranks[line]) for line, (place, _) in enumerate(self.choices)}

    def _entries(self) -> dict[int, int]:
        """One line that is drawn leaves it open whether there is a second."""
        counts = super()._entries().items()
        return {line: min(count, 1) for line, count in counts if not 0 < count < self._ranks[line]}

    def _joint_of_loop(self, point: int, lines: tuple[int, ...]) -> Joint:
        return Joint(self.puzzle.board.names[point], (point,), lines, 2, may_be_empty=True)

    def _open_ways(self, fact: OneWay) -> list[set[int]]:
        drawn = {line for line in fact.only if self.known.get(line)}
        return [set(way) for way in fact.ways if drawn <= set(way) and all(self.known.get(c, 1) for c in way)]
