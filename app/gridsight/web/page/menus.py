"""What the page lets the user choose. It learns all this from here, and names no genre itself."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridsight.options import MOST_ROWS
from gridsight.register import RULEBOOKS, genre_named
from gridsight.web.limits import MAX_TIME_LIMIT, Limits
from gridsight.web.page.downloads import FILES
from gridsight.web.wording import error_for_the_page, rule_label
from gridsight_puzzles.blanks import blank
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import Json, to_json
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook


def setup(limits: Limits, samples: Path) -> Json:
    """A sample's file is named after its genre."""
    return {
        "genres": [
            {"name": name, "title": rulebook.title, "size": rulebook.usual_size}
            for name, rulebook in sorted(RULEBOOKS.items(), key=lambda item: item[1].title.casefold())
        ],
        "samples": [
            {"title": RULEBOOKS[file.stem].title, "file": file.name} for file in sorted(samples.glob("[!.]*"))
        ],
        "files": [{"format": format, **offer._asdict()} for format, offer in FILES.items()],
        "uploadBytes": limits.upload_bytes,
        "heldMinutes": round(limits.held_seconds / 60),
        "longestTry": MAX_TIME_LIMIT,
        "mostRows": MOST_ROWS,
    }


def empty_puzzle(genre: str, rows: int, cols: int) -> Json:
    rulebook = genre_named(genre).rulebook
    try:
        return to_json(rulebook.settle(blank(rulebook, rulebook.empty_board(rows, cols))))
    except BadInputError as error:
        raise BadInputError(error_for_the_page(error)) from None


def pads(rulebook: Rulebook, puzzle: Puzzle) -> list[Json]:
    """The keys of each kind of mark."""
    return [_pad(kind) for kind in rulebook.kinds_on(puzzle).values() if kind.keypad() or kind.is_open]


def _pad(kind: Kind) -> Json:
    keys = [
        {"value": value, "label": label} | ({"rgb": rgb} if rgb else {})
        for value, label, rgb in kind.keypad()
    ]
    return {
        "kind": kind.name,
        "title": (f"my {kind.name}" if kind.is_entry else kind.name).replace("_", " ").capitalize(),
        "onSides": kind.form == "side",
        "keys": keys,
        "isEntry": kind.is_entry,
        "typed": kind.is_open,
        "groups": kind.is_grouping,
        "clears": kind.form == "group" or kind.allows(None),
    }


def rules(rulebook: Rulebook, puzzle: Puzzle) -> Iterator[Json]:
    for name in rulebook.settings:
        rule = {"name": name, "label": rule_label(name), "value": getattr(puzzle.rules, name)}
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
