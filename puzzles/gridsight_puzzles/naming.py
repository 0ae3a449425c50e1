"""Finds genres by the names that people know them by."""

import re
from collections.abc import Iterable, Mapping

from gridsight_puzzles.rulebook import Rulebook


def own_name(name: str, rulebooks: Mapping[str, Rulebook]) -> str:
    """Turns "Queens" or "Light Up" into the genre's own name. One that is not known stays as it is."""
    if name in rulebooks:  # spares loading every genre
        return name
    called = (book.name for book in rulebooks.values() if _squashed(name) in map(_squashed, _names(book)))
    return next(called, name)


def genres_named(title: str, rulebooks: Iterable[Rulebook]) -> set[str]:
    """A name that is only part of a longer one does not count."""
    words, found = _spaced(title), set()
    names = [(_spaced(name), book.name) for book in rulebooks for name in _names(book)]
    for name, genre in sorted(names, key=lambda pair: -len(pair[0])):
        if name in words:
            words = words.replace(name, " ")
            found.add(genre)
    return found


def _names(rulebook: Rulebook) -> tuple[str, ...]:
    return rulebook.name, rulebook.title, *rulebook.other_names


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _spaced(text: str) -> str:
    words = re.findall(r"[^\W\d_]+", text.casefold())
    return f" {' '.join(words)} "
