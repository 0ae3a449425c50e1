"""Cages: groups of cells within walls, each with one small number in its first cell."""

from collections.abc import Iterator, Sequence

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.outcome import Doubt
from gridsight_puzzles.places import Place, place_name
from gridsight_puzzles.puzzle import Mark
from gridsight_puzzles.wording import some_of
from gridsight_vision.detectors import walls
from gridsight_vision.detectors.walls import Walls
from gridsight_vision.networks import Label
from gridsight_vision.readers.arithmetic import balanced, label_choice
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, doubted, weighed

_FEWEST_WALLS = 0.25
"""Of the sides between cells. Cages of nine cells have as many."""
_SURE_WALL = 0.97
"""No cells are joined across a wall that is as sure as this, even to give them a number."""
_PLAIN = 0.9
"""Where the cages go against a wall, or the lack of one, that is seen so plainly, the user is told."""
_FAULT = 0.3
"""The odds of each such place, and of each cage with no number."""
_MOST_FAULTS = 0.25
"""Of the cages. With more, these are not the walls."""
_MOST_BARE = 0.65
"""Of the cages. Some puzzles leave many without a number."""


def read_cages(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Of the ways that walls may be shown, it takes the one that gives most cages just one number."""
    observation, board = subject.observation, reading.puzzle.board
    kind, labels = subject.rulebook.kinds_on(reading.puzzle)["cage"], observation.labels
    shown = (way(observation) for way in (walls.by_inner_lines, walls.by_weight, walls.by_colour))
    groupings = [
        (_groups(board, each, labels), each)
        for each in shown
        if sum(each.values()) > _FEWEST_WALLS * len(board.edges)
    ]
    if not groupings:
        return
    groups, used = min(groupings, key=lambda grouping: len(_faults(labels, *grouping)))
    faults = _faults(labels, groups, used)
    bare = sum(len(place.cells) == 1 for place in faults)
    if len(faults) - bare > _MOST_FAULTS * len(groups) + 1 or bare > _MOST_BARE * len(groups):
        return
    choices = [label_choice(kind, Place(group), _label_of(group, labels), UNKNOWN) for group in groups]
    reading = weighed(balanced(subject.rulebook, reading, choices), _FAULT ** min(len(faults), 3))
    yield doubted(reading, _doubts(kind, faults, [choice[0].mark for choice in choices]))


def _labelled(label: Label) -> float:
    return 1 - dict(label.candidates).get("", 0.0)


def _groups(board: Board, shown: Walls, labels: Sequence[Label]) -> list[tuple[int, ...]]:
    """Joins cells across the least likely walls first, but two numbers only if one is less sure than that."""
    groups = {cell: {cell} for cell in range(len(board))}
    for (a, b), wall in sorted(shown.items(), key=lambda item: item[1]):
        weaker = min(max(_labelled(labels[cell]) for cell in groups[end]) for end in (a, b))
        if groups[a] is not groups[b] and wall < _SURE_WALL and wall + weaker < 1:
            joined = groups[a] | groups[b]
            groups |= dict.fromkeys(joined, joined)
    return sorted({tuple(sorted(group)) for group in groups.values()})


def _label_of(group: tuple[int, ...], labels: Sequence[Label]) -> Label:
    """Some puzzles put it in the first cell of the leftmost column, and not of the top row."""
    first = labels[group[0]]
    return first if _labelled(first) > 0.5 else max((labels[cell] for cell in group), key=_labelled)


def _faults(labels: Sequence[Label], groups: list[tuple[int, ...]], shown: Walls) -> list[Place]:
    group_of = {cell: group for group in groups for cell in group}
    defied = [
        Place(pair)
        for pair, wall in shown.items()
        if (wall if group_of[pair[0]] is group_of[pair[1]] else 1 - wall) > _PLAIN
    ]
    bare = [Place(group[:1]) for group in groups if _labelled(_label_of(group, labels)) < 1 - _PLAIN]
    return defied + bare


def _doubts(kind: Kind, faults: list[Place], cages: list[Mark]) -> Iterator[Doubt]:
    if sides := [place for place in faults if len(place.cells) == 2]:
        where = some_of([place_name(kind.board, side) for side in sides], 4)
        cells = tuple(sorted({cell for side in sides for cell in side.cells}))
        yield Doubt(cells, f"The cages' lines and numbers disagree at {where}: check the cages there.")
    if bare := [cage.place for cage in cages if cage.value == UNKNOWN]:
        where = some_of([kind.board.names[place.cells[0]] for place in bare], 4)
        cells = tuple(sorted(cell for place in bare for cell in place.cells))
        yield Doubt(cells, f"No number was read for the cage at {where}.")
