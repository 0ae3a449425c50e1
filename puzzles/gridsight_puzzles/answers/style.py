"""What every style of answer must say of itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Hint, Move, Solution
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, edited, marks_of
from gridsight_puzzles.scene.shapes import PAPER, PEN, Colour, Shape

if TYPE_CHECKING:
    from gridsight_puzzles.rulebook import Rulebook

Answer = Mapping[Place, int]
"""A solution or a part of one, as the value of each place."""
Play = tuple[Place, int | None]
"""A place that a player fills in, or with no value rubs out."""

MISFIT = "the hints that were followed do not fit this puzzle"


@dataclass(frozen=True)
class Inks:
    """How to draw on one surface. The defaults suit print."""

    pen: Colour = PEN
    shade: Colour = (24, 34, 66)
    room: float = 1.0
    """The width that a cell leaves for writing, in pitches."""
    background: Callable[[int], Colour] = lambda cell: PAPER
    has_notes: Callable[[int], bool] = lambda cell: False
    """Whether there is pencil in the middle of a cell."""
    copy_of: Callable[[int], Sequence[Shape]] = lambda cell: ()
    """What a picture shows in a cell, about its middle."""


class Style(ABC):
    """One style of answer, on one puzzle. The defaults are for a value in each cell."""

    entry: ClassVar[str] = "entry"
    """The kind of mark that a player fills it in with."""
    is_unique: ClassVar[bool] = True
    """Whether a proper puzzle has only one answer."""
    is_partial: ClassVar[bool] = False
    """Whether an answer holds only what is certain, so that to have one proves little of a reading."""

    def __init__(self, rulebook: "Rulebook", puzzle: Puzzle) -> None:
        self.rulebook, self.puzzle, self.board = rulebook, puzzle, puzzle.board

    def cell_values(self) -> Container[int | None]:
        """What a solution may give a cell."""
        return (0, 1)

    def fits(self, solution: Solution) -> bool:
        allowed = self.cell_values()
        return len(solution.values) == len(self.board) and all(value in allowed for value in solution.values)

    def answer(self, solution: Solution) -> Answer:
        return {Place((cell,)): value for cell, value in enumerate(solution.values)}

    def entries(self) -> dict[Place, Clue]:
        return {mark.place: mark.value for mark in marks_of(self.puzzle, self.entry)}

    def mistakes(self, solution: Solution) -> list[Place]:
        answer = self.answer(solution) if (entries := self.entries()) else {}
        return [place for place, value in entries.items() if value != answer[place]]

    def is_finished(self) -> bool:
        """Whether it is all filled in, as an answer printed beside a puzzle is."""
        return False

    def after(self, plays: Sequence[Play]) -> Puzzle:
        """The puzzle once a player has made these plays."""
        kind, cells = self.rulebook.kinds_on(self.puzzle)[self.entry], range(len(self.board))
        for place, value in plays:
            is_there = all(cell in cells for cell in place.cells) and kind.fits(place)
            if not (is_there and (value is None or kind.allows(value))):
                raise BadInputError(MISFIT)
        return edited(self.puzzle, (Mark(self.entry, place, value) for place, value in plays))

    def moves(self, solution: Solution | None, hint: Hint | None) -> Sequence[Move]:
        """What to show as numbered taps, rather than as `shapes`."""
        return ()

    def advice(self, solution: Solution) -> str:
        """What a player must be told beside an answer that does not finish the game."""
        return ""

    def to_json(self, solution: Solution) -> dict[str, Any]:
        extras = {"symbols": dict(solution.symbols), "code": solution.code}
        return {"values": list(solution.values), **{key: value for key, value in extras.items() if value}}

    def text(self, solution: Solution) -> list[str]:
        """The lines that the terminal shows."""
        letters = (f"{letter} = {value}" for letter, value in sorted(solution.symbols.items()))
        code = [f"Solution code: {solution.code}"] if solution.code else []
        return [*self.board_text(solution), *letters, *code]

    def printed(self, solution: Solution, inks: Inks) -> Iterable[Shape]:
        """The whole solution, over the puzzle."""
        return self.shapes(self.answer(solution), inks)

    def key(self, solution: Solution) -> list[tuple[Colour, str]]:
        """What print must list under the board, each line with a spot of colour."""
        return []

    @abstractmethod
    def board_text(self, solution: Solution) -> list[str]: ...

    @abstractmethod
    def shapes(self, answer: Answer, inks: Inks) -> Iterable[Shape]:
        """Drawn over the puzzle. What is printed, or rightly entered, is left as it is."""
