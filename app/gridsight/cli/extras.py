"""The further files that `solve` writes on request: the steps of moves, the region graph, and the formula."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from gridsight.cli.pictures import FORMATS
from gridsight.cli.writing import names_a_file
from gridsight.register import genre_named
from gridsight.results.result import Result
from gridsight_puzzles.answers.moves import Moves
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook


@dataclass(frozen=True)
class Extras:
    steps: bool = False
    graph: Path | None = None
    dimacs: Path | None = None

    def __post_init__(self) -> None:
        if self.graph and not names_a_file(self.graph, FORMATS):
            raise BadInputError(f"--graph takes a picture's name, such as graph.png, not {self.graph}")

    def files(
        self, result: Result, beside: Callable[[str], Path], chosen: Callable[[Path], Path]
    ) -> Iterator[tuple[Path, bytes]]:
        """`beside` names a file after the input, and `chosen` makes sure of a name that the user gave."""
        if not (puzzle := result.puzzle) or not puzzle.genre:
            return
        genre = genre_named(puzzle.genre)
        if self.dimacs:
            yield chosen(self.dimacs), genre.solver.dimacs(genre.rulebook, puzzle).encode()
        if self.graph and genre.rulebook.style is Moves:
            yield chosen(self.graph), _region_graph(result, genre.rulebook, puzzle, self.graph)
        if self.steps and genre.rulebook.style is Moves and result.solution:
            for ending, data in _steps(result, puzzle, result.solution).items():
                yield beside(ending), data


def _region_graph(result: Result, rulebook: Rulebook, puzzle: Puzzle, path: Path) -> bytes:
    from gridsight.results.annotating import backdrop
    from gridsight_vision.drawing.moves.region_graph import draw_region_graph
    from gridsight_vision.files.saving import encode

    image = draw_region_graph(rulebook, puzzle, *(backdrop(result) if result.centres else ()))
    return encode(image, FORMATS[path.suffix.lower()])


def _steps(result: Result, puzzle: Puzzle, solution: Solution) -> dict[str, bytes]:
    from gridsight.results.annotating import backdrop
    from gridsight_vision.drawing.moves.steps import step_frames, steps_gif, steps_sheet
    from gridsight_vision.files.saving import encode

    frames = step_frames(*backdrop(result), puzzle, solution.moves)
    return {
        ".steps.png": encode(steps_sheet(frames, puzzle, solution.moves)),
        ".steps.gif": steps_gif(frames),
    }
