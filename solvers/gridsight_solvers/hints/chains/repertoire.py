"""All that a player can notice on one board: the reasoners of each constraint."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property

from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.constraints.connected import Connected
from gridsight_solvers.constraints.counts import AllButOne, Between, Even, Quota
from gridsight_solvers.constraints.lines import Joint, SingleLoop
from gridsight_solvers.constraints.model import YES_OR_NO, Constraint, Fact, Given, Model, Rule
from gridsight_solvers.constraints.paths import InOrder, NoLoop, Paired
from gridsight_solvers.hints.chains.clauses import Transcript
from gridsight_solvers.hints.chains.picks import Picks, PickSet
from gridsight_solvers.hints.chains.reasoner import Reasoner
from gridsight_solvers.hints.chains.yes_or_no import (
    AnyLoop,
    Counting,
    EarlyLoop,
    NoEndOrFork,
    OnePiece,
    WrongJoin,
)


class Repertoire:
    def __init__(self, model: Model, goals: Sequence[int]) -> None:
        """`goals` are the choices that a hint may settle, the likeliest first."""
        self.model, self.goals, self.picks, self.givens = model, goals, Picks(model.choices), model.givens
        self.all = list(self._reasoners())
        self.plain = self._plain()
        """The picks that are ruled out without a word."""
        self.watching: dict[PickSet, list[Reasoner]] = {}
        """For each pick, the reasoners that must look again once it is ruled out."""
        for reasoner in self.all:
            for pick in each_bit(reasoner.scope & ~self.plain):
                self.watching.setdefault(pick, []).append(reasoner)
        self.looks = itertools.count(1)
        """Orders the steps."""
        self.work = 0
        """The cost of all looks so far, which is the same on every machine."""

    def patterns(self, out: PickSet) -> Sequence[Reasoner]:
        """Those that players have names for, and that rule out more than `out`."""
        return ()

    def grounds(self, plain: PickSet) -> set[int]:
        """The cells that show these picks to be plainly ruled out."""
        return self.picks.cells_of(plain)

    def _reasoners(self) -> Iterator[Reasoner]:
        constraints: list[Rule | Fact] = [*self.model.facts, *self.model.rules]
        for constraint in constraints:
            yield from self._reasoners_of(constraint)

    def _reasoners_of(self, constraint: Rule | Fact) -> Iterator[Reasoner]:
        """A constraint that is not named here is followed by its clauses."""
        match constraint:
            case Given() | Even():  # parity only helps the solver: players follow the lines
                pass
            case Between() | Quota() | AllButOne():
                yield Counting(constraint, self.picks, constraint.choices, constraint.least, constraint.most)
            case Joint(choices=choices, count=count, may_be_empty=False):
                yield Counting(constraint, self.picks, choices, count, count)
            case Joint(choices=choices, count=2):
                yield NoEndOrFork(constraint, self.picks, choices)
            case SingleLoop(joints=joints):
                yield from (NoEndOrFork(constraint, self.picks, joint) for joint in joints)
                yield EarlyLoop(constraint, self.picks, joints)
            case Connected():
                yield OnePiece(constraint, self.picks)
            case _:
                yield from self._of_paths(constraint)
                yield from self._transcript.reasoners(constraint)

    def _of_paths(self, constraint: Rule | Fact) -> Iterator[Reasoner]:
        """What players see of paths at a glance. Their clauses know more, but cannot say why."""
        if not isinstance(constraint, Paired | InOrder | NoLoop):
            return
        meetings = [rule for rule in self.model.rules if isinstance(rule, Joint)]
        grounds: list[Constraint] = [constraint, *meetings]
        if isinstance(constraint, Paired):
            ends, wrong = constraint.ends, "ends that are not a pair"
            yield WrongJoin(
                grounds, self.picks, constraint.lines, ends, lambda a, b: ends[a] == ends[b], wrong
            )
        if isinstance(constraint, InOrder):
            rank = {cell: number for number, cell in enumerate(constraint.cells)}
            wrong = "numbers that do not follow each other"
            yield WrongJoin(
                grounds, self.picks, constraint.lines, rank, lambda a, b: abs(rank[a] - rank[b]) == 1, wrong
            )
        if isinstance(constraint, NoLoop | InOrder):
            loop = AnyLoop(constraint, self.picks, [meeting.choices for meeting in meetings])
            loop.constraints = self.model.rules
            yield loop

    @cached_property
    def _transcript(self) -> Transcript:
        return Transcript(self.picks)

    def _plain(self) -> PickSet:
        """What is filled in, and the crosses that players leave unmarked because they are so plain."""
        picks, wanted = self.picks, set(self.goals)
        out = united(picks.others(*given) for given in self.givens.items())
        unsaid = united(
            picks.one(number, 1)
            for number, choice in enumerate(picks.choices)
            if choice.values == YES_OR_NO and number not in wanted
        )
        plain = [reasoner for reasoner in self.all if reasoner.is_plain]
        while fresh := united(gone for each in plain for gone, _ in each.findings(out)) & unsaid & ~out:
            out |= fresh
        return out
