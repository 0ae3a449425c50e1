"""What the page lets the user choose. It learns all this from here, and names no genre itself."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridsight.register import RULEBOOKS
from gridsight.web.limits import MAX_TIME_LIMIT, Limits
from gridsight.web.page.downloads import FILES
from gridsight_puzzles.formats.json_format import Json
from gridsight_puzzles.marks.kind import Kind
from gridsight_puzzles.puzzle import Puzzle
from gridsight_puzzles.rulebook import Rulebook

_RULE_LABELS = {
    "digits": "Highest number",
    "box": "Boxes",
    "all_dots": "All dots are given",
    "banish_unfriendly": "No unfriendly numbers on the large faces",
    "move_limit": "Move limit",
}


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


def keypad(rulebook: Rulebook, puzzle: Puzzle) -> Json:
    """The keys of each kind of mark. With `shared`, clues and entries have the same."""
    kinds = [kind for kind in rulebook.kinds_on(puzzle).values() if kind.keypad()]
    pads = [_pad(kind) for kind in kinds]
    in_cells = [kind.keypad() for kind in kinds if kind.form == "cell"]
    return {
        "pads": pads,
        "shared": in_cells[1:] == in_cells[:1],
        "holes": rulebook.allows_holes,
        "checks": any(kind.is_entry for kind in kinds),
    }


def _pad(kind: Kind) -> Json:
    keys = [
        {"value": value, "label": label} | ({"rgb": rgb} if rgb else {})
        for value, label, rgb in kind.keypad()
    ]
    return {
        "kind": kind.name,
        "form": kind.form,
        "keys": keys,
        "typed": kind.is_open,
        "clears": kind.allows(None),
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
