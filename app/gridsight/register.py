"""The register of genres. Nothing else in gridsight lists them, and each loads when it is first needed."""

from collections.abc import Iterator, Mapping

from gridsight.genre import Genre
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.naming import own_name
from gridsight_puzzles.rulebook import Rulebook

GENRES = {
    "atsumari": Genre("atsumari:Atsumari", "shading"),
    "nurikabe": Genre("nurikabe:Nurikabe", "shading"),
    "sudoku": Genre("sudoku:Sudoku", "digits:solver"),
    "kropki": Genre("kropki:Kropki", "kropki:solver"),
    "jigsaw": Genre("jigsaw:Jigsaw", "digits:solver"),
    "kropki-prism": Genre("kropki_prism:KropkiPrism", "kropki:solver"),
    "kami": Genre("kami:Kami", "kami", finder="kami:read_kami"),
    "killer": Genre("killer:Killer", "killer:solver"),
    "futoshiki": Genre("futoshiki:Futoshiki", "futoshiki:solver"),
    "slitherlink": Genre("slitherlink:Slitherlink", "slitherlink:solver"),
    "kenken": Genre("kenken:KenKen", "kenken:solver"),
    "kakuro": Genre("kakuro:Kakuro", "kakuro:solver"),
    "suguru": Genre("suguru:Suguru", "digits:solver"),
    "skyscrapers": Genre("skyscrapers:Skyscrapers", "skyscrapers:solver"),
    "sudoku-x": Genre("sudoku_x:SudokuX", "digits:solver"),
    "nonogram": Genre("nonogram:Nonogram", "nonogram:solver"),
    "zip": Genre("zip:Zip", "zip:solver"),
    "numberlink": Genre("numberlink:Numberlink", "numberlink:solver"),
    "masyu": Genre("masyu:Masyu", "masyu:solver"),
    "hashi": Genre("hashi:Hashi", "hashi:solver"),
    "minesweeper": Genre("minesweeper:Minesweeper", "minesweeper"),
    "hitori": Genre("hitori:Hitori", "hitori:solver"),
    "starbattle": Genre("starbattle:StarBattle", "starbattle:solver"),
    "binairo": Genre("binairo:Binairo", "binairo:solver"),
    "akari": Genre("akari:Akari", "akari:solver"),
    "tents": Genre("tents:Tents", "tents:solver"),
    "shikaku": Genre("shikaku:Shikaku", "shikaku:solver"),
}


class _Rulebooks(Mapping[str, Rulebook]):
    def __getitem__(self, name: str) -> Rulebook:
        return GENRES[name].rulebook

    def __contains__(self, name: object) -> bool:
        return name in GENRES

    def __iter__(self) -> Iterator[str]:
        return iter(GENRES)

    def __len__(self) -> int:
        return len(GENRES)


RULEBOOKS: Mapping[str, Rulebook] = _Rulebooks()


def genre_named(name: str | None) -> Genre:
    name = name and own_name(name, RULEBOOKS)
    if name not in GENRES:
        raise BadInputError(f"'genre' must be one of {', '.join(GENRES)}, not {name!r}")
    return GENRES[name]
