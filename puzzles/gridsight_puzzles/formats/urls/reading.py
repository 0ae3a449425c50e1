"""From an address, as people pass it around, to its puzzle."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING
from urllib.parse import unquote

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.urls.form import Body, OtherFormError, Site, UrlForm, damaged
from gridsight_puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from gridsight_puzzles.rulebook import Rulebook

_HOSTS = r"puzz\.link|pzv\.jp|pzprxs\.vercel\.app|pzplus\.tck\.mn"
_PUZZLINK = re.compile(rf"(?:{_HOSTS})/p(?:\.html)?\?([^\s#]*)", re.IGNORECASE)
_TATHAM = re.compile(r"sgtatham/puzzles/(?:js|java)/(\w+)\.html(?:\?[^\s#]*)?#?([^\s&]*)", re.IGNORECASE)
_PATH = re.compile(r"([\w-]+?)(?:_edit|_play)?/(v:\w*/)?(?:[a-z]\w*/)?(.*)")
_CLOSERS = ">)\"'"


def is_url(text: str) -> bool:
    return bool(_PUZZLINK.search(text) or _TATHAM.search(text))


def from_url(link: str, rulebooks: Mapping[str, "Rulebook"]) -> Puzzle:
    if found := _PUZZLINK.search(link):
        return _from_puzzlink(found[1].lower() if found[0].isupper() else found[1], rulebooks)
    found = _TATHAM.search(link)
    if not found or ":" not in (game := unquote(found[2]).rstrip(_CLOSERS)):
        raise BadInputError("the link does not hold its puzzle; on that page, copy the link 'by game ID'")
    return _read(game, list(_forms("Simon Tatham", found[1].lower(), rulebooks)))


def _from_puzzlink(query: str, rulebooks: Mapping[str, "Rulebook"]) -> Puzzle:
    """Settings such as type=editor may come before the puzzle, and trackers after it."""
    fields = (unquote(field) for field in query.split("&"))
    address = next((field for field in fields if not re.match(r"\w+=", field)), "").rstrip(_CLOSERS)
    if address.lower().startswith("pzprv3"):
        return _from_file(address, rulebooks)
    if not (path := _PATH.fullmatch(re.split("[,;]", address)[0])):
        raise BadInputError(
            "this is not a puzz.link link, which reads https://puzz.link/p?genre/columns/rows/..."
        )
    forms = list(_forms("puzz.link", path[1].lower(), rulebooks))
    if path[2]:
        raise BadInputError("the link is to a variant, with rules that it does not state")
    return _read(path[3].removesuffix("/"), forms)


def _from_file(address: str, rulebooks: Mapping[str, "Rulebook"]) -> Puzzle:
    _, name, *rest = (*address.split("/"), "")
    ((genre, form),) = _forms("puzz.link", name.lower(), rulebooks)
    lines, puzzle = chain((line.replace("_", " ").split() for line in rest), iter(list, None)), _unread(genre)
    for part in form.parts:
        puzzle = part.read_file(lines, puzzle)
    return puzzle


@cache
def forms_of(rulebook: "Rulebook") -> tuple[UrlForm, ...]:
    return tuple(rulebook.url_forms())


def _forms(site: Site, name: str, rulebooks: Mapping[str, "Rulebook"]) -> Iterator[tuple[str, UrlForm]]:
    forms = [(book.name, form) for book in rulebooks.values() for form in forms_of(book) if form.site == site]
    if not any(name in form.names for _, form in forms):
        known = ", ".join(dict.fromkeys(form.names[0] for _, form in forms))
        raise BadInputError(f"the link is to {name[:30]!r}, and only these are read: {known}")
    return ((genre, form) for genre, form in forms if name in form.names)


def _read(text: str, forms: list[tuple[str, UrlForm]]) -> Puzzle:
    for genre, form in forms:
        try:
            return read_form(text, genre, form)
        except OtherFormError:
            continue
    raise BadInputError("the link is damaged, or is to a size or a variant that gridsight does not know")


def read_form(text: str, genre: str, form: UrlForm) -> Puzzle:
    body, puzzle = Body(text), _unread(genre)
    for part in form.parts:
        puzzle = part.read(body, puzzle)
    if not body.is_done:
        raise damaged()
    return puzzle


def _unread(genre: str) -> Puzzle:
    return Puzzle(genre, Board.rectangle(1, 1), (None,))
