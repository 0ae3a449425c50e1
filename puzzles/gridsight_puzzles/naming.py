"""Finds the genres that a title names."""

import re
from collections.abc import Iterable

from gridsight_puzzles.rulebook import Rulebook


def genres_named(title: str, rulebooks: Iterable[Rulebook]) -> set[str]:
    """A name within a longer one does not count: "Killer Sudoku" names one genre."""
    words, found = _spaced(title), set()
    names = [
        (_spaced(n), book.name) for book in rulebooks for n in (book.name, book.title, *book.other_names)
    ]
    for name, genre in sorted(names, key=lambda pair: -len(pair[0])):
        if name in words:
            words = words.replace(name, " ")
            found.add(genre)
    return found


def _spaced(text: str) -> str:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return f" {' '.join(words)} "
