"""The counts of open cells, and the flags on covered ones."""

from collections.abc import Iterator
from dataclasses import replace

from gridsight_puzzles.marks.token import MINE
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import touching
from gridsight_puzzles.puzzle import edited, in_cell
from gridsight_vision.completeness.symptoms import CHECK, open_ends
from gridsight_vision.detectors.tiles import Tiles, tiles_of
from gridsight_vision.networks import BLANK, EMPTY
from gridsight_vision.observation import Observation
from gridsight_vision.readers.contents import NOTHING, Meaning, read_contents, with_contents
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading, doubted, weighed

_PRIORS = (0.1, 1, 1, 1, 1, 0.5, 0.2, 0.05, 0.02)
"""Of each count. A 0 is seldom shown, and a high number is rare."""
_TINTED_CLUES = 0.005
"""The odds that a board is this game, when it shows only numbers on a tint."""


def read_tiles(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, kind = subject.observation, subject.rulebook.kinds_on(reading.puzzle)["clue"]
    tiles = tiles_of(observation) or _on_paper(observation)
    meanings = {str(n): Meaning("clue", n, prior) for n, prior in enumerate(_PRIORS) if kind.allows(n)}
    glyphs = [tiles.glyphs.get(cell, BLANK) for cell in subject.cells]
    reading = with_contents(reading, read_contents(glyphs, meanings | {EMPTY: NOTHING}))
    marks = [
        *(in_cell("clue", cell, 0) for cell in tiles.blank),
        *(in_cell("entry", cell, MINE) for cell in tiles.flags),
    ]
    reading = replace(reading, puzzle=edited(reading.puzzle, marks))
    reading = doubted_at(
        reading, sorted(tiles.odd), "It is not clear what is open and what is covered at {}."
    )
    if subject.is_named or is_worth_reading(subject, reading):
        reading = doubted(reading, _outline_doubts(observation, tiles))
    if tiles.blank or tiles.flags or tiles.is_coloured or _is_dense(tiles, observation):
        yield reading
    else:
        yield weighed(reading, _TINTED_CLUES, "Only numbers are seen, so this may be another game.")


def _on_paper(observation: Observation) -> Tiles:
    """In a book, every cell with no number counts as covered."""
    glyphs = {cell: glyph for cell, glyph in enumerate(observation.glyphs) if glyph.text.isdigit()}
    return Tiles(glyphs, set(), set(), set(), is_coloured=False)


def _is_dense(tiles: Tiles, observation: Observation) -> bool:
    """Whether some 0 has only open cells round it, as where a game has opened them by itself."""
    near = touching(observation.grid.board)
    return any(
        glyph.text == "0" and tiles.glyphs.keys() >= set(near[cell]) for cell, glyph in tiles.glyphs.items()
    )


def _outline_doubts(observation: Observation, tiles: Tiles) -> Iterator[Doubt]:
    """A number at the edge of what was found may count mines that are out of sight."""
    board = observation.grid.board
    if board.tiling == "square" and not board.is_rectangle:
        yield Doubt((), f"The board is not a full rectangle: {CHECK}")
    elif tiles.goes_on or any(
        near in tiles.glyphs for end in open_ends(observation) for near in (end, *board.neighbours[end])
    ):
        yield Doubt((), f"The board may run on beyond what was read: {CHECK}")
