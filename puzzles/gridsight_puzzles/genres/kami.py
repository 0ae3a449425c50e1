"""KAMI: recolour regions until one colour is left."""

from collections.abc import Iterable, Iterator

from gridsight_puzzles import geometry
from gridsight_puzzles.answers.moves import Moves, play
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.colour import PALEST, CellColour, colour_rgb, colours, with_empty_space
from gridsight_puzzles.marks.move_limit import COUNTER_RADIUS, NO_LIMIT, MoveLimit, counter_centre
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import side_places
from gridsight_puzzles.puzzle import Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.scene.shapes import INK, PAPER, THICK, THIN, Colour, Disc, Label, Path, Shape

_CHALK: Colour = (190, 190, 190)
_DARK = 300
"""Between two colours whose channels add up to less, a black line would be lost."""


class Kami(Rulebook):
    name = "kami"
    title = "KAMI"
    tilings = ("triangle", "square", "hex", "graph")
    kinds = (CellColour, MoveLimit)
    style = Moves
    settings = ("move_limit",)
    allows_holes = True
    usual_size = (29, 10)

    def full_rules(self, puzzle: Puzzle) -> Rules:
        limit = puzzle.rules.move_limit
        if limit is not None and not (isinstance(limit, int) and limit >= 0):
            raise BadInputError(f"'move_limit' must be a whole number from 0, not {limit!r}")
        return puzzle.rules

    def ruling(self, puzzle: Puzzle) -> Iterable[Shape]:
        frame, limit = with_empty_space(puzzle.board), puzzle.rules.move_limit
        painted = dict(zip(puzzle.board.cells, colours(puzzle), strict=True))
        fills = [_printed(colour_rgb(puzzle, painted[at])) if at in painted else PAPER for at in frame.cells]
        yield from map(Path, geometry.outlines(frame), fills)
        for place, seen in side_places(frame):
            is_inner = place.side is None
            is_dark = is_inner and max(sum(fills[cell]) for cell in place.cells) < _DARK
            ends = geometry.side_ends(frame, *seen)
            yield Path(ends, stroke=_CHALK if is_dark else INK, size=THIN if is_inner else THICK)
        yield Disc(counter := counter_centre(frame), COUNTER_RADIUS, INK)
        yield Label(counter, NO_LIMIT if limit is None else str(limit), 0.27, PAPER, room=0.42)

    def legend(self, puzzle: Puzzle) -> Iterable[str]:
        if (limit := puzzle.rules.move_limit) is not None:
            yield f"Make it one colour in {limit} move{'s' * (limit != 1)}."
        if len(with_empty_space(puzzle.board)) > len(puzzle.board):
            yield "White is empty space."

    def oddity(self, puzzle: Puzzle, solution: Solution) -> str | None:
        """The games' limits are close to the shortest solutions: none is beaten by much."""
        limit, used = puzzle.rules.move_limit, len(solution.moves)
        if limit is not None and limit - used > max(1, limit / 4):
            return f"The counter allows {limit} moves, yet {used} win: it or the board may be misread."
        return None

    def broken_rules(self, puzzle: Puzzle, solution: Solution) -> Iterator[str]:
        limit = puzzle.rules.move_limit
        if len(set(play(puzzle, solution.moves)[-1])) > 1:
            yield "more than one colour is left"
        if limit is not None and len(solution.moves) > limit:
            yield f"it takes more than {limit} moves"


def _printed(colour: Colour) -> Colour:
    red, green, blue = (level - max(min(colour) - PALEST, 0) for level in colour)
    return red, green, blue
