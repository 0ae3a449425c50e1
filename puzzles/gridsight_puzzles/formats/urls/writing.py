"""Writes a URL, and reads it back: one that would open another puzzle is refused, with what it lacks."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.urls.form import Site, UrlForm
from gridsight_puzzles.formats.urls.reading import forms_of, read_form
from gridsight_puzzles.puzzle import Dot, Puzzle, only, without_entries

if TYPE_CHECKING:
    from gridsight_puzzles.rulebook import Rulebook

_PUZZLINK = "https://puzz.link/p?{}/{}"
_TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{}.html#{}"
_PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
"""Penpa+ imports the puzz.link URL that follows this."""


def to_puzzlink(rulebook: "Rulebook", puzzle: Puzzle) -> str:
    return _PUZZLINK.format(*_written(rulebook, puzzle, "puzz.link", "puzz.link"))


def to_tatham(rulebook: "Rulebook", puzzle: Puzzle) -> str:
    return _TATHAM.format(*_written(rulebook, puzzle, "Simon Tatham", "Simon Tatham"))


def to_penpa(rulebook: "Rulebook", puzzle: Puzzle) -> str:
    link = _PUZZLINK.format(*_written(rulebook, puzzle, "puzz.link", "Penpa+"))
    rows, cols = puzzle.board.span
    if not {rows, cols} <= set(_form(rulebook, "puzz.link", "Penpa+").penpa_sides):
        raise BadInputError(f"a Penpa+ link cannot hold a {rows}×{cols} {rulebook.title}; export to puzzlink")
    return _PENPA + link


def _form(rulebook: "Rulebook", site: Site, called: str) -> UrlForm:
    for form in forms_of(rulebook):
        if form.site == site:
            return form
    raise _refusal(called, rulebook.title)


def _refusal(called: str, what: str) -> BadInputError:
    return BadInputError(f"a {called} link cannot hold {what}; export to text, json or a picture")


def _written(rulebook: "Rulebook", puzzle: Puzzle, site: Site, called: str) -> tuple[str, str]:
    """The site's name for the genre, and the rest of the URL. The puzzle must be settled."""
    form, board = _form(rulebook, site, called), puzzle.board
    if board.tiling != "square":
        raise _refusal(called, f"a {board.tiling} grid")
    if not (board.is_rectangle or any(part.makes_holes for part in form.parts)):
        raise _refusal(called, "holes")
    if puzzle != without_entries(puzzle):
        raise _refusal(called, "a player's entries")
    plain = _plain(rulebook, puzzle)
    text = "".join(part.write(plain) for part in form.parts)
    try:
        again = _plain(rulebook, rulebook.settle(read_form(text, rulebook.name, form)))
    except BadInputError:
        boxes = f" with {puzzle.rules.box[0]}×{puzzle.rules.box[1]} boxes" if puzzle.rules.box else ""
        raise _refusal(called, f"this {board.span[0]}×{board.span[1]} {rulebook.title}{boxes}") from None
    if lost := " or ".join(
        filter(None, (*_lost(rulebook, plain, again), *(p.rejected(plain) for p in form.parts)))
    ):
        raise _refusal(called, lost)
    return form.names[0], text


def _plain(rulebook: "Rulebook", puzzle: Puzzle) -> Puzzle:
    """With its cells in reading order from (0, 0), and its regions numbered in that order."""
    puzzle = only(puzzle, sorted(range(len(puzzle.board)), key=puzzle.board.cells.__getitem__))
    top, left = puzzle.board.origin
    numbers = {region: number for number, region in enumerate(dict.fromkeys(puzzle.regions))}
    return rulebook.settle(
        replace(
            puzzle,
            board=Board("square", tuple((row - top, col - left) for row, col in puzzle.board.cells)),
            regions=tuple(numbers[region] for region in puzzle.regions),
            dots=tuple(sorted(Dot(min(a, b), max(a, b), colour) for a, b, colour in puzzle.dots)),
        )
    )


def _lost(rulebook: "Rulebook", puzzle: Puzzle, again: Puzzle) -> Iterator[str]:
    rules = puzzle.rules
    wordings = {
        "box": f"{rules.box[0]}×{rules.box[1]} boxes" if rules.box else "a board with no boxes",
        "digits": f"numbers up to {rules.digits} on this board",
        "all_dots": "dots that are not all given",
    }
    for rule, value in asdict(rules).items():
        if value != getattr(again.rules, rule):
            yield wordings.get(rule, f"the rule '{rule}'")
    if lost := [clue for clue, kept in zip(puzzle.clues, again.clues, strict=False) if clue != kept]:
        yield f"the clue {lost[0]}" if any(again.clues) or len(str(lost[0])) > 1 else "given numbers"
    for name, kind in rulebook.kinds_on(puzzle).items():
        if name != "clue" and set(kind.marks()) != set(rulebook.kinds_on(again)[name].marks()):
            yield f"these {name}s"
