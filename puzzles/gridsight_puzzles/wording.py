"""Lists and names, as a sentence says them."""

import re
from collections.abc import Iterable, Sequence

MOST_NAMED = 4
"""A longer list is easier to see on the board than to read."""
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""What moves the cursor or turns the text round, and the bytes of a name that are no text at all."""


def escaped(text: str) -> str:
    """One line that a terminal shows, and does not obey: a file's name may hold anything."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def some_of(names: Sequence[str], most: int = 8) -> str:
    """The first few names, and how many more there are."""
    shown = ", ".join(names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most} more"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def sentence(words: str) -> str:
    """With a full stop, and a capital unless it starts with a cell's name."""
    return f"{words}." if re.match(r"r\d", words) else f"{words[0].upper()}{words[1:]}."


def in_reading_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: [int(number) for number in re.findall(r"\d+", name)])
