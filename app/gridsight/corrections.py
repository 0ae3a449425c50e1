"""Applies what the user says over what was read: the genre, rules and single cells or dots."""

from dataclasses import replace
from typing import TYPE_CHECKING

from gridsight.options import Options
from gridsight.register import genre_named
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import rules_from_json
from gridsight_puzzles.genres.digits import MAX_DIGITS, DigitRulebook, symbol
from gridsight_puzzles.puzzle import BLACK, WHITE, Clue, Edit, Puzzle, edited, only
from gridsight_puzzles.rulebook import Rulebook

if TYPE_CHECKING:
    from gridsight_vision.reading import Reading

_NOTHING = ("", ".", "-", "none", "empty")
_HOLE = "hole"
_ENTRY = "entry:"


def corrected_puzzle(puzzle: Puzzle, options: Options) -> Puzzle:
    """The settled puzzle, with the user's word on it."""
    rulebook = genre_named(options.genre or puzzle.genre).rulebook
    for setting in options.rules.keys() - set(rulebook.settings):
        known = ", ".join(rulebook.settings) or "none"
        raise BadInputError(f"{rulebook.title} has no rule '{setting}'; its rules are: {known}")
    wanted = rules_from_json(dict(options.rules))
    rules = replace(puzzle.rules, **{setting: getattr(wanted, setting) for setting in options.rules})
    puzzle = replace(puzzle, rules=rules)
    if options.corrections:
        puzzle = rulebook.settle(puzzle)
        puzzle = only(edited(puzzle, _edits(rulebook, puzzle, options)), _cells_kept(puzzle, options))
    return rulebook.settle(puzzle)


def corrected_reading(reading: "Reading", options: Options) -> "Reading":
    """What the user has settled is no longer in doubt, and is never repaired."""
    puzzle = corrected_puzzle(reading.puzzle, options)
    settled = {frozenset(_cells(reading.puzzle, place)) for place in options.corrections}
    if "move_limit" in options.rules:
        settled.add(frozenset())
    if not settled:
        return replace(reading, puzzle=puzzle)
    kept = _cells_kept(reading.puzzle, options)
    renumbered = {old: new for new, old in enumerate(kept)}

    def moved(cells: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(renumbered[cell] for cell in cells if cell in renumbered)

    choices = tuple(
        tuple(c._replace(edit=c.edit._replace(cells=moved(c.edit.cells))) for c in choice)
        for choice in reading.choices
        if choice[0].edit.place not in settled and choice[0].edit.place <= renumbered.keys()
    )
    doubts = tuple(
        replace(d, cells=moved(d.cells))
        for d in reading.doubts
        if not d.cells or frozenset(d.cells) not in settled
    )
    return replace(reading, puzzle=puzzle, grid=reading.grid.only(kept), choices=choices, doubts=doubts)


def _cells(puzzle: Puzzle, place: str) -> tuple[int, ...]:
    names = place.split("-")
    if len(names) > 2:
        raise BadInputError(
            f"'{place}' is neither a cell, such as r3c5, nor a dot's place, such as r3c5-r3c6"
        )
    return tuple(map(puzzle.board.named, names))


def _cells_kept(puzzle: Puzzle, options: Options) -> list[int]:
    holes = {puzzle.board.named(place) for place, text in options.corrections.items() if text == _HOLE}
    return [cell for cell in range(len(puzzle.board)) if cell not in holes]


def _edits(rulebook: Rulebook, puzzle: Puzzle, options: Options) -> list[Edit]:
    edits = []
    for place, typed in options.corrections.items():
        cells, text = _cells(puzzle, place), str(typed).strip().lower()
        if len(cells) == 2:
            if tuple(sorted(cells)) not in rulebook.edges(puzzle):
                raise BadInputError(f"no dot can stand at {place}: the cells do not touch")
            edits.append(Edit("dot", cells, None if text in _NOTHING else text))
        elif text.startswith(_ENTRY):
            text = text.removeprefix(_ENTRY)
            edits.append(
                Edit(
                    "entry", cells, {"black": BLACK, "white": WHITE}.get(text, _clue(rulebook, puzzle, text))
                )
            )
        elif typed != _HOLE:
            edits.append(Edit("clue", cells, _clue(rulebook, puzzle, text)))
    return edits


def _clue(rulebook: Rulebook, puzzle: Puzzle, text: str) -> Clue:
    words: dict[str, Clue] = dict.fromkeys(_NOTHING)
    words |= {swatch.name.lower(): colour for colour, swatch in enumerate(puzzle.palette)}
    if isinstance(rulebook, DigitRulebook):
        words |= {symbol(number): number for number in range(1, MAX_DIGITS + 1)} | {"0": None}
    return words.get(text, int(text) if text.isdecimal() and len(text) < 8 else text.upper())
