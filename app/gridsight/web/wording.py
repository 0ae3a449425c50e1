"""Messages name a file's fields and a command's flags. The page speaks of its own controls."""

import re
from dataclasses import replace

from gridsight_puzzles.outcome import Doubt

_RULE_LABELS = {
    "digits": "Highest number",
    "box": "Boxes",
    "all_dots": "All dots are given",
    "banish_unfriendly": "No unfriendly numbers on the large faces",
    "move_limit": "Move limit",
    "mines": "Mines in all",
    "stars": "Stars in each row, column and region",
    "unique_lines": "No two lines are alike",
}
_NAMES_THE_FLAG = re.compile(r"say so with --clue-like (\w+)")


def sentence(text: str) -> str:
    """Errors are written to follow a file's name on a terminal. Here they stand alone."""
    text = text.encode(errors="replace").decode()
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")


def rule_label(rule: str) -> str:
    return _RULE_LABELS.get(rule, rule.replace("_", " ").capitalize())


def error_for_the_page(error: Exception) -> str:
    text = re.sub(r"^'\w+': ", "", str(error))
    return sentence(re.sub(r"^'(\w+)'", lambda field: f"the {rule_label(field[1]).lower()}", text))


def doubt_for_the_page(doubt: Doubt) -> Doubt:
    return replace(
        doubt, message=_NAMES_THE_FLAG.sub(r"tap \1, and then “Clues look like this”", doubt.message)
    )
