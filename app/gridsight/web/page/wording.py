"""Messages name a file's fields and a command's flags. The page speaks of its own controls."""

import re
from dataclasses import replace

from gridsight.web.refusals import sentence
from gridsight_puzzles.outcome import Doubt

RULE_LABELS = {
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


def rule_label(rule: str) -> str:
    return RULE_LABELS.get(rule, rule.replace("_", " ").capitalize())


def plainly(error: Exception) -> str:
    text = re.sub(r"^'\w+': ", "", str(error))
    return sentence(re.sub(r"^'(\w+)'", lambda field: f"the {rule_label(field[1]).lower()}", text))


def for_the_page(doubt: Doubt) -> Doubt:
    return replace(
        doubt, message=_NAMES_THE_FLAG.sub(r"tap \1, and then “Clues look like this”", doubt.message)
    )
