"""Kropki's dots, on a square or on a prism."""

from gridsight_puzzles.board import edge
from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Model
from gridsight_solvers.constraints.numbers import LooseTable, Relation, Table
from gridsight_solvers.genres.digits import digit_model

_RELATIONS: dict[str, Relation] = {
    "white": lambda a, b: abs(a - b) == 1,
    "black": lambda a, b: a == 2 * b or b == 2 * a,
}


def _unrelated(a: int, b: int) -> bool:
    return not any(related(a, b) for related in _RELATIONS.values())


def _model(rulebook: DigitRulebook, puzzle: Puzzle) -> Model:
    model, dots = digit_model(rulebook, puzzle), {edge(a, b): colour for a, b, colour in puzzle.dots}
    for pair, colour in dots.items():
        model.facts.append(Table(f"the {colour} dot", pair, _RELATIONS[colour], "dot"))
    for pair in rulebook.edges(puzzle) if puzzle.rules.all_dots else ():
        if pair not in dots:
            model.facts.append(LooseTable("the lack of a dot", pair, _unrelated, "no dot"))
    return model


solver = Driver(_model, "digits:DigitHinter")
