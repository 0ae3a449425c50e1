"""A number in each cell, with no repeat in a unit. Genres with further marks add to this model."""

from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.marks.digit import Digit, numbers
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Given, Model
from gridsight_solvers.constraints.numbers import Distinct
from gridsight_solvers.hints.digits import DigitHinter


def digit_model(rulebook: DigitRulebook, puzzle: Puzzle) -> Model:
    model = Model(lambda values: Solution(tuple(values), code=rulebook.code(puzzle, tuple(values))))
    allowed, banned = numbers(puzzle), rulebook.banned(puzzle)
    label = Digit(rulebook, puzzle).label
    for cell, clue in enumerate(puzzle.clues):
        model.choose(Place((cell,)), allowed)
        if isinstance(clue, int):
            name = f"the {label(clue)} in {puzzle.board.names[cell]}"
            model.facts.append(Given(name, (cell,), cell, clue))
    for kind, cells in rulebook.units(puzzle):
        model.rules.append(
            Distinct(f"one {kind}", cells, frozenset(ban for ban in banned if ban[0] in cells))
        )
    return model


solver = Driver(digit_model, DigitHinter)
