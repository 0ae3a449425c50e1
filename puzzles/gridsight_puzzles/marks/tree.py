"""A tree in a cell, and the number outside a line that counts the tents in it."""

from collections.abc import Iterable

from gridsight_puzzles.marks.kind import InCell, Key
from gridsight_puzzles.marks.outside import Outside
from gridsight_puzzles.puzzle import Clue, Mark
from gridsight_puzzles.scene import icons
from gridsight_puzzles.scene.shapes import INK, Shape, moved
from gridsight_puzzles.spelling import Spelling

TREE = "T"
_KEYS = 10


class Tree(InCell):
    sights = ("figure", "disc", "colour")
    spills = ("side mark", "dot", "sign", "cage line", "wall")
    spelling = Spelling(
        "t for a tree, or . for an empty cell", {"t": TREE, "tree": TREE, ".": None, "-": None}, False
    )

    def allows(self, value: Clue) -> bool:
        return value in (None, TREE)

    def described(self, value: Clue) -> str:
        return "no tree" if value is None else "a tree"

    def keypad(self) -> list[Key]:
        return [Key(TREE, "Tree")]

    def printed(self, mark: Mark) -> Iterable[Shape]:
        return moved(icons.tree(INK), self.centre(mark))


class LineTotal(Outside):
    is_open = True

    def allows(self, value: Clue) -> bool:
        return isinstance(value, int) and 0 <= value <= max(self.board.span)

    def keypad(self) -> list[Key]:
        return [Key(None, "Empty"), *(Key(n, str(n)) for n in range(_KEYS) if self.allows(n))]
