"""A number in each cell, with no repeat in a unit. Genres with further marks add to this model."""

from collections import defaultdict

from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.marks.digit import Digit, numbers
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_solvers.constraints.driver import Driver
from gridsight_solvers.constraints.model import Given, Model, cell_choices
from gridsight_solvers.constraints.numbers import Distinct


def digit_model(rulebook: DigitRulebook, puzzle: Puzzle) -> Model:
    board, label = puzzle.board, Digit(rulebook, puzzle).label
    model = Model(
        lambda values: Solution(tuple(values), code=rulebook.code(puzzle, tuple(values))),
        cell_choices(len(board), numbers(puzzle)),
    )
    for cell, clue in enumerate(puzzle.clues):
        if isinstance(clue, int):
            model.facts.append(Given(f"the {label(clue)} in {board.names[cell]}", (cell,), cell, clue))
    bans: dict[int, list[int]] = defaultdict(list)
    for cell, number in sorted(rulebook.banned(puzzle)):
        bans[cell].append(number)
    for kind, cells in rulebook.units(puzzle):
        banned: dict[int, list[int]] = defaultdict(list)
        for cell in cells if bans else ():
            for number in bans[cell]:
                banned[number].append(cell)
        model.rules.append(Distinct(f"one {kind}", cells, banned))
    return model


solver = Driver(digit_model, "digits:DigitHinter")
