"""Cages: groups of cells within walls, each with one small number in its first cell."""

from collections.abc import Iterator, Sequence

from gridsight_puzzles.board import Board
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.places import Place
from gridsight_vision.detectors import walls
from gridsight_vision.detectors.walls import Walls
from gridsight_vision.networks import Label
from gridsight_vision.readers.arithmetic import balanced, label_choice
from gridsight_vision.readers.doubts import doubted_at
from gridsight_vision.readers.subject import Subject
from gridsight_vision.reading import Reading, weighed

_FEWEST_WALLS = 0.25
"""Of the sides between cells. Cages of nine cells have as many."""
_SURE_WALL = 0.97
"""No cells are joined across a wall that is as sure as this, even to give them a number."""
_PLAIN = 0.9
"""Where the cages go against a wall, or the lack of one, that is seen so plainly, the user is told."""
_FAULT, _FAULTS_COUNTED = 0.3, 3
"""The odds of each such place and each cage with no number, and how many of them are counted."""
_MOST_DEFIED = 0.25
"""Of the cages. With more, these are not the walls."""
_MOST_BARE = 0.65
"""Of the cages. Some puzzles leave many without a number."""

Group = tuple[int, ...]


def read_cages(subject: Subject, reading: Reading) -> Iterator[Reading]:
    """Of the ways that walls may be shown, it takes the one that gives most cages just one number."""
    observation, board = subject.observation, reading.puzzle.board
    labels = observation.labels
    ways = (way(observation) for way in (walls.by_inner_lines, walls.by_weight, walls.by_colour))
    groupings = [
        (_groups(board, each, labels), each)
        for each in ways
        if sum(each.values()) > _FEWEST_WALLS * len(board.edges)
    ]
    if not groupings:
        return
    groups, shown = min(groupings, key=lambda grouping: _fault_count(labels, *grouping))
    defied, bare = _defied(groups, shown), _bare(groups, labels)
    if len(defied) > _MOST_DEFIED * len(groups) + 1 or len(bare) > _MOST_BARE * len(groups):
        return
    # Notes beside a side can pass for a wall, which cuts some cells off from their number.
    for cut_off in bare if len(bare) == 1 else ():
        near = {other for cell in cut_off for other in board.neighbours[cell]}
        for group in (group for group in groups if group < cut_off and not near.isdisjoint(group)):
            joined = sorted({*groups, tuple(sorted(group + cut_off))} - {group, cut_off})
            yield _caged(subject, reading, joined, shown)
    yield _caged(subject, reading, groups, shown)


def _caged(subject: Subject, reading: Reading, groups: list[Group], shown: Walls) -> Reading:
    kind, labels = subject.rulebook.kinds_on(reading.puzzle)["cage"], subject.observation.labels
    defied, bare = _defied(groups, shown), _bare(groups, labels)
    choices = [label_choice(kind, Place(group), _label_of(group, labels), UNKNOWN) for group in groups]
    reading = balanced(subject.rulebook, reading, choices)
    reading = weighed(reading, _FAULT ** min(len(defied) + len(bare), _FAULTS_COUNTED))
    reading = doubted_at(
        reading, defied, "The cages' lines and numbers disagree at {}: check the cages there."
    )
    unread = [best.mark.place.cells[0] for best, *_ in choices if best.mark.value == UNKNOWN]
    return doubted_at(reading, unread, "No number was read for the cage at {}.")


def _labelled(label: Label) -> float:
    """The probability that there is a number."""
    return 1 - dict(label.candidates).get("", 0.0)


def _groups(board: Board, shown: Walls, labels: Sequence[Label]) -> list[Group]:
    """Joins cells across the least likely walls first, but two numbers only if one is less sure than that."""
    groups = {cell: {cell} for cell in range(len(board))}
    for (a, b), wall in sorted(shown.items(), key=lambda item: item[1]):
        weaker = min(max(_labelled(labels[cell]) for cell in groups[end]) for end in (a, b))
        if groups[a] is not groups[b] and wall < _SURE_WALL and wall + weaker < 1:
            joined = groups[a] | groups[b]
            groups |= dict.fromkeys(joined, joined)
    return sorted({tuple(sorted(group)) for group in groups.values()})


def _label_of(group: Group, labels: Sequence[Label]) -> Label:
    """Some puzzles put it in the first cell of the leftmost column, and not of the top row."""
    first = labels[group[0]]
    return first if _labelled(first) > 0.5 else max((labels[cell] for cell in group), key=_labelled)


def _defied(groups: list[Group], shown: Walls) -> list[Place]:
    """The sides at which the groups go against a plain wall, or the plain lack of one."""
    group_of = {cell: group for group in groups for cell in group}
    return [
        Place((a, b))
        for (a, b), wall in shown.items()
        if (wall if group_of[a] is group_of[b] else 1 - wall) > _PLAIN
    ]


def _bare(groups: list[Group], labels: Sequence[Label]) -> list[Group]:
    """Those that plainly have no number."""
    return [group for group in groups if _labelled(_label_of(group, labels)) < 1 - _PLAIN]


def _fault_count(labels: Sequence[Label], groups: list[Group], shown: Walls) -> int:
    return len(_defied(groups, shown)) + len(_bare(groups, labels))
