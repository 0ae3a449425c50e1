"""A player's lines between cells' centres, and a doubt for any other mark in a cell with no clue."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.line import CROSS, DOUBLE, LINE, spanned
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, marks_of
from gridsight_vision.arrays import Mask, median
from gridsight_vision.detectors.links import bridge_counts, line_odds
from gridsight_vision.networks import FIGURES, OTHER, SHADED
from gridsight_vision.observation import Observation
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.lines import with_lines
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading, ranked, with_choices

_MISCOUNTED = 0.005
"""The odds that a bridge which was seen is something else."""
_PLAIN_FIGURE = 0.8
"""The probability from which a cell is held to have a shape in it."""
_OTHER_FILL = 100
"""Levels. An app's backdrop or a highlight changes a cell by less, and a block by more."""
_FADING = 50
"""Levels. A deep shadow fades by smaller steps than this, from cell to cell, somewhere along its edge."""
_STRAY, _MOST_STRAYS = 0.4, 6
"""The odds of each cell with a mark that no line explains, and how many such cells are counted."""


def read_links(subject: Subject, reading: Reading) -> Iterator[Reading]:
    if not is_worth_reading(subject, reading):
        yield reading
        return
    yield _with_strays(subject, with_lines(subject, reading, line_odds(subject.observation)))


def read_bridges(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Single strokes that cross each other are guide lines, and so are all the rest."""
    if not is_worth_reading(subject, reading):
        yield reading
        return
    pairs = subject.rulebook.edges(reading.puzzle)
    counts = dict(zip(pairs, bridge_counts(subject.observation, pairs), strict=True))
    passed = Counter(cell for pair in pairs if counts[pair] for cell in spanned(reading.puzzle.board, pair))
    bridges = (DOUBLE,) if sum(count > 1 for count in passed.values()) > 1 else (LINE, DOUBLE)
    choices = (
        ranked([(Mark("line", Place(pair), count), 1), (Mark("line", Place(pair), None), _MISCOUNTED)])
        for pair, count in counts.items()
        if count in bridges
    )
    yield _with_strays(subject, with_choices(reading, choices))


def _with_strays(subject: Subject, reading: Reading) -> Reading:
    observation, puzzle = subject.observation, reading.puzzle
    drawn = [mark.place.cells for mark in marks_of(puzzle, "line") if mark.value != CROSS]
    explained = {cell for a, b in drawn for cell in (a, b, *spanned(puzzle.board, (a, b)))}
    bare = [cell for cell, clue in enumerate(puzzle.clues) if clue is None and cell not in explained]
    if not bare:
        return reading
    is_stray = _are_filled(observation, bare)
    is_stray |= (
        observation.shapes.figures[bare, FIGURES.index("none")] < 1 - _PLAIN_FIGURE
    ) & ~observation.is_faint[bare]
    glyphs = (observation.glyphs[cell] for cell in bare)
    is_stray |= [(g.text.isalnum() or g.text in (OTHER, SHADED)) and g.probability > 0.5 for g in glyphs]
    strays = np.compress(is_stray, bare).tolist()
    message = f"{subject.rulebook.title} does not explain the marks at {{}}. It may be another game."
    return doubted_at(reading, strays, message, _STRAY ** min(len(strays), _MOST_STRAYS))


def _are_filled(observation: Observation, bare: list[int]) -> Mask:
    """Whether each stands out from the rest, with no way back to them by small steps."""
    fills, board = observation.discs.fills.astype(int), observation.grid.board
    is_other = np.abs(fills - median(fills[bare], axis=0)).max(axis=1) > _OTHER_FILL
    if not is_other[bare].any():
        return np.asarray(is_other[bare])
    gradual = ((a, b) for a, b in board.edges if np.abs(fills[a] - fills[b]).max() < _FADING)
    patches = Board.graph(len(board), gradual).clusters(range(len(board)))
    return np.isin(bare, [cell for patch in patches if is_other[list(patch)].all() for cell in patch])
