"""Digits: how the picture writes them, and which marks are only a player's notes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.spelling import symbols_from
from gridsight_vision.arrays import median, quantile
from gridsight_vision.networks import DOT, EMPTY, SHADED, Glyph
from gridsight_vision.observation import Observation
from gridsight_vision.readers.authors import authorships
from gridsight_vision.readers.contents import NOTHING, Meaning, read_contents, with_contents
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Choice, Reading, ranked, weighed

_IS_A_NOTE = 0.98
"""The probability that a small or raised mark is one."""
_TYPICAL = 0.6
"""The quantile of the numbers that gives their height and their foot. Notes lie below it."""
_SMALL = 0.55
"""Of a number's height: a lone note in mid-cell is just like a clue but for this. A small letter has 0.7."""
_SHORT = 0.8
"""Of a number's height, for what is no number of the puzzle's, and for a small letter."""
_RAISED = 0.11
"""Pitches above the line that the numbers stand on. Notes are written along a cell's top."""
_NO_NOTE = 0.0005
"""The network gives an empty cell more probability than this even where it misreads a note as a number."""
_PLAIN = 0.95
"""Print that is this sure is no note, though blur may have taken its thin foot."""
_LEAST_HEIGHT = 0.42
"""What is taken for a number's height where there need be no givens, and all may be notes."""
_USUAL_HEIGHT, _USUAL_FOOT = 0.5, 0.72
"""Where there is no number to go by."""
_TWINS = [tuple(pair) for pair in ("0d", "0o", "o0", "1l", "1i", "i1", "li", "l1", "8b")]
"""In a puzzle that does not use the first of a pair, it may be the second."""
_STRAY_LETTERS = 2
"""So many letters may be smudges, or a caption's references."""
_SHORT_LETTERS, _LOWER_CASE = "acemno", 0.88
"""In lower case, these have less than this share of the other symbols' height."""
_HUMILITY = 0.6
"""This power evens out the probabilities of handwriting."""
_ANY_SCRAWL = 0.003
"""The least probability of each number, for one that is written by hand."""


def read_digits(subject: Subject, reading: Reading) -> Iterator[Reading]:
    observation, rulebook = subject.observation.only(subject.cells), subject.rulebook
    usual = tuple(map(rulebook.written, numbers(reading.puzzle)))
    if (symbols := _symbols(observation.glyphs, usual)) != usual:
        reading = replace(
            reading, puzzle=replace(reading.puzzle, symbols=_in_their_case(observation, symbols))
        )
    meanings = {text: Meaning("clue", number) for number, text in enumerate(symbols, 1)}
    if not "".join(symbols).isdigit():
        meanings = {text: meanings[twin] for text, twin in _TWINS if twin in meanings} | meanings
    meanings |= dict.fromkeys((EMPTY, DOT, SHADED), NOTHING)
    # With no marks on its sides or in its corners, a puzzle has nothing to go by but its givens.
    needs_clues = all(kind.form == "cell" for kind in rulebook.kinds)
    glyphs = [
        _with_room_for_error(glyph, symbols) for glyph in _without_notes(observation, symbols, needs_clues)
    ]
    contents = read_contents(glyphs, meanings)
    written = [cell for cell, choice in enumerate(contents.choices) if choice[0].mark.value is not None]
    for shares, odds, doubt in authorships(observation, written, needs_clues):
        choices = (_shared(choice, shares.get(cell, 0.0)) for cell, choice in enumerate(contents.choices))
        yield weighed(with_contents(reading, replace(contents, choices=tuple(choices))), odds, doubt)


def _symbols(glyphs: Sequence[Glyph], usual: tuple[str, ...]) -> tuple[str, ...]:
    """The way of writing the numbers that explains most of the glyphs: 1 to 16, 1 to g, a to p or 0 to f."""
    digits = len(usual)
    ways = [
        usual,
        tuple(map(str, range(1, digits + 1))),
        symbols_from("1", digits),
        symbols_from("a", digits),
    ]
    if digits == 16:
        ways.append(symbols_from("0", digits))
    counts = {way: sum(glyph.text in way for glyph in glyphs) for way in ways if len(way) == digits}
    counts[usual] += _STRAY_LETTERS * (digits < 10)
    return max(counts, key=counts.__getitem__)


def _in_their_case(observation: Observation, symbols: tuple[str, ...]) -> tuple[str, ...]:
    """The network reads either case alike, but a small a, c or e is shorter than the rest."""
    heights: dict[bool, list[float]] = {True: [], False: []}
    for cell, ink in observation.inks.items():
        if (text := observation.glyphs[cell].text) in symbols:
            heights[text in _SHORT_LETTERS].append(ink.height)
    is_small = all(heights.values()) and median(heights[True]) < _LOWER_CASE * median(heights[False])
    return symbols if is_small else tuple(map(str.upper, symbols))


def _without_notes(observation: Observation, symbols: tuple[str, ...], needs_clues: bool) -> list[Glyph]:
    """What is small or high in its cell is taken for nothing, though the solver may yet ask for it back."""
    glyphs, inks = list(observation.glyphs), observation.inks
    plain = [ink for cell, ink in inks.items() if glyphs[cell].text in symbols]
    height = float(quantile([ink.height for ink in plain] or [_USUAL_HEIGHT], _TYPICAL))
    height = height if needs_clues else max(height, _LEAST_HEIGHT)
    foot = quantile([ink.foot for ink in plain] or [_USUAL_FOOT], _TYPICAL)
    for cell, ink in inks.items():
        text = glyphs[cell].text
        if text in symbols and _is_written_in(glyphs[cell]):
            continue
        is_several = text not in symbols and len(text) > 1
        is_small = ink.height < height * (_SHORT if is_several else _SMALL) and not text.isalpha()
        is_plain = text in symbols and glyphs[cell].probability * (1 - glyphs[cell].handwritten) > _PLAIN
        if is_small or (ink.foot < foot - _RAISED and ink.height < _SHORT * height and not is_plain):
            glyphs[cell] = replace(glyphs[cell], candidates=((EMPTY, _IS_A_NOTE), (text, 1 - _IS_A_NOTE)))
    return glyphs


def _is_written_in(glyph: Glyph) -> bool:
    """A hand strays in size and height, so the network's view of it counts for more than the measures."""
    return glyph.handwritten > 0.5 and dict(glyph.candidates).get(EMPTY, 0) < _NO_NOTE


def _with_room_for_error(glyph: Glyph, symbols: tuple[str, ...]) -> Glyph:
    """The network has seen few hands, so it is too sure of handwriting."""
    if glyph.handwritten < 0.5 or glyph.text == EMPTY:
        return glyph
    odds = dict.fromkeys(symbols, _ANY_SCRAWL)
    odds |= {text: max(probability**_HUMILITY, odds.get(text, 0)) for text, probability in glyph.candidates}
    ranking = sorted(odds.items(), key=lambda item: -item[1])
    return replace(glyph, candidates=tuple((text, p / sum(odds.values())) for text, p in ranking))


def _shared(choice: Choice, share: float) -> Choice:
    """The choice, given that a number in this cell is the player's with probability `share`."""
    if not share:
        return choice
    as_clues = [(mark, probability * (1 - share)) for mark, probability in choice]
    as_entries = [
        (mark if mark.value is None else mark._replace(kind="entry"), p * share) for mark, p in choice
    ]
    return ranked(as_clues + as_entries)
