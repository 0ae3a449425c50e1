"""Picks out which of a page's phrases is each puzzle's title."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gridsight_vision.arrays import Floats, Pixels
from gridsight_vision.grid import Grid
from gridsight_vision.titles.words import Box, Phrase, phrases_of, recognised_words

_MOST_WORDS, _MOST_CHARACTERS = 8, 70
"""A longer phrase is prose, such as the rules."""
_LINE_GAP, _STACK_GAP = 1.0, 2.0
"""In letter heights: the widest gap within a paragraph, and between a title and its subtitle."""
_LARGER = 1.3
"""Lines of one type differ in height by less than this, with their ascenders and descenders."""
_REACH = 0.5
"""How far a title may stand from its board, or from the rules above that, in the board's heights."""
_NAME = re.compile(r"[^\W\d_]{3}|(?:\bno\b|\bnr\b|#)\W*\d|\d\.\d|^\d+\.$|[\u3040-\u9fff]", re.IGNORECASE)
"""A title has a word or a serial number in it, which a row of outside clues has not."""
_NOT_A_NAME = re.compile(r"©|copyright|www\.|https?:|\d:\d\d|\d/\d+$|:$|^\W*\d+ ?%", re.IGNORECASE)
"""Credits, and the clocks, counters and batteries of a screen."""


class Headings(NamedTuple):
    title: str
    """Empty if the puzzle has none."""
    above: tuple[str, ...]
    """All the headings higher on the page, nearest first. One may stand for several puzzles."""


def headings_of(
    picture: Pixels, grids: Sequence[Grid], typed: Sequence[tuple[str, Floats]], may_recognise: bool
) -> list[Headings]:
    """One for each grid. `typed` is a PDF's own words with their corners; without any, Tesseract is asked."""
    turn = _levelling(grids[0])
    boards = [Box.around(grid.polygons @ turn) for grid in grids]
    words = [Phrase(text, Box.around(corners @ turn)) for text, corners in typed]
    words = [word for word in words if not any(_is_within(word.box, board) for board in boards)]
    found = _headings(phrases_of(words), boards)
    # A scan's only text may be a page number or a watermark.
    if may_recognise and not any(each.title for each in found):
        words = recognised_words(picture, turn, [grid.polygons for grid in grids])
        found = _headings(phrases_of(words), boards) if words else found
    return found


def _levelling(grid: Grid) -> Floats:
    """`point @ turn` makes the grid's rows level, and so the lines of text too."""
    x, y = grid.frames[:, 0].mean(axis=0)
    return np.asarray(np.array([[x, -y], [y, x]]) / np.hypot(x, y))


def _is_within(box: Box, board: Box) -> bool:
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    return board.left < x < board.right and board.top < y < board.bottom


def _headings(phrases: list[Phrase], boards: list[Box]) -> list[Headings]:
    prose: list[Box] = []
    names: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.box.bottom):
        text, box = phrase
        is_long = len(text.split()) > _MOST_WORDS or len(text) > _MOST_CHARACTERS
        if is_long or any(_continues(box, line) for line in prose):
            prose.append(box)
        elif _NAME.search(text) and not (_NOT_A_NAME.search(text) or _is_of_a_sentence(text)):
            names.insert(0, phrase)
    found = []
    for board in boards:
        others = [other for other in boards if other is not board]
        title = _above(board, names, prose, others) or _beside(board, names, others)
        above = tuple(text for text, box in names if box.top < board.top)
        found.append(Headings(title.text if title else "", above))
    return found


def _is_of_a_sentence(text: str) -> bool:
    is_ended = text.endswith(".") and len(text.split()) > 3
    return is_ended or (text[0].islower() and not any(map(str.isdigit, text)))


def _continues(box: Box, line: Box) -> bool:
    """Whether it is the next line of a paragraph."""
    is_next = line.top < box.top < line.bottom + _LINE_GAP * line.height
    return is_next and box.shares_columns(line) and box.height < _LARGER * line.height


def _above(board: Box, names: list[Phrase], prose: list[Box], others: list[Box]) -> Phrase | None:
    """`names` come lowest first. Rules between a board and its title count as part of the board."""
    ceiling = max(
        (o.bottom for o in others if o.shares_columns(board) and o.bottom < board.top), default=-np.inf
    )
    reach, block = _REACH * board.height, board
    over = [name for name in names if ceiling < name.box.top < board.top]
    for line in sorted(prose, key=lambda line: -line.bottom):
        is_named = any(line.top < name.box.top and name.box.shares_columns(block) for name in over)
        if not is_named and line.shares_columns(block) and max(ceiling, block.top - reach) < line.bottom:
            block = block.joined(line) if line.top < block.top else block
    over = [name for name in over if name.box.shares_columns(block) and name.box.top < block.top]
    if not over or (gap := block.top - over[0].box.bottom) > reach or over[0].box.top - ceiling < gap / 2:
        return None  # the nearest is too far away, or is the caption of the board above
    title = min((name for name in over if name.box.shares_rows(over[0].box)), key=lambda name: name.box.left)
    for name in over:
        is_stacked = 0 < title.box.top - name.box.bottom < _STACK_GAP * title.box.height
        if (
            is_stacked
            and name.box.height > _LARGER * title.box.height
            and _heads_one(name.box, board, others)
        ):
            title = name
    return title


def _heads_one(heading: Box, board: Box, others: list[Box]) -> bool:
    return not any(other.shares_rows(board) for other in others) and heading.shares_columns(board)


def _beside(board: Box, names: list[Phrase], others: list[Box]) -> Phrase | None:
    """A caption just under the board, or else one to its left."""
    for name in reversed(names):
        if name.box.shares_columns(board) and 0 < name.box.top - board.bottom < _STACK_GAP * name.box.height:
            gaps = [other.top - name.box.bottom for other in others if other.shares_columns(name.box)]
            if not any(0 < gap < name.box.top - board.bottom for gap in gaps):
                return name
    for name in reversed(names):
        is_free = not any(other.shares_columns(name.box) and other.shares_rows(board) for other in others)
        if (
            is_free
            and name.box.shares_rows(board)
            and 0 < board.left - name.box.right < _REACH * board.height
        ):
            return name
    return None
