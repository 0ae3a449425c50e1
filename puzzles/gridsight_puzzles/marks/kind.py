"""What every kind of mark must say of itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from gridsight_puzzles import geometry
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.places import Across, CellSide, Place, cell_sides, place_name, side_place
from gridsight_puzzles.puzzle import Clue, Mark, Puzzle, marks_of
from gridsight_puzzles.scene.shapes import ENTRY, READ, Colour, Shape, shifted, tag
from gridsight_puzzles.spelling import BLANKS, Spelling

if TYPE_CHECKING:
    from gridsight_puzzles.rulebook import Rulebook

Form = Literal["cell", "side", "group", "board"]
"""The sort of place where a kind stands."""
Sight = Literal[
    "vertex",
    "dot",
    "sign",
    "side mark",
    "cage line",
    "wall",
    "box",
    "colour",
    "label",
    "outside number",
    "stack",
    "cover",
    "diagonal",
    "block",
    "path",
    "figure",
    "disc",
]
"""What can be seen on a picture of a board, besides the text in its cells."""
NOTHING = ("", ".", "-", "none", "empty")
"""The words of a correction that rub a mark out."""


class Key(NamedTuple):
    """A button that gives the selected place this value."""

    value: Clue
    label: str
    rgb: Colour | None = None


class Kind(ABC):
    """One kind of mark, on one puzzle."""

    name: ClassVar[str]
    plural: ClassVar[str]
    """Its field in JSON, if it has one, and its section in text."""
    form: ClassVar[Form]
    sights: ClassVar[tuple[Sight, ...]] = ()
    """What it explains on a picture."""
    spills: ClassVar[tuple[Sight, ...]] = ()
    """What it explains only on the sides of its own cell, which a tall picture or a bevel reaches."""
    is_entry: ClassVar[bool] = False
    """Whether the player makes it."""
    is_open: ClassVar[bool] = False
    """Whether it has more values than keys, so that others must be typed."""
    is_grouping: ClassVar[bool] = False
    """Whether it parts the cells into groups, so that a correction can name several cells as one."""

    def __init__(self, rulebook: "Rulebook", puzzle: Puzzle) -> None:
        self.rulebook, self.puzzle, self.board = rulebook, puzzle, puzzle.board

    @abstractmethod
    def allows(self, value: Clue) -> bool: ...

    @property
    @abstractmethod
    def spelling(self) -> Spelling: ...

    def marks(self) -> Iterator[Mark]:
        return marks_of(self.puzzle, self.name)

    def check(self) -> None:
        """Refuses the puzzle's marks of this kind, if one of them could trip what follows."""
        taken: set[object] = set()
        for mark in self.marks():
            cells = mark.place.cells
            if not (cells and all(0 <= cell < len(self.board) for cell in cells) and self.fits(mark.place)):
                raise BadInputError(f"'{self.plural}': {self._misplaced(mark.place)}")
            if not self.allows(mark.value):
                raise self._refusal(mark)
            claims = cells if self.form == "group" else (mark.place,)
            if not taken.isdisjoint(claims):
                raise BadInputError(f"'{self.plural}': {self.name_of(mark.place)} has two {self.plural}")
            taken.update(claims)

    def fits(self, place: Place) -> bool:
        """Whether it can stand there. The place's cells are on the board."""
        return len(place.cells) == 1 and place.side is None

    def can_be_met(self, mark: Mark) -> bool:
        """Whether its cells could make its number, whatever else is on the board."""
        return True

    def in_order(self, mark: Mark) -> Mark:
        """The same mark, with its cells in ascending order."""
        return mark._replace(place=mark.place._replace(cells=tuple(sorted(mark.place.cells))))

    def name_of(self, place: Place) -> str:
        return place_name(self.board, place)

    def label(self, value: Clue) -> str:
        """As a board shows it."""
        return str(value)

    def shown(self, value: Clue) -> str:
        """As the terminal shows it."""
        return self.label(value)

    def described(self, value: Clue) -> str:
        """As a sentence says it, after "looks like"."""
        return "nothing" if value is None else "a player's mark" if self.is_entry else str(value)

    def typed(self, word: str) -> Clue:
        """The value that a correction means. What it cannot mean is passed on, for `check` to refuse."""
        if word in NOTHING:
            return None
        return self.spelling.read(word) if self.spelling.knows(word) else word.upper()

    def corrected(self, place: Place, word: str) -> list[Mark]:
        """What a correction changes."""
        if not self.fits(place):
            raise BadInputError(f"no {self.name} can stand at {self.name_of(place)}")
        return [self.in_order(Mark(self.name, place, self.typed(word)))]

    def keypad(self) -> list[Key]:
        return []

    def stand_ins(self) -> Iterable[Mark]:
        """A mark for each place that must have one and has none, for the user to correct."""
        return ()

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return ()

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        """On the picture that it was read from, where it must not hide what is printed."""
        return ()

    def _misplaced(self, place: Place) -> str:
        return f"no {self.name} can stand at cells {list(place.cells[:9])}"

    def _refusal(self, mark: Mark) -> BadInputError:
        shown = "null" if mark.value is None else repr(mark.value)
        where = self.name_of(mark.place)
        return BadInputError(
            f"'{self.plural}': {shown} cannot stand in {where} of this {self.rulebook.title}"
        )


class InCell(Kind):
    """A clue or an entry in the middle of a cell."""

    name, plural, form = "clue", "clues", "cell"

    def check(self) -> None:
        for cell, value in enumerate(getattr(self.puzzle, self.plural)):
            if not self.allows(value):
                raise self._refusal(Mark(self.name, Place((cell,)), value))

    def centre(self, mark: Mark) -> geometry.Point:
        return geometry.centre(self.board, mark.place.cells[0])

    def as_read(self, mark: Mark) -> Iterable[Shape]:
        aside, colour = 0.25 * self.board.room, ENTRY if self.is_entry else READ
        return tag(shifted(self.centre(mark), aside, aside), self.label(mark.value), colour, 0.8 * aside)


class OnSide(Kind):
    """A mark on the side between two cells."""

    form = "side"
    on_outline: ClassVar[bool] = False
    """Whether it may stand on the board's outline too."""
    reach: ClassVar[float] = 1.0
    """Where it stands, as a share of the way from its cell's centre to the side."""
    beside: ClassVar[Mapping[str, Clue]] = {}
    below: ClassVar[Mapping[str, Clue]] = {}
    """How text shows it between two cells of a row, and between two rows. Without these, it is listed."""

    @cached_property
    def across(self) -> Across:
        return self.rulebook.across(self.puzzle)

    def fits(self, place: Place) -> bool:
        first, *others = place.cells
        if place.side is None:
            return len(others) == 1 and others[0] in self.across[first]
        is_side = self.on_outline and place.side in range(len(self.across[first]))
        return is_side and side_place(self.across, first, place.side) == place

    def centre(self, place: Place) -> geometry.Point:
        return geometry.towards(self.board, *cell_sides(self.board, self.across, place)[0], self.reach)

    def seen_from(self, mark: Mark) -> list[CellSide]:
        return cell_sides(self.board, self.across, mark.place)

    def described(self, value: Clue) -> str:
        return f"no {self.name}" if value is None else f"a {value} {self.name}"

    def corrected(self, place: Place, word: str) -> list[Mark]:
        if len(place.cells) == 2 and not self.fits(place):
            raise BadInputError(f"no {self.name} can stand at {self.name_of(place)}: the cells do not touch")
        return super().corrected(place, word)

    def _misplaced(self, place: Place) -> str:
        if len(place.cells) != 2:
            return super()._misplaced(place)
        return f"cells {place.cells[0]} and {place.cells[1]} do not touch"


class NoClue(InCell):
    """The clues in the cells of a genre that has none there."""

    spelling = Spelling(". for a cell", dict.fromkeys(BLANKS), has_numbers=False)

    def allows(self, value: Clue) -> bool:
        return value is None
