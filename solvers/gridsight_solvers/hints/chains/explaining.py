"""Puts an argument into words, one step to a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridsight_puzzles.outcome import Step
from gridsight_puzzles.places import Place
from gridsight_puzzles.wording import MOST_NAMED, listed, sentence
from gridsight_solvers.bit_sets import each_bit, united
from gridsight_solvers.hints import fallbacks
from gridsight_solvers.hints.chains.picks import PickSet
from gridsight_solvers.hints.chains.reasoner import Finding, Reasoner, Words
from gridsight_solvers.hints.chains.repertoire import Repertoire
from gridsight_solvers.hints.chains.search import Argument
from gridsight_solvers.hints.chains.trail import Inference


class Explanation(NamedTuple):
    technique: str
    why: str
    """The argument in brief."""
    steps: tuple[Step, ...]
    because: set[int]


class Explainer:
    def __init__(self, repertoire: Repertoire, words: Words) -> None:
        self._repertoire, self._words = repertoire, words
        self._picks, self._plain = repertoire.picks, repertoire.plain
        self._said: set[int] = set()
        """The choices whose value some step has given."""
        self._last_fault = ""

    def explain(self, argument: Argument) -> Explanation:
        inferences, choice = argument.inferences, argument.choice
        steps = list(self._steps(inferences, self._plain))
        if choice not in self._said:
            settled = self._statement(
                self._picks.of[choice], self._plain | united(each.gone for each in inferences)
            )
            message = f"So {settled}: no other number is left for it"
            steps.append(self._step(message, "only number", self._picks.of[choice]))
        every = [each for inference in inferences for each in (*inference.trial, inference)]
        needs = united(inference.needs for inference in every) | self._picks.of[choice]
        because = self._repertoire.grounds(needs & self._plain).union(*(step.cells for step in steps))
        because.update(
            cell for inference in every if inference.reasoner for cell in self._clue_cells(inference.reasoner)
        )
        return Explanation(*self._in_brief(inferences, choice), tuple(steps), because)

    def _in_brief(self, inferences: Sequence[Inference], goal: int) -> tuple[str, str]:
        if trials := [inference for inference in inferences if inference.trial]:
            choice, value = self._picks.pair(trials[-1].gone)
            name, spelt = self._words.name(choice), self._words.spelt(value)
            if choice == goal:
                return fallbacks.CHAIN, f"if it is {spelt}, then {self._last_fault}"
            return fallbacks.CHAIN, f"it follows once a chain has shown that {name} cannot be {spelt}"
        used = [inference.reasoner for inference in inferences if inference.reasoner]
        named = [each for each in used if each.is_pattern]
        main = named or [each for each in used if not each.rules_out_repeats] or used
        names = list(dict.fromkeys(each.name for each in main))
        grounds = listed(names) if len(names) <= 2 else f"{names[0]}, and what that leads to"
        technique = named[-1].rule if named else main[0].rule if len(main) == 1 else fallbacks.CHAIN
        return technique, f"it follows from {grounds}"

    def _steps(self, inferences: Sequence[Inference], out: PickSet, opening: str = "") -> Iterator[Step]:
        for inference in inferences:
            if inference.trial:
                yield from self._trial(inference, out)
            elif reasoner := inference.reasoner:
                is_repeat = reasoner.rules_out_repeats
                subject = reasoner.scope if is_repeat else inference.gone
                if reasoner.gives_a_value:
                    out |= reasoner.findings(inference.needs)[0].gone
                if not (is_repeat and self._said.issuperset(self._picks.choices_in(subject))):
                    why = reasoner.why(Finding(inference.gone, inference.needs), out, self._words)
                    message = f"{opening}{self._statement(subject, out | inference.gone)}{why}"
                    yield self._step(message, reasoner.rule, subject, reasoner)
            out |= inference.gone

    def _trial(self, inference: Inference, out: PickSet) -> Iterator[Step]:
        (choice, value), (*middle, end) = self._picks.pair(inference.gone), inference.trial
        supposed = f"{self._words.name(choice)} is {self._words.spelt(value)}"
        said, self._said = self._said, self._said | {choice}
        yield self._step(f"Suppose that {supposed}", fallbacks.SUPPOSITION, inference.gone)
        yield from self._steps(middle, supposing := out | self._picks.rivals(inference.gone), "Then ")
        ending = self._repeat(middle, supposing) or self._fault(end, out)
        self._said, self._last_fault = said, ending.message
        conclusion = self._statement(inference.gone, out | inference.gone)
        yield replace(ending, message=f"But then {ending.message}, so {conclusion}.")

    def _repeat(self, inferences: Sequence[Inference], out: PickSet) -> Step | None:
        """Two cells of a unit that were given one number. It is plainer than the rule that then fails."""
        out |= united(inference.gone for inference in inferences)
        for reasoner, gone, *_ in inferences:
            for pick in each_bit(gone) if reasoner and reasoner.rules_out_repeats else ():
                cell, number = self._picks.pair(pick)
                if reasoner and cell in self._said and not self._picks.of[cell] & ~out:
                    both = f"{reasoner.name} and {self._words.name(cell)}"
                    what = f"{both} see each other and are both {self._words.spelt(number)}"
                    return Step((*reasoner.marks, cell), what, "no repeat")
        return None

    def _fault(self, end: Inference, out: PickSet) -> Step:
        assert end.reasoner
        step = self._step("", end.reasoner.rule, 0 if end.reasoner.marks else end.needs & ~out, end.reasoner)
        return replace(step, message=end.reasoner.fault(Finding(end.gone, end.needs), self._words))

    def _statement(self, gone: PickSet, out: PickSet) -> str:
        """What is known of the choices that lost these picks. Those of which it is the same go together."""
        picks, words = self._picks, self._words
        names: dict[tuple[str, str], list[str]] = {}
        for choice in picks.choices_in(gone):
            left, lost = (picks.values_in(picks.of[choice] & each) for each in (~out, gone))
            if len(left) == 1:
                self._said.add(choice)
            is_short = len(left) <= max(len(lost), MOST_NAMED - 1)
            verb = "must be" if len(left) == 1 else "can only be" if is_short else "cannot be"
            values = listed((words.spelt(value) for value in (left if is_short else lost)), "or")
            names.setdefault((verb, values), []).append(words.name(choice))
        parts = [
            f"{listed(each)} {verb.replace('must', 'must each') if each[1:] else verb} {values}"
            for (verb, values), each in names.items()
        ]
        return ", and ".join(parts)

    def _step(self, message: str, rule: str, subject: PickSet, reasoner: Reasoner | None = None) -> Step:
        choices = self._picks.choices_in(subject)
        sides: list[Place] = [self._picks.choices[c].place for c in choices if self._words.is_side(c)]
        cells = dict.fromkeys([*sorted(self._picks.cells_of(subject)), *(reasoner.marks if reasoner else ())])
        unit = reasoner.unit if reasoner else ()
        return Step(
            tuple(cells) or unit, message and sentence(message), rule, tuple(dict.fromkeys(sides)), unit
        )

    @staticmethod
    def _clue_cells(reasoner: Reasoner) -> tuple[int, ...]:
        """A cage counts in full, but of a row only the cells that the argument needs."""
        return () if reasoner.is_pattern or reasoner.gives_a_value else reasoner.unit
