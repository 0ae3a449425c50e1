"""Links that open a puzzle on puzz.link or in Penpa+. A puzz.link link is `p?genre/columns/rows/body`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import isqrt

from gridsight_puzzles.board import MAX_CELLS, Board, Edge
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.marks.count import UNKNOWN
from gridsight_puzzles.puzzle import Clue, Dot, DotColour, Puzzle, Rules
from gridsight_puzzles.rulebook import Rulebook
from gridsight_puzzles.spelling import symbol

_PUZZLINK = "https://puzz.link/p?"
_PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
"""Penpa+ imports the puzz.link link that follows this."""
_LINK = re.compile(r"(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn)/p(?:\.html)?\?(\S*)", re.I)
_PATH = re.compile(r"([\w-]+?)(?:_edit|_play)?/(v:\w*/)?(?:\w+/)??([0-9]{1,6})/([0-9]{1,6})(?:/([^/]*)/?)?")
_CLUE = re.compile(r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
_LARGEST_CLUE = 0xFFF
_LONGEST_RUN = 20
"""The letters g to z stand for 1 to 20 empty cells."""
_DOT_CODES: tuple[DotColour | None, ...] = (None, "white", "black")
_PLACE_VALUES = (9, 3, 1)
"""Three borders share a character, in base 27."""


def _sudoku_rules(side: int) -> Rules | None:
    """The site draws true boxes only on these sides."""
    box = (2, 3) if side == 6 else (isqrt(side), isqrt(side))
    return Rules(digits=side, box=box) if box[0] * box[1] == side else None


@dataclass(frozen=True)
class _Genre:
    """A genre as the sites know it."""

    rules: Callable[[int], Rules | None]
    """The only rules that it has with this many rows, if it has any."""
    is_dots: bool = False
    """Its body holds dots, and so no clues."""
    in_penpa: Callable[[int], bool] = lambda rows: True


_GENRES = {
    "nurikabe": _Genre(lambda rows: Rules()),
    "sudoku": _Genre(_sudoku_rules, in_penpa=lambda side: side in (4, 6, 9)),
    "kropki": _Genre(lambda side: Rules(digits=side, all_dots=True), is_dots=True),
}


def puzzlink(rulebook: Rulebook, puzzle: Puzzle, site: str = "puzz.link") -> str:
    """`puzzle` must be settled."""
    if lost := list(_lost(rulebook, puzzle)):
        raise BadInputError(
            f"a {site} link cannot hold {' or '.join(lost)}; export to text, json or a picture"
        )
    board, (rows, cols) = puzzle.board, puzzle.board.span
    order = sorted(range(len(board)), key=board.cells.__getitem__)
    if _GENRES[rulebook.name].is_dots:
        colours = {frozenset(dot[:2]): dot.colour for dot in puzzle.dots}
        body = _packed([colours.get(frozenset((order[a], order[b]))) for a, b in _borders(rows, cols)])
    else:
        body = "".join(_runs([puzzle.clues[cell] for cell in order]))
    return f"{_PUZZLINK}{rulebook.name}/{cols}/{rows}/{body}"


def penpa(rulebook: Rulebook, puzzle: Puzzle) -> str:
    rows, *_ = puzzle.board.span
    if rulebook.name in _GENRES and not _GENRES[rulebook.name].in_penpa(rows):
        raise BadInputError(f"a Penpa+ link cannot hold a {rows}×{rows} {rulebook.title}; export to puzzlink")
    return _PENPA + puzzlink(rulebook, puzzle, site="Penpa+")


def _lost(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[str]:
    """Each thing in the puzzle that the link has no place for."""
    if not (genre := _GENRES.get(rulebook.name)):
        yield f"{rulebook.title} (it has {', '.join(_GENRES)})"
        return
    own, theirs = puzzle.rules, genre.rules(puzzle.board.span[0])
    if own.box and (not theirs or own.box != theirs.box):
        yield f"{own.box[0]}×{own.box[1]} boxes in {rulebook.title}"
    if theirs and own.digits != theirs.digits:
        yield f"numbers up to {own.digits} on this board"
    parts = {
        "dots that are not all given": theirs and own.all_dots != theirs.all_dots,
        f"given numbers in {rulebook.title}": genre.is_dots and any(puzzle.clues),
        f"a clue over {_LARGEST_CLUE}": any(isinstance(c, int) and c > _LARGEST_CLUE for c in puzzle.clues),
        "holes": not puzzle.board.is_rectangle,
        "a player's entries": puzzle.entries,
    }
    yield from (name for name, is_there in parts.items() if is_there)


def _borders(rows: int, cols: int) -> list[Edge]:
    """The site's order: the pairs side by side, and then those one above the other."""
    cells = range(rows * cols)
    return [(c, c + 1) for c in cells if (c + 1) % cols] + [(c, c + cols) for c in cells[:-cols]]


def _packed(colours: list[DotColour | None]) -> str:
    codes = [_DOT_CODES.index(colour) for colour in colours]
    threes = (zip(codes[start : start + 3], _PLACE_VALUES, strict=False) for start in range(0, len(codes), 3))
    return "".join(symbol(sum(code * value for code, value in three)) for three in threes)


def _runs(clues: list[Clue]) -> Iterator[str]:
    for clue, run in groupby(clues):
        count = len(list(run))
        if clue is None:
            full, rest = divmod(count, _LONGEST_RUN)
            yield "z" * full + (symbol(15 + rest) if rest else "")
        elif isinstance(clue, int):
            yield (("", "-", "+")[len(f"{clue:x}") - 1] + f"{clue:x}") * count
        else:
            yield "." * count


def is_link(text: str) -> bool:
    return _LINK.search(text) is not None


def from_link(link: str) -> Puzzle:
    found = _LINK.search(link)
    if not found or not (path := _PATH.fullmatch(re.split("[&#,;]", found[1].lower())[0].rstrip(">)\"'"))):
        raise BadInputError(
            "this is not a puzz.link link, which reads https://puzz.link/p?genre/columns/rows/..."
        )
    name, cols, rows, body = path[1], int(path[3]), int(path[4]), path[5] or ""
    if name not in _GENRES:
        raise BadInputError(f"the link is to '{name[:30]}', and only these are read: {', '.join(_GENRES)}")
    if path[2]:
        raise BadInputError("the link is to a variant, with rules that it does not state")
    if not 0 < rows * cols <= MAX_CELLS or not (rules := _GENRES[name].rules(rows)):
        raise BadInputError(f"the link's board of {cols}×{rows} cells cannot be a {name}")
    board = Board.rectangle(rows, cols)
    if _GENRES[name].is_dots:
        return Puzzle(name, board, (None,) * len(board), _unpacked(body, _borders(rows, cols)), rules)
    return Puzzle(name, board, _clues(body, len(board)), rules=rules)


def _clues(body: str, count: int) -> tuple[Clue, ...]:
    clues: list[Clue] = []
    words = _CLUE.findall(body[: 4 * count])
    for word in words:
        if word >= "g":
            clues += [None] * (int(word, 36) - 15)
        else:
            clues.append(UNKNOWN if word == "." else int(word.lstrip("-+"), 16))
    _check_body("".join(words) == body and len(clues) == count)
    return tuple(clues)


def _unpacked(body: str, borders: list[Edge]) -> tuple[Dot, ...]:
    _check_body(re.fullmatch(r"[0-9a-q]*", body) is not None and len(body) == (len(borders) + 2) // 3)
    colours = (_DOT_CODES[int(character, 27) // value % 3] for character in body for value in _PLACE_VALUES)
    return tuple(sorted(Dot(*pair, colour) for pair, colour in zip(borders, colours, strict=False) if colour))


def _check_body(is_whole: bool) -> None:
    if not is_whole:
        raise BadInputError("the link is damaged or cut short: it does not fill its board; copy it again")
