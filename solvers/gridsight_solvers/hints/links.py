"""Hints for lines between cells' centres. Each is a line to draw: players seldom cross out the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridsight_puzzles.outcome import Hint, Solution
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Puzzle, without_entries
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import counted, listed
from gridsight_solvers.constraints.counts import Quota
from gridsight_solvers.constraints.lines import Joint, Never, OneWay, SingleLoop
from gridsight_solvers.constraints.model import Fact, Given, Model
from gridsight_solvers.hints import cores
from gridsight_solvers.hints.models import Hinter
from gridsight_solvers.sat.deadline import Deadline

_ENTRY = "an entry"


class LinkHinter(Hinter):
    def __init__(self, rulebook: Rulebook, puzzle: Puzzle, model: Model) -> None:
        model = Model(model.solution, model.choices, model.rules, model.facts)  # as the base class copies it
        super().__init__(rulebook, without_entries(puzzle), model)
        seen = Counter[Place]()
        self._ranks = []
        """For each choice, whether it is of the first line at its place or the second."""
        for place, _ in model.choices:
            seen[place] += 1
            self._ranks.append(seen[place])
        entries = rulebook.style_on(puzzle).entries()
        entered = [
            Given(_ENTRY, place.cells, choice, min(count, 1))
            for choice, (place, _) in enumerate(model.choices)
            if isinstance(count := entries.get(place), int) and not 0 < count < self._ranks[choice]
        ]
        self.model = replace(model, facts=[*entered, *model.facts])
        self._known = {fact.choice: fact.value for fact in self.model.facts if isinstance(fact, Given)}
        self._meetings = list(self._each_meeting())
        self._to_draw: list[int] = []
        while crosses := set(self._plain_crosses()):
            self._known |= dict.fromkeys(crosses, 0)

    def hint(self, solution: Solution, deadline: Deadline) -> Hint | None:
        """Where any answer will do, a line that is not shown to be forced is only offered."""
        truth = self.true_values(solution)
        self._to_draw = [choice for choice, value in truth.items() if value and choice not in self._known]
        hint = super().hint(solution, deadline)
        if hint and hint.technique == cores.UNEXPLAINED and self.rulebook.takes_any_answer:
            where = place_name(self.puzzle.board, hint.sides[0])
            return replace(
                hint, message=f"Draw {where}: it leads to an answer, though no short reason was found."
            )
        return hint and replace(hint, message=hint.message[0].upper() + hint.message[1:])

    def true_values(self, solution: Solution) -> dict[int, int]:
        counts = Counter(map(Place, solution.lines))
        choices = enumerate(self.model.choices)
        return {choice: int(counts[place] >= self._ranks[choice]) for choice, (place, _) in choices}

    def is_finished(self, solution: Solution) -> bool:
        return not self._to_draw

    def by_technique(self, deadline: Deadline) -> Hint | None:
        for meeting in self._meetings:
            drawn, undecided = self._tally(meeting.choices)
            lacking = meeting.count - drawn if drawn or not meeting.may_be_empty else 0
            for line in undecided if lacking else ():
                place = self.model.choices[line].place
                others = sum(self.model.choices[other].place != place for other in undecided)
                if others < lacking:
                    room = f"room for only {others} elsewhere" if others else "no other way"
                    why = f"{meeting.name} needs {counted(lacking, 'more line')}, and has {room}"
                    return self._draw(line, meeting.cells, "only way on" if drawn else "only sides left", why)
        for fact in self.model.facts:
            if isinstance(fact, OneWay) and (ways := self._open_ways(fact)):
                for line in sorted(
                    set.intersection(*ways) - self._known.keys(), key=lambda c: c not in fact.only
                ):
                    return self._draw(
                        line, fact.cells, "every way", f"each way left through {fact.name} takes it"
                    )
        return None

    def open_choices(self) -> list[int]:
        """The fewer lines are undecided at its two cells, the sooner."""
        undecided = Counter[int]()
        for meeting in self._meetings:
            lines = self._tally(meeting.choices)[1]
            undecided.update(dict.fromkeys(lines, len(lines)))
        return sorted(self._to_draw, key=lambda line: (self._ranks[line], undecided[line]))

    def name(self, choice: int) -> str:
        where = place_name(self.puzzle.board, self.model.choices[choice].place)
        return f"a {'second ' * (self._ranks[choice] > 1)}line at {where}"

    def spelt(self, value: int) -> str:
        return "drawn" if value else "left out"

    def why_forced(self, facts: Sequence[Fact]) -> str:
        clues = [fact.name for fact in facts if fact.name != _ENTRY]
        grounds = clues if len(clues) <= 3 else ["the highlighted clues"]
        grounds += ["what is drawn so far"] * (len(clues) < len(facts))
        return f"otherwise no answer could fit {listed(grounds) if grounds else 'the board'}"

    def step(
        self, choices: Sequence[int], value: int, because: Sequence[int], technique: str, message: str
    ) -> Hint:
        return super().step(choices, self._ranks[choices[0]], because, technique, message)

    def _draw(self, line: int, because: Sequence[int], technique: str, why: str) -> Hint:
        return self.step([line], 1, because, technique, f"{self.name(line)} must be drawn: {why}.")

    def _each_meeting(self) -> Iterator[Joint]:
        names = self.puzzle.board.names
        for each in (*self.model.rules, *self.model.facts):
            if isinstance(each, Joint):
                yield each
            elif isinstance(each, Quota):
                yield Joint(each.name, each.cells, each.choices, each.count)
            elif isinstance(each, SingleLoop):
                yield from (Joint(names[c], (c,), lines, 2, True) for c, lines in enumerate(each.joints))

    def _tally(self, lines: Sequence[int]) -> tuple[int, list[int]]:
        """How many are drawn, and which are undecided."""
        return sum(self._known.get(line, 0) for line in lines), [c for c in lines if c not in self._known]

    def _open_ways(self, fact: OneWay) -> list[set[int]]:
        drawn = {line for line in fact.only if self._known.get(line)}
        return [
            set(way) for way in fact.ways if drawn <= set(way) and all(self._known.get(c, 1) for c in way)
        ]

    def _plain_crosses(self) -> Iterator[int]:
        """The other lines of a cell that has enough, dead ends, and what a drawn line forbids."""
        for meeting in self._meetings:
            drawn, undecided = self._tally(meeting.choices)
            if drawn == meeting.count or drawn + len(undecided) < meeting.count:
                yield from undecided
        for rule in self.model.rules:
            if isinstance(rule, Never):
                left = [pick for pick in rule.picks if self._known.get(pick.choice) != pick.value]
                if len(left) == 1 and left[0].value == 1 and left[0].choice not in self._known:
                    yield left[0].choice
