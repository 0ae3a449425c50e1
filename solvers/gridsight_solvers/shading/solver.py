"""Deduce, encode, search, judge."""

import math
from collections.abc import Iterator

from gridsight_puzzles.genres.clusters import ClusterRulebook
from gridsight_puzzles.outcome import Outcome
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.effort import Effort
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.dimacs import Dimacs
from gridsight_solvers.sat.session import Session
from gridsight_solvers.sat.verdicts import judge
from gridsight_solvers.shading.clash import find_clash
from gridsight_solvers.shading.contacts import Contacts, has_contacts
from gridsight_solvers.shading.counting import count_the_sea
from gridsight_solvers.shading.encoding import Encoding, black
from gridsight_solvers.shading.knowledge import ContradictionError, Knowledge
from gridsight_solvers.shading.letters import judge_letters
from gridsight_solvers.shading.search import Search


def solve(rulebook: ClusterRulebook, puzzle: Puzzle, effort: Effort) -> Outcome:
    deadline = Deadline(effort.time_limit)

    def unsolvable(message: str = "") -> Outcome:
        return Outcome("unsolvable", clash=find_clash(rulebook, puzzle, effort, deadline), message=message)

    with Session(deadline) as session:
        try:
            knowledge = Knowledge(rulebook, puzzle)
            knowledge.deduce(deadline)
            search = Search(session, knowledge)
        except ContradictionError as contradiction:
            return unsolvable(str(contradiction))
        except OutOfTimeError:
            return Outcome("timeout")
        if search.encoding.letters:
            return judge_letters(search, effort, unsolvable)
        return judge(search.solutions(), effort, unsolvable)


def dimacs(rulebook: ClusterRulebook, puzzle: Puzzle) -> str:
    formula, knowledge = Dimacs(), Knowledge(rulebook, puzzle)
    try:
        knowledge.deduce(Deadline(math.inf))
    except ContradictionError as contradiction:
        formula.add(())
        return formula.text([f"{rulebook.title}. Deduction alone finds no solution. {contradiction}"])
    encoding = Encoding(formula, knowledge)
    count_the_sea(formula, knowledge)
    if has_contacts(puzzle.board):
        Contacts(encoding)
    return formula.text(_legend(rulebook, encoding))


def _legend(rulebook: ClusterRulebook, encoding: Encoding) -> Iterator[str]:
    names, loose = encoding.knowledge.board.names, {each.anchor for each in encoding.loose}
    yield f"{rulebook.title}. Every solution gives a model, but the formula is incomplete."
    yield "Added lazily, and missing here: that the black cells are all joined."
    for island in encoding.knowledge.islands:
        if island.sure in loose:
            yield f"Added lazily, and missing here: that the cluster of {names[island.cell]} is joined."
    yield "A cell's variable is true when it is black. Those not listed are auxiliary."
    for cell, name in enumerate(names):
        yield f"cell {name} {black(cell)}"
    for letter, unary in encoding.letters.items():
        yield f"letter {letter} is 1 plus the number that are true from {unary.start} to {unary.stop - 1}"
