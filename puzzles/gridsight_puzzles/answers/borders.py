"""An answer that parts the board with borders. In a solution, the cells of each part share a value."""

from gridsight_puzzles import layout
from gridsight_puzzles.answers.sides import AlongSides
from gridsight_puzzles.answers.style import Answer
from gridsight_puzzles.marks.line import LINE
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place


class Borders(AlongSides):
    def fits(self, solution: Solution) -> bool:
        return len(solution.values) == len(self.board)

    def answer(self, solution: Solution) -> Answer:
        return {Place((a, b)): int(solution.values[a] != solution.values[b]) for a, b in self.board.edges}

    def is_finished(self) -> bool:
        borders = {place.cells for place, value in self.entries().items() if value == LINE}
        return not any(self.rulebook.faults(self.puzzle, Solution(self.board.parted_by(borders))))

    def board_text(self, solution: Solution) -> list[str]:
        return layout.ruled(self.board, [str(clue or "·") for clue in self.puzzle.clues], solution.values)
