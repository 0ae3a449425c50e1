"""Reads a grid as each genre from its declaration, and scores them all on one scale.

A reading's probability is the product of three things: the odds that each of its readers gave, how
plausible its clues are to its genre, and a charge for the ink that the genre lacks or leaves unexplained.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gridsight_puzzles.blanks import with_stand_ins
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.binary import BinaryEntry, Likeness
from gridsight_puzzles.marks.blackout import Numeral
from gridsight_puzzles.marks.block import Block
from gridsight_puzzles.marks.cage import Cage
from gridsight_puzzles.marks.colour import CellColour
from gridsight_puzzles.marks.count import Count
from gridsight_puzzles.marks.cover import Opened
from gridsight_puzzles.marks.digit import Digit
from gridsight_puzzles.marks.disc import NumberedDisc, PathEnd, Pearl
from gridsight_puzzles.marks.dot import SideDot
from gridsight_puzzles.marks.kind import Sight
from gridsight_puzzles.marks.line import Line
from gridsight_puzzles.marks.link import Bridge, Link
from gridsight_puzzles.marks.outside import Outside
from gridsight_puzzles.marks.region import Region
from gridsight_puzzles.marks.run_sum import RunSum
from gridsight_puzzles.marks.runs import Runs
from gridsight_puzzles.marks.sign import Sign
from gridsight_puzzles.marks.star import Star
from gridsight_puzzles.marks.token import Piece
from gridsight_puzzles.marks.tree import LineTotal, Tree
from gridsight_puzzles.marks.wall import Wall
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import some_of
from gridsight_vision.detectors.margins import within_its_clues
from gridsight_vision.detectors.stacks import within_its_stacks
from gridsight_vision.observation import Observation
from gridsight_vision.readers import (
    binary,
    blocks,
    boxes,
    cages,
    colours,
    counts,
    digits,
    dots,
    likeness,
    lines,
    links,
    numbered_discs,
    numerals,
    outline,
    outside,
    path_ends,
    pearls,
    regions,
    signs,
    stacks,
    sums,
    tiles,
    tokens,
    trees,
    walls,
)
from gridsight_vision.readers.subject import Reader, Subject
from gridsight_vision.reading import NEGLIGIBLE, Reading, doubted, weighed
from gridsight_vision.residue import Finding, findings_of

_KIND_READERS: Mapping[type, Reader] = {
    Region: regions.read_regions,
    Cage: cages.read_cages,
    RunSum: sums.read_sums,
    Runs: stacks.read_stacks,
    Outside: outside.read_outside,
    CellColour: colours.read_colours,
    Digit: digits.read_digits,
    Numeral: numerals.read_numerals,
    Count: counts.read_counts,
    NumberedDisc: numbered_discs.read_numbered_discs,
    PathEnd: path_ends.read_path_ends,
    Pearl: pearls.read_pearls,
    Wall: walls.read_walls,
    Opened: tiles.read_tiles,
    SideDot: dots.read_dots,
    Sign: signs.read_signs,
    Line: lines.read_lines,
    Link: links.read_links,
    Bridge: links.read_bridges,
    BinaryEntry: binary.read_binary,
    Likeness: likeness.read_likeness,
    Block: blocks.read_blocks,
    Tree: trees.read_trees,
    LineTotal: trees.read_totals,
    Star: tokens.read_stars,
    Piece: tokens.read_tokens,
}
"""Those that most often find nothing come first, to spare the rest. An entry is read with its clue."""
_RULE_READERS: Mapping[str, Reader] = {"box": boxes.read_boxes, "all_dots": dots.with_and_without_all_dots}

_STRAY = 0.3
"""The odds that a mark which is plainly there is only a speck."""
_MOST_STRAYS = 5
"""Beyond this many, a genre without such marks is still tried, but last: specks come in crowds."""
_HARMLESS = 0.5
"""The odds of a speck or two, a decoration or a player's notes that look like another genre's clues."""
_FEW_CLUES = 0.05
"""The odds that what could be a speck or two is all that a puzzle has of a kind of clue."""
_LEAST_CELLS, _GIVENS = 81, (0.15, 0.7)
"""A grid this large, with numbers in such a share of its cells, is taken for a puzzle."""
_UNDRAWN: Mapping[Sight, float] = {"vertex": 0.01, "stack": 0.2}
"""The odds that a genre is drawn without an ink that it needs, where that is done at all."""
_NAMES_SHOWN = 4
_UNLIKELIEST = 1e-30


def readings_of(observation: Observation, rulebooks: Iterable[Rulebook], is_named: bool) -> list[Reading]:
    """The plausible readings, best first. Of a genre that the user has named, all the possible ones."""
    findings, least = findings_of(observation), -1.0 if is_named else NEGLIGIBLE
    rulebooks = [rulebook for rulebook in rulebooks if observation.grid.board.tiling in rulebook.tilings]
    readings = [
        replace(reading, probability=max(reading.probability, _UNLIKELIEST))
        for rulebook in rulebooks
        for reading in _scored(observation, rulebook, findings, least)
    ]
    if "box" not in findings and (inner := within_its_clues(observation)):
        readings += readings_of(
            inner, (each for each in rulebooks if "outside number" in each.needs), is_named
        )
    if inner := within_its_stacks(observation):
        readings += readings_of(inner, (each for each in rulebooks if "stack" in each.needs), is_named)
    return sorted(readings, key=lambda reading: -reading.probability)


def _scored(
    observation: Observation, rulebook: Rulebook, findings: Mapping[Sight, Finding], least: float
) -> Iterator[Reading]:
    # A setting explains the ink of its name, as "box" does.
    explained = {
        *rulebook.needs,
        *rulebook.settings,
        *(sight for kind in rulebook.kinds for sight in kind.sights),
    }
    spills = {sight for kind in rulebook.kinds for sight in kind.spills} - explained
    residue = [finding for sight, finding in findings.items() if sight not in explained | spills]
    fit = 1.0
    for sight in rulebook.needs:
        fit *= _odds_of_clues(findings[sight]) if sight in findings else _UNDRAWN.get(sight, 0)
    for finding in residue:
        fit *= _odds_of_specks(finding)
    for cells, odds in outline.boards(observation, rulebook) if fit > least else ():
        subject = Subject(observation, rulebook, cells, is_named=least < 0)
        for reading in _read(subject, fit * odds):
            apart = [_apart(findings[sight], reading.puzzle) for sight in findings if sight in spills]
            apart = [finding for finding in apart if finding.places]
            specks = math.prod(map(_odds_of_specks, apart))
            reading = weighed(reading, rulebook.plausibility(reading.puzzle) * specks)
            if reading.probability > least:
                doubts = (*_unexplained(subject, reading.puzzle.board, residue + apart), *observation.doubts)
                yield doubted(reading, (*outline.doubts(subject), *doubts))


def _apart(finding: Finding, puzzle: Puzzle) -> Finding:
    """Without the places beside a cell that holds a clue or an entry."""
    held = {mark.place.cells[0] for kind in ("clue", "entry") for mark in marks_of(puzzle, kind)}
    return replace(finding, places=tuple(place for place in finding.places if held.isdisjoint(place.cells)))


def _odds_of_clues(finding: Finding) -> float:
    return 1 - _STRAY ** len(finding.places) if len(finding.places) >= finding.fewest else _FEW_CLUES


def _odds_of_specks(finding: Finding) -> float:
    if finding.is_harmless or len(finding.places) < finding.fewest:
        return _HARMLESS
    return _STRAY ** min(len(finding.places), _MOST_STRAYS)


def has_givens(observation: Observation) -> bool:
    """Whether a grid of no known genre is a puzzle all the same, and not a table or an answer."""
    count = sum(glyph.text.isdigit() and glyph.upright > 0.5 for glyph in observation.first_glance)
    return (
        len(observation.grid.board) >= _LEAST_CELLS
        and _GIVENS[0] < count / len(observation.grid.board) < _GIVENS[1]
    )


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
    bases = {next((base for base in kind.__mro__ if base in _KIND_READERS), None) for kind in rulebook.kinds}
    readers = [read for base, read in _KIND_READERS.items() if base in bases]
    readers += [_RULE_READERS[setting] for setting in rulebook.settings if setting in _RULE_READERS]
    for read in (*readers, _variants):
        found = [further for reading in readings for further in read(subject, reading)]
        readings = readings if insists and not found else found
    return readings


def _variants(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Rules that no picture shows are left to the solver."""
    for rules, odds in list(subject.rulebook.variants(reading.puzzle)) or [(reading.puzzle.rules, 1.0)]:
        yield weighed(replace(reading, puzzle=replace(reading.puzzle, rules=rules)), odds)


def _unexplained(subject: Subject, board: Board, residue: Iterable[Finding]) -> Iterator[Doubt]:
    numbers = {old: new for new, old in enumerate(subject.cells)}
    for finding in residue:
        on_board = (place for place in finding.places if numbers.keys() >= set(place.cells))
        places = [place._replace(cells=tuple(map(numbers.__getitem__, place.cells))) for place in on_board]
        if len(places) >= finding.fewest and not finding.is_harmless:
            where = some_of([place_name(board, place) for place in places], _NAMES_SHOWN)
            message = (
                f"{subject.rulebook.title} does not explain the {finding.noun} at {where}."
                " It may be a variant or another game, and then this is not its answer."
            )
            yield Doubt(tuple(sorted({cell for place in places for cell in place.cells})), message)
