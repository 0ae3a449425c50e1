"""Hints for a loop along the sides. Players seldom cross out what is plain, so those crosses go unsaid."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from gridsight_puzzles.marks.line import CROSS, LINE
from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import counted, listed
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.lines import SingleLoop
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.deadline import Deadline


class _Tally(NamedTuple):
    """Of some sides, as far as they are known."""

    lines: int
    open: list[int]


class LineHinter(Hinter):
    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model) -> None:
        super().__init__(rulebook, puzzle, model)
        self._counts = [fact for fact in model.facts if isinstance(fact, Quota)]
        self._joints = [
            joint for rule in model.rules if isinstance(rule, SingleLoop) for joint in rule.joints
        ]
        self._known = {fact.choice: fact.value for fact in self.model.facts if isinstance(fact, Given)}
        self._grounds: dict[int, tuple[int, ...]] = {}
        """For each side that a clue plainly rules out, the cell of that clue."""
        while crosses := dict(self._plain_crosses()):
            self._known |= dict.fromkeys(crosses, CROSS)
            self._grounds |= crosses

    def is_finished(self, solution: Solution) -> bool:
        return all(
            value == CROSS or side in self._known for side, value in self.true_values(solution).items()
        )

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for count in self._counts:
            lines, sides = self._tally(count.choices)
            if sides and lines + len(sides) == count.count:
                why = f"{count.name} needs {counted(len(sides), 'more line')}, and has no other side left"
                return self._lines(sides, count.choices, count.cells, "only sides left", why)
        for joint in self._joints:
            lines, sides = self._tally(joint)
            if lines == len(sides) == 1:
                end = next(side for side in joint if self._known.get(side) == LINE)
                why = f"the line at {self.name(end)} cannot end, and has no other way on"
                return self._lines(sides, joint, (), "only way on", why)
        for technique, threes, sides, why in self._patterns_of_threes():
            if sides := self._tally(sides).open:
                cells = tuple(cell for three in threes for cell in three.cells)
                return self._lines(sides, (), cells, technique, why)
        return None

    def open_choices(self) -> list[int]:
        """The more that is known around a side, and the larger the clues beside it, the sooner."""
        pressure = {side: 0 for joint in self._joints for side in joint if side not in self._known}
        for joint in self._joints:
            lines, sides = self._tally(joint)
            pressure |= {side: pressure[side] + 3 * lines - len(sides) for side in sides}
        for count in self._counts:
            pressure |= {side: pressure[side] + count.count for side in self._tally(count.choices).open}
        return sorted(pressure, key=lambda side: -pressure[side])

    def name(self, choice: int) -> str:
        return place_name(self.puzzle.board, self.model.choices[choice].place)

    def spelt(self, value: int) -> str:
        return "a line" if value == LINE else "crossed out"

    def why_forced(self, facts: Sequence[Fact]) -> str:
        clues = [fact.name for fact in facts if isinstance(fact, Quota)]
        grounds = clues if len(clues) <= 3 else ["the highlighted clues"]
        grounds += ["what is drawn so far"] * (len(clues) < len(facts))
        return f"otherwise no single loop could fit {listed(grounds) if grounds else 'the board'}"

    def _patterns_of_threes(self) -> Iterator[tuple[str, Sequence[Quota], list[int], str]]:
        """On squares: each pattern's name, its clues, the sides that it makes lines, and why."""
        threes = [count for count in self._counts if (count.count, len(count.choices)) == (3, 4)]
        at = [[three for three in threes if not set(three.choices).isdisjoint(j)] for j in self._joints]
        for joint, around in zip(self._joints, at, strict=True):
            live = [side for side in joint if self._known.get(side) != CROSS]
            for three in around:
                if len(live) == 2 and set(live) <= set(three.choices):
                    why = f"{three.name} is in a corner, where the loop takes both sides or neither"
                    yield "3 in a corner", [three], live, why
            for pair in combinations(around, 2):
                one, other = (set(three.choices) for three in pair)
                names = listed(three.name for three in pair)
                if shared := one & other:
                    near = {side for each in self._joints if shared <= set(each) for side in each}
                    why = f"{names} are adjacent, and a gap in a far side would leave the other 3 short"
                    yield "adjacent 3s", pair, sorted((one | other) - near), why
                else:
                    why = f"{names} meet at a corner, where each can have only one line"
                    yield "diagonal 3s", pair, sorted((one | other) - set(joint)), why

    def _tally(self, sides: Sequence[int]) -> _Tally:
        lines = sum(self._known.get(side) == LINE for side in sides)
        return _Tally(lines, [side for side in sides if side not in self._known])

    def _plain_crosses(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        """The other sides of a clue that has its lines, of a point on the loop, and dead ends."""
        for count in self._counts:
            lines, sides = self._tally(count.choices)
            yield from ((side, count.cells) for side in sides if lines == count.count)
        for joint in self._joints:
            lines, sides = self._tally(joint)
            if lines == 2 or (lines == 0 and len(sides) == 1):
                yield from ((side, self._grounds_of(joint) if lines == 0 else ()) for side in sides)

    def _grounds_of(self, sides: Sequence[int]) -> tuple[int, ...]:
        return tuple({cell for side in sides for cell in self._grounds.get(side, ())})

    def _lines(
        self, sides: Sequence[int], among: Sequence[int], cells: tuple[int, ...], technique: str, why: str
    ) -> Hint:
        message = (
            f"{listed(map(self.name, sides))} must be {'a line' if len(sides) == 1 else 'lines'}: {why}."
        )
        return self.step(sides, LINE, (*cells, *self._grounds_of(among)), technique, message)
