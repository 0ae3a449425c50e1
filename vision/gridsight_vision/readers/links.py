"""A player's lines between cells' centres, and a doubt for any other mark in a cell with no clue."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from gridsight_puzzles.marks.line import CROSS, LINE
from gridsight_puzzles.marks.link import DOUBLE, spanned
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import Place
from gridsight_puzzles.puzzle import Mark, marks_of
from gridsight_puzzles.wording import MOST_NAMED, some_of
from gridsight_vision.detectors.links import bridge_counts, line_odds
from gridsight_vision.networks import FIGURES, OTHER, SHADED
from gridsight_vision.readers.subject import Subject, is_worth_reading
from gridsight_vision.reading import Reading, doubted, ranked, weighed, with_choices

_MISCOUNTED = 0.005
"""The odds that a bridge which was seen is something else."""
_PLAIN = 0.8
_OTHER_FILL = 100
"""Levels. An app's backdrop, a highlight or a shadow changes a cell by less, and a block by more."""
_STRAY, _MOST_STRAYS = 0.4, 6


def read_links(subject: Subject, reading: Reading) -> Iterator[Reading]:
    if not is_worth_reading(subject, reading):
        yield reading
        return
    observation = subject.observation
    lines, crosses = line_odds(observation), observation.signs("cross")[:, 0]
    odds = np.column_stack([(1 - lines) * (1 - crosses), lines, (1 - lines) * crosses]).tolist()
    choices = (
        ranked(zip((Mark("line", place, value) for value in (None, LINE, CROSS)), row, strict=True))
        for place, row in zip(observation.sides, odds, strict=True)
        if place.side is None
    )
    yield _with_strays(subject, with_choices(reading, choices))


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
    fills = observation.discs.fills[bare].astype(int)
    is_stray = np.abs(fills - np.median(fills, axis=0)).max(axis=1) > _OTHER_FILL
    is_stray |= (
        observation.shapes.figures[bare, FIGURES.index("none")] < 1 - _PLAIN
    ) & ~observation.is_faint[bare]
    glyphs = (observation.glyphs[cell] for cell in bare)
    is_stray |= [(g.text.isalnum() or g.text in (OTHER, SHADED)) and g.probability > 0.5 for g in glyphs]
    if not (strays := tuple(np.compress(is_stray, bare).tolist())):
        return reading
    where = some_of([puzzle.board.names[cell] for cell in strays], MOST_NAMED)
    message = f"{subject.rulebook.title} does not explain the marks at {where}. It may be another game."
    return doubted(weighed(reading, _STRAY ** min(len(strays), _MOST_STRAYS)), [Doubt(strays, message)])
