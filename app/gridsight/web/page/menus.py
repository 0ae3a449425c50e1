"""What the page lets the user choose. It learns all this from here, and names no genre itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gridsight.register import RULEBOOKS
from gridsight.web.limits import MAX_TIME_LIMIT, Limits
from gridsight.web.page.downloads import FILES
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.genres.digits import DigitRulebook, numbers
from gridsight_puzzles.genres.kami import Kami, colour_name, colours
from gridsight_puzzles.puzzle import BLACK, WHITE, Puzzle
from gridsight_puzzles.rulebook import Rulebook
from gridsight_vision.drawing.answers import numeral
from gridsight_vision.printing.coloured import paper_colour

_RULE_LABELS = {
    "digits": "Highest number",
    "box": "Boxes",
    "all_dots": "All dots are given",
    "banish_unfriendly": "No unfriendly numbers on the large faces",
    "move_limit": "Move limit",
}
_KEYPAD_CLUES = (*range(1, 10), 0, "?")


def setup(limits: Limits, samples: Path) -> Json:
    """A sample's file is named after its genre."""
    return {
        "genres": [
            {"name": name, "title": rulebook.title, "grids": rulebook.tilings}
            for name, rulebook in RULEBOOKS.items()
        ],
        "samples": [
            {"title": RULEBOOKS[file.stem].title, "file": file.name} for file in sorted(samples.glob("[!.]*"))
        ],
        "files": [{"format": format, **offer._asdict()} for format, offer in FILES.items()],
        "uploadBytes": limits.upload_bytes,
        "heldMinutes": round(limits.held_seconds / 60),
        "longestTry": MAX_TIME_LIMIT,
    }


def keypad(rulebook: Rulebook, puzzle: Puzzle, numerals: Sequence[str]) -> Json:
    """The clues and entries that a cell can be given.

    With `shared`, the two have the same keys. `typed` allows other clues, and `holes` the cell's removal.
    """
    if isinstance(rulebook, Kami):
        swatches = [
            {"value": colour, "label": colour_name(puzzle, colour), "rgb": paper_colour(puzzle, colour)}
            for colour in range(len(puzzle.palette) or max(colours(puzzle)) + 1)
        ]
        return {"clues": swatches, "entries": [], "holes": True}
    if isinstance(rulebook, DigitRulebook):
        keys = [{"value": number, "label": numeral(rulebook, numerals, number)} for number in numbers(puzzle)]
        return {"clues": keys, "entries": keys, "shared": True}
    return {
        "clues": [{"value": c, "label": str(c)} for c in _KEYPAD_CLUES if rulebook.allows_clue(puzzle, c)],
        "entries": [
            {"value": BLACK, "label": "Shaded", "mark": "■"},
            {"value": WHITE, "label": "Dotted", "mark": "•"},
        ],
        "typed": True,
        "holes": True,
    }


def rules(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[Json]:
    for name in rulebook.settings:
        rule = {"name": name, "label": _RULE_LABELS.get(name, name), "value": getattr(puzzle.rules, name)}
        if name == "box":
            yield rule | {"kind": "choice", "choices": list(_boxes(rulebook, puzzle))}
        else:
            yield rule | {"kind": "flag" if isinstance(rule["value"], bool) else "number"}


def _boxes(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[Json]:
    side = puzzle.board.span[0]
    if rulebook.full_rules(replace(puzzle, rules=replace(puzzle.rules, box=None))).box is None:
        yield {"value": None, "label": "None"}
    for height in range(2, side):
        if side % height == 0:
            yield {"value": [height, side // height], "label": f"{height} high, {side // height} wide"}
