"""Reads a grid as each genre from its declaration, and scores them all on one scale.

A reading's probability is the product of three things: the odds that each of its readers gave, how
plausible its clues are to its genre, and a charge for the ink that the genre lacks or leaves unexplained.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from gridsight_puzzles.blanks import with_stand_ins
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.kind import Sight
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import place_name
from gridsight_puzzles.puzzle import Puzzle, marks_of
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.wording import some_of
from gridsight_vision.detectors.margins import within_its_clues
from gridsight_vision.detectors.stacks import within_its_stacks
from gridsight_vision.observation import Observation
from gridsight_vision.readers import outline
from gridsight_vision.readers.by_kind import readers_for
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import NEGLIGIBLE, RIVAL, Reading, doubted, weighed
from gridsight_vision.residue import Finding, findings_of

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


class _Prospect(NamedTuple):
    """A genre that has yet to be read from a grid."""

    observation: Observation
    rulebook: Rulebook
    findings: Mapping[Sight, Finding]
    fit: float
    """The odds of the ink that it lacks or leaves unexplained. None of its readings is likelier."""


def readings_of(observation: Observation, rulebooks: Iterable[Rulebook], is_named: bool) -> Iterator[Reading]:
    """The plausible readings, best first. Of a genre that the user has named, all the possible ones.

    A genre that cannot rival the best is read only once the readings likelier than its fit are taken.
    """
    least = -1.0 if is_named else NEGLIGIBLE
    prospects = [each for each in _prospects(observation, list(rulebooks)) if each.fit > least]
    waiting = sorted(enumerate(prospects), key=lambda pair: -pair[1].fit)
    ready: list[tuple[int, Reading, Subject]] = []
    best = 0.0
    while ready or waiting:
        likeliest = ready[0][1].probability if ready else 0
        best = max(best, likeliest)
        if waiting and waiting[0][1].fit >= min(likeliest, best * RIVAL):
            rank, prospect = waiting.pop(0)
            ready += ((rank, *pair) for pair in _scored(prospect, least))
            ready.sort(key=lambda entry: (-entry[1].probability, entry[0]))
            continue
        _, reading, subject = ready.pop(0)
        following = max(ready[0][1].probability if ready else 0, waiting[0][1].fit if waiting else 0)
        yield replace(
            doubted(reading, (*outline.doubts(subject), *subject.observation.doubts)), next_at_most=following
        )


def _prospects(observation: Observation, rulebooks: list[Rulebook]) -> Iterator[_Prospect]:
    """Outside clues in boxes are found as part of the grid, so the grid within them is tried too."""
    findings = findings_of(observation)
    rulebooks = [rulebook for rulebook in rulebooks if observation.grid.board.tiling in rulebook.tilings]
    for rulebook in rulebooks:
        has = (
            _odds_of_clues(findings[sight]) if sight in findings else _UNDRAWN.get(sight, 0)
            for sight in rulebook.needs
        )
        fit = math.prod(has) * math.prod(map(_odds_of_specks, _residue(rulebook, findings)))
        yield _Prospect(observation, rulebook, findings, fit)
    if "box" not in findings and (inner := within_its_clues(observation)):
        yield from _prospects(inner, [each for each in rulebooks if "outside number" in each.needs])
    if inner := within_its_stacks(observation):
        yield from _prospects(inner, [each for each in rulebooks if "stack" in each.needs])


def _explained(rulebook: Rulebook) -> set[str]:
    """A setting explains the ink of its name, as "box" does."""
    return {*rulebook.needs, *rulebook.settings, *(sight for kind in rulebook.kinds for sight in kind.sights)}


def _spills(rulebook: Rulebook) -> set[Sight]:
    """The ink that its marks may be taken for, though only beside the cells that hold them."""
    return {sight for kind in rulebook.kinds for sight in kind.spills} - _explained(rulebook)


def _residue(rulebook: Rulebook, findings: Mapping[Sight, Finding]) -> list[Finding]:
    excused = _explained(rulebook) | _spills(rulebook)
    return [finding for sight, finding in findings.items() if sight not in excused]


def _scored(prospect: _Prospect, least: float) -> Iterator[tuple[Reading, Subject]]:
    observation, rulebook, findings, fit = prospect
    residue, spills = _residue(rulebook, findings), _spills(rulebook)
    for cells, odds in outline.boards(observation, rulebook):
        subject = Subject(observation, rulebook, cells, is_named=least < 0)
        for reading in _read(subject, fit * odds) if fit * odds > least else ():
            apart = [_apart(findings[sight], reading.puzzle) for sight in findings if sight in spills]
            apart = [finding for finding in apart if finding.places]
            specks = math.prod(map(_odds_of_specks, apart))
            probability = reading.probability * rulebook.plausibility(reading.puzzle) * specks
            if probability > least:
                reading = replace(reading, probability=max(probability, _UNLIKELIEST))
                yield doubted(reading, _unexplained(subject, reading.puzzle.board, residue + apart)), subject


def _apart(finding: Finding, puzzle: Puzzle) -> Finding:
    """Without the places beside a cell that holds a clue or an entry."""
    held = {mark.place.cells[0] for kind in ("clue", "entry") for mark in marks_of(puzzle, kind)}
    return finding._replace(places=tuple(place for place in finding.places if held.isdisjoint(place.cells)))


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
    for read in chain(readers_for(rulebook), [_variants]):
        found = [further for reading in readings for further in read(subject, reading)]
        if not (readings := readings if insists and not found else found):
            break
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
