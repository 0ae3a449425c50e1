"""The register of genres. Nothing else in gridsight lists them."""

from gridsight.genre import Genre
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.genres.jigsaw import Jigsaw
from gridsight_puzzles.genres.kami import Kami
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.genres.latin import Kropki, Sudoku
from gridsight_puzzles.genres.shading import Atsumari, Nurikabe
from gridsight_solvers import digits, kami, shading
from gridsight_solvers.hints.digits import hint as digit_hint
from gridsight_solvers.hints.kami import hint as kami_hint
from gridsight_solvers.hints.shading import hint as shading_hint

GENRES = {
    genre.rulebook.name: genre
    for genre in (
        Genre(Atsumari(), shading, shading_hint, "gridsight_vision.genres.shading"),
        Genre(Nurikabe(), shading, shading_hint, "gridsight_vision.genres.shading"),
        Genre(Sudoku(), digits, digit_hint, "gridsight_vision.genres.latin"),
        Genre(Kropki(), digits, digit_hint, "gridsight_vision.genres.latin"),
        Genre(Jigsaw(), digits, digit_hint, "gridsight_vision.genres.jigsaw"),
        Genre(KropkiPrism(), digits, digit_hint, "gridsight_vision.genres.net"),
        Genre(Kami(), kami, kami_hint, "gridsight_vision.genres.coloured", on_paper=True),
    )
}
RULEBOOKS = {name: genre.rulebook for name, genre in GENRES.items()}


def genre_named(name: str | None) -> Genre:
    if name not in GENRES:
        raise BadInputError(f"'genre' must be one of {', '.join(GENRES)}, not {name!r}")
    return GENRES[name]
