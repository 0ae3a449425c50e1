"""Reads a grid as each genre from its declaration, and scores them all on one scale.

A reading's probability is the product of three things: the odds that each of its readers gave, how
plausible its clues are to its genre, and a charge for the ink that the genre lacks or leaves unexplained.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gridsight_puzzles.blanks import with_stand_ins
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.colour import CellColour
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.marks.region import Region
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import some_of
from gridsight_vision.observation import Observation
from gridsight_vision.readers import boxes, colours, counts, digits, dots, outline, regions
from gridsight_vision.readers.subject import Reader, Subject
from gridsight_vision.reading import NEGLIGIBLE, Reading, doubted, weighed
from gridsight_vision.residue import Finding, findings_of

_KIND_READERS: Mapping[type[Kind], Reader] = {
    Region: regions.read_regions,
    CellColour: colours.read_colours,
    Digit: digits.read_digits,
    Count: counts.read_counts,
    SideDot: dots.read_dots,
}
"""Those that most often find nothing come first, to spare the rest. An entry is read with its clue."""
_RULE_READERS: Mapping[str, Reader] = {"box": boxes.read_boxes, "all_dots": dots.with_and_without_all_dots}

_STRAY = 0.3
"""The odds that a mark which is plainly there is only a speck."""
_MOST_STRAYS = 5
"""Beyond this many, a genre without such marks is still tried, but last: specks come in crowds."""
_NAMES_SHOWN = 4
_UNLIKELIEST = 1e-30


def readings_of(observation: Observation, rulebooks: Iterable[Rulebook], is_named: bool) -> list[Reading]:
    """The plausible readings, best first. Of a genre that the user has named, all the possible ones."""
    findings, least = findings_of(observation), -1.0 if is_named else NEGLIGIBLE
    readings = [
        replace(reading, probability=max(reading.probability, _UNLIKELIEST))
        for rulebook in rulebooks
        if observation.grid.board.tiling in rulebook.tilings
        for reading in _scored(observation, rulebook, findings, least)
    ]
    return sorted(readings, key=lambda reading: -reading.probability)


def _scored(
    observation: Observation, rulebook: Rulebook, findings: Mapping[str, Finding], least: float
) -> Iterator[Reading]:
    explained = {*rulebook.needs, *(kind.name for kind in rulebook.kinds)}
    residue = [finding for name, finding in findings.items() if name not in explained]
    fit = 1.0
    for name in rulebook.needs:
        fit *= 1 - _odds_of_specks(findings[name]) if name in findings else 0
    for finding in residue:
        fit *= _odds_of_specks(finding)
    for cells, odds in outline.boards(observation, rulebook) if fit > least else ():
        subject = Subject(observation, rulebook, cells)
        for reading in _read(subject, fit * odds):
            reading = weighed(reading, rulebook.plausibility(reading.puzzle))
            if reading.probability > least:
                doubts = (*_unexplained(subject, reading.puzzle.board, residue), *observation.doubts)
                yield doubted(reading, (*outline.doubts(subject), *doubts))


def _odds_of_specks(finding: Finding) -> float:
    return _STRAY ** min(len(finding.places), _MOST_STRAYS)


def partial_reading(observation: Observation, rulebook: Rulebook) -> Reading | None:
    """For a genre that the user insists on: what can be read of it, with stand-ins for the rest."""
    if observation.grid.board.tiling not in rulebook.tilings:
        return None
    subject = Subject(observation, rulebook, list(range(len(observation.grid.board))))
    doubt = f"Not all the marks of {rulebook.title} were seen. Put in those that are missing."
    for reading in _read(subject, 1.0, insists=True):
        filled = replace(reading, puzzle=with_stand_ins(rulebook, reading.puzzle), probability=1.0)
        return doubted(filled, [Doubt((), doubt)])
    return None


def _read(subject: Subject, probability: float, insists: bool = False) -> list[Reading]:
    rulebook, grid = subject.rulebook, subject.observation.grid
    grid = grid if len(subject.cells) == len(grid.board) else grid.only(subject.cells)
    blank = Puzzle(rulebook.name, grid.board, (None,) * len(grid.board))
    try:
        readings = [Reading(replace(blank, rules=rulebook.full_rules(blank)), grid, probability)]
    except BadInputError:  # it cannot be played on this board
        return []
    readers = [
        read for base, read in _KIND_READERS.items() if any(issubclass(k, base) for k in rulebook.kinds)
    ]
    readers += [_RULE_READERS[setting] for setting in rulebook.settings if setting in _RULE_READERS]
    for read in readers:
        found = [further for reading in readings for further in read(subject, reading)]
        readings = readings if insists and not found else found
    return readings


def _unexplained(subject: Subject, board: Board, residue: Iterable[Finding]) -> Iterator[Doubt]:
    numbers = {old: new for new, old in enumerate(subject.cells)}
    for finding in residue:
        on_board = (place for place in finding.places if numbers.keys() >= set(place.cells))
        places = [place._replace(cells=tuple(map(numbers.__getitem__, place.cells))) for place in on_board]
        if len(places) >= finding.fewest:
            where = some_of([place_name(board, place) for place in places], _NAMES_SHOWN)
            message = (
                f"{subject.rulebook.title} does not explain the {finding.noun} at {where}."
                " It may be a variant or another game, and then this is not its answer."
            )
            yield Doubt(tuple(sorted({cell for place in places for cell in place.cells})), message)
