"""Settled puzzles of every shape that a file must hold. Few of them can be solved."""

from dataclasses import replace

from gridsight.register import RULEBOOKS
from gridsight_puzzles import blanks, geometry
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.reading import parse_puzzles
from gridsight_puzzles.genres.digits import DigitRulebook
from gridsight_puzzles.genres.kropki_prism import KropkiPrism
from gridsight_puzzles.genres.linking import LinkRulebook
from gridsight_puzzles.marks.cage import Target
from gridsight_puzzles.marks.digit import numbers
from gridsight_puzzles.marks.outside import run_starts
from gridsight_puzzles.places import Place, side_places
from gridsight_puzzles.puzzle import Mark, Puzzle, Rules, Swatch, edited
from gridsight_puzzles.rectangles import usual_box

__all__ = ["RULEBOOKS", "any_puzzle", "net"]

_NAMES = ["teal", "Sky blue", "shade 2", "", 'a "#1"  // b: c', "grün", "ｒｅｄ", "x=y"]
_SYMBOL_CLUES = {"starbattle": [None], "binairo": [0, 1], "akari": [0, 4, "X"], "tents": ["T"]}


def any_puzzle(genre, rng):
    rulebook = RULEBOOKS[genre]
    if isinstance(rulebook, DigitRulebook):
        return _digits(rulebook, rng)
    if genre == "nonogram":
        blank = _shading(rulebook, Board.rectangle(rng.randint(1, 7), rng.randint(1, 7)), rng)
        return rulebook.settle(edited(blank, _marks("runs", run_starts(blank), ["0", "3", "1 12 1"], rng)))
    if isinstance(rulebook, LinkRulebook):
        return rulebook.settle(_links(rulebook, rng))
    if genre == "minesweeper":
        game = _shading(rulebook, _board(rulebook, rng), rng)
        flags = tuple(
            entry if clue is None else None for clue, entry in zip(game.clues, game.entries, strict=False)
        )
        rules = Rules(mines=rng.choice([None, 10]))
        return rulebook.settle(edited(replace(game, entries=flags, rules=rules), ()))
    if genre == "hitori":
        return rulebook.settle(_shading(rulebook, Board.rectangle(rng.randint(1, 7), rng.randint(1, 7)), rng))
    if genre in _SYMBOL_CLUES:
        return rulebook.settle(_symbols(rulebook, rng))
    if genre == "slitherlink":
        return rulebook.settle(_loop(rulebook, rng))
    if genre in ("kami", "atsumari", "nurikabe"):
        return rulebook.settle((_kami if genre == "kami" else _shading)(rulebook, _board(rulebook, rng), rng))
    return rulebook.settle(_by_keypads(rulebook, rng))


def _by_keypads(rulebook, rng):
    """For a genre that needs nothing special: a rectangle, with keys pressed in cells and on sides."""
    empty = blanks.blank(rulebook, Board.rectangle(rng.randint(1, 7), rng.randint(1, 7)))
    places = [*(Place((cell,)) for cell in range(len(empty.board))), *dict(side_places(empty.board))]
    marks = []
    for kind in rulebook.kinds_on(empty).values():
        marks += _marks(kind.name, list(filter(kind.fits, places)), [key.value for key in kind.keypad()], rng)
    return edited(empty, marks)


def net(height, width, depth, rng):
    """A band of four faces, with a lid and a base on any of them."""
    sides = [width, depth, width, depth]
    cells = [(row, col) for row in range(height) for col in range(sum(sides))]
    for is_lid in (True, False):
        face = rng.randrange(4)
        reach, left = sides[face - 1], sum(sides[:face])
        rows = range(-reach, 0) if is_lid else range(height, height + reach)
        cells += [(row, left + col) for row in rows for col in range(sides[face])]
    return Board("square", tuple(sorted(cells)))


def _board(rulebook, rng, fullness=(0.2, 0.9, 1)):
    tiling = rng.choice(rulebook.tilings)
    if tiling == "graph":
        size = rng.randint(2, 25)
        return Board.graph(size, (rng.sample(range(size), 2) for _ in range(rng.randrange(40))))
    top, left, full = rng.randint(-3, 3), rng.randint(-3, 3), rng.choice(fullness)
    places = [(top + a, left + b) for a in range(rng.randint(1, 7)) for b in range(rng.randint(1, 7))]
    kept = tuple(place for place in places if rng.random() < full) or (places[0],)
    board = Board(tiling, kept, turned=tiling != "square" and rng.random() < 0.5)
    heights = [sum(y for _, y in corners) / len(corners) for corners in geometry.outlines(board)]
    if tiling == "hex":
        order = sorted(zip((round(y, 3) for y in heights), kept, strict=True))
        return replace(board, cells=tuple(place for _, place in order))
    return replace(board, cells=tuple(sorted(kept, key=lambda place: place[::-1] if board.turned else place)))


def _some(values, count, rng):
    share = rng.choice([0, 0.3, 1])
    return tuple(rng.choice(values) if rng.random() < share else None for _ in range(count))


def _entries(values, count, rng):
    entries = _some(values, count, rng)
    return entries if set(entries) != {None} else ()


def _shading(rulebook, board, rng):
    blank = Puzzle(rulebook.name, board, (None,) * len(board))
    wanted = rng.choice([[0, 1, 7, 12, 300, "?", "X", "x", "O"], [12, 34], [100]])
    allowed = [clue for clue in wanted if rulebook.kinds_on(blank)["clue"].allows(clue)]
    clues = _some(allowed or [None], len(board), rng)
    return replace(blank, clues=clues, entries=_entries([0, 1], len(board), rng))


def _loop(rulebook, rng):
    while len((board := _board(rulebook, rng, [1])).clusters(range(len(board)))) > 1:
        pass
    sides = [place for place, _ in side_places(board)]
    puzzle = Puzzle(rulebook.name, board, _some(range(4), len(board), rng))
    return edited(puzzle, _marks("line", sides, [0, 1], rng))


def _links(rulebook, rng):
    board = _board(rulebook, rng)
    kinds = rulebook.kinds_on(Puzzle(rulebook.name, board, (None,) * len(board)))
    allowed = [clue for clue in (0, 1, 8, 12, "B", "W") if kinds["clue"].allows(clue)]
    puzzle = Puzzle(rulebook.name, board, _some(allowed, len(board), rng))
    sides = [*map(Place, rulebook.edges(puzzle))]
    walls = _marks("wall", sides, ["wall"], rng) if "wall" in kinds else []
    return edited(puzzle, [*walls, *_marks("line", sides, range(rulebook.most_lines + 1), rng)])


def _symbols(rulebook, rng):
    side, kinds = rng.choice([2, 4, 12]), {kind.name for kind in rulebook.kinds}
    board, rules = (
        Board.rectangle(side, side),
        Rules(stars=rng.choice([1, 2]), unique_lines=rng.random() < 0.5),
    )
    puzzle = Puzzle(rulebook.name, board, _some(_SYMBOL_CLUES[rulebook.name], len(board), rng), rules=rules)
    puzzle = replace(puzzle, entries=_entries([0, 1], len(board), rng))
    outline = [place for place, _ in side_places(board) if place.side is not None]
    further = {"sign": ([*map(Place, board.edges)], "=x"), "outside": (outline, [0, 2])}
    marks = [mark for kind in further if kind in kinds for mark in _marks(kind, *further[kind], rng)]
    regions = tuple(rng.choices(range(side), k=len(board))) if "region" in kinds else ()
    return edited(replace(puzzle, regions=regions, symbols=rng.choice([(), *rulebook.symbol_sets])), marks)


def _marks(kind, places, values, rng):
    return [Mark(kind, *pair) for pair in zip(places, _some(values, len(places), rng), strict=True)]


def _kami(rulebook, board, rng):
    count = rng.choice([2, 5, 14])
    palette = tuple(Swatch(rng.choice(_NAMES), tuple(rng.randbytes(3))) for _ in range(count))
    clues = tuple(rng.randrange(count) for _ in board.cells)
    rules = Rules(move_limit=rng.choice([None, 0, 1, 12]))
    return Puzzle(rulebook.name, board, clues, rules=rules, palette=rng.choice([(), palette]))


def _digits(rulebook, rng):
    side = rng.choice([4, 6, 9, 12])
    box = rng.choice([None, usual_box(side), usual_box(side)[::-1]])
    is_net = isinstance(rulebook, KropkiPrism)
    board = net(*(rng.randint(1, 3) for _ in range(3)), rng) if is_net else Board.rectangle(side, side)
    if rulebook.allows_holes:
        board = Board("square", tuple(at for at in board.cells if at == (0, 0) or rng.random() < 0.8))
    rules = Rules(rng.choice([None, 35]), box, rng.choice([True, False]), rng.choice([True, False]))
    kinds = {kind.name for kind in rulebook.kinds}
    regions = tuple(rng.sample([*range(side)] * side, side**2)) if "region" in kinds else ()
    blank = rulebook.settle(Puzzle(rulebook.name, board, (None,) * len(board), rules=rules, regions=regions))
    sides, cells = [*map(Place, rulebook.edges(blank))], range(len(board))
    outline = [place for place, _ in side_places(board) if place.side is not None]
    cages = [Place(tuple(cells[start : start + rng.randint(1, 3)])) for start in cells[::3]]
    further = {"dot": (sides, ["white", "black"]), "sign": (sides, "<>"), "cage": (cages, [3, 17, "?"])}
    further |= {"outside": (outline, [1, 4]), "sum": (run_starts(blank), [3, 45])}
    if Target in rulebook.kinds:
        further["cage"] = cages, [3, "?", "12+", "1-", "5040x", "2/"]
    marks = [mark for kind in further if kind in kinds for mark in _marks(kind, *further[kind], rng)]
    clues, entries = _some(numbers(blank), len(board), rng), _entries(numbers(blank), len(board), rng)
    return edited(replace(blank, clues=clues, entries=entries), marks)


def settled(data, genre=None):
    """A file's puzzles. The first that is bad is raised."""
    items = parse_puzzles(data if isinstance(data, bytes) else data.encode(), RULEBOOKS, genre)
    for error in (item for item in items if isinstance(item, BadInputError)):
        raise error
    return [RULEBOOKS[puzzle.genre].settle(puzzle) for puzzle in items]
