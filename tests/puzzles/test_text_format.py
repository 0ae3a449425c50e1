import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.puzzle import Dot, Puzzle, Rules, Swatch
from support.any_puzzle import RULEBOOKS, any_puzzle
from support.any_puzzle import settled as read

LINE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
CLUES = tuple(None if character == "." else int(character) for character in LINE)
ROWS = re.findall(".{9}", LINE)
SPACED = [" ".join(row) for row in ROWS]
BOXED = [" | ".join(" ".join(box) for box in re.findall("...", row)) for row in ROWS]
RANDOMS = st.randoms(use_true_random=True)


def ruled(rows, rule):
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


@pytest.mark.parametrize("genre", RULEBOOKS)
@settings(max_examples=25)
@given(RANDOMS)
def test_text_gives_the_puzzle_back(genre, rng):
    puzzle = any_puzzle(genre, rng)
    assert read(to_text(RULEBOOKS[genre], puzzle)) == [puzzle]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: ("# café\n" + text).encode("cp1252"),
        lambda text: text.replace("\n", "\r").rstrip(),
        lambda text: text.replace("\n", " \n\n\t\n  "),
        lambda text: re.sub(" +", "\t", text),
        lambda text: re.sub("(?m)^ +", "", text).replace(" ", "  \u00a0"),
        lambda text: text.replace("\n", "  # a note: 1 2 3\n// another\n"),
        lambda text: text.upper(),
        lambda text: text.replace(".", "-"),
    ],
)
@settings(max_examples=2)
@given(RANDOMS)
def test_a_file_works_however_it_is_saved(save, rng):
    puzzles = [replace(any_puzzle(genre, rng), palette=()) for genre in RULEBOOKS]
    assert read(save("".join(to_text(RULEBOOKS[puzzle.genre], puzzle) for puzzle in puzzles))) == puzzles


@settings(max_examples=120)
@given(RANDOMS)
def test_a_mistyped_file_is_read_or_refused_in_one_line(rng):
    genre = rng.choice(list(RULEBOOKS))
    text = list(to_text(RULEBOOKS[genre], any_puzzle(genre, rng)))
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text))
        text[start : start + rng.choice([0, 1, 1, 40])] = rng.choice('.0-_o*9z?:#|,"\n\t ²٣')
    try:
        assert read("".join(text))
    except BadInputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        LINE.replace(".", "0") + "\n",
        LINE.replace(".", "-"),
        LINE.replace("...", "…"),
        " ".join(LINE),
        f"0000183b305c {LINE}  1.2",
        f"quizzes,solutions\n{LINE},{'1' * 81}",
        f"genre: sudoku\n{LINE}",
        "\n".join(ROWS),
        "\n".join(["Grid 01", *ROWS]).replace(".", "0"),
        "\n".join(["Sudoku", *SPACED]),
        "\n".join(ROWS).replace(".", "-"),
        "\n".join(" ".join(re.findall("...", row)) for row in ROWS).replace(".", "0"),
        ruled(BOXED, "------+-------+------"),
        ruled(BOXED, "──────┼───────┼──────").replace("|", "│"),
        ruled([row.replace(" ", "") for row in BOXED], "---|---|---"),
        "\n".join(SPACED).replace(" ", ",").replace(".", ""),
        "\n".join(SPACED).replace(" ", ";").replace(".", "0"),
        "sep=,\n" + re.sub(r"(\d)", r"\1.0", "\n".join(SPACED).replace(".", "0")).replace(" ", ","),
        re.sub(r"(\S)", r'"\1"', "\n".join(SPACED)).replace(" ", ","),
        "\n".join(["```text", *SPACED, "```"]),
        "\n".join(SPACED).replace(" ", "\t").replace(".", ""),
    ],
)
def test_the_usual_ways_to_type_a_sudoku(text):
    assert read(text) == [Puzzle("sudoku", Board.rectangle(9, 9), CLUES, rules=Rules(9, (3, 3)))]


@pytest.mark.parametrize("rows", [[LINE], ROWS])
def test_several_bare_sudokus(rows):
    text = "\n".join([*rows, *(row[::-1] for row in reversed(rows))])
    assert [puzzle.clues for puzzle in read(text)] == [CLUES, CLUES[::-1]]


def test_a_spreadsheets_empty_row_is_a_row():
    (puzzle,) = read("\t\t\n2\t\t\n\t\t\n\t\t1\n", "nurikabe")
    assert puzzle.board.span == (4, 3)


def test_zero_is_a_clue_only_in_atsumari():
    assert read("genre: atsumari\n0 x\n. - 3")[0].clues == (0, "X", None, None, 3)
    assert read("genre: nurikabe\n0 ? 12\n. - 3")[0].clues == (None, "?", 12, None, None, 3)


def test_hexagon_rows_are_centred():
    (puzzle,) = read("atsumari\n. .\n. 7 .\n. .")
    assert len(puzzle.board.neighbours[puzzle.clues.index(7)]) == 6


def test_the_option_names_a_bare_board_and_overrides_a_named_one():
    assert read("2 . .\n. . 1", "nurikabe")[0].genre == "nurikabe"
    assert read(f"genre: sudoku\n{LINE}", "kropki")[0].genre == "kropki"


def test_a_dot_on_a_cut_edge_may_be_typed_on_either_side_or_both():
    for band in ("o . . . .", ". . . . o", "o . . . . o"):
        assert read(f"genre: Kropki prism\n. _ _ _\n{band}\n. _ _ _")[0].dots == (Dot(1, 4, "white"),)
    assert read("kropki-prism\n.___\n....\n.___\nblack dots: R2C1 - r2c4")[0].dots == (Dot(1, 4, "black"),)


def test_kami_may_be_typed_in_the_letters_of_its_palette():
    (puzzle,) = read("genre: kami\nRRb\nr.B\npalette:\nr red 200 0 0\nB sky blue 90, 180, 240")
    assert puzzle.clues == (0, 0, 1, 0, 1)
    assert puzzle.palette[1] == Swatch("sky blue", (90, 180, 240))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Dear diary,\nnothing happened.", "not a picture or a puzzle file"),
        ("To: you\nSubject: hello", "not a picture or a puzzle file"),
        (b"PK\x03\x04\x14\x00", "not a picture or a puzzle file"),
        (f"\n{LINE[1:]}", "line 2: .* 81 characters.* this has 80"),
        ("\n".join(ROWS[:8]), "line 1: this board has 8 rows of 9"),
        ("\n".join([ROWS[0][1:], *ROWS[1:]]), "line 1: this row has 8 cells, but others have 9"),
        ("\n".join(["Daily Nurikabe", *ROWS]), "line 1: .*genre: nurikabe"),
        ("\n".join([". " * 10] * 10), "line 1: .*no usual Sudoku"),
        ("\n".join(["0" + "." * 15] * 16), "line 1: 0 would be an empty cell"),
        ("\n".join(["genre: kropki", *BOXED]), "line 2: do these bars mark boxes"),
        ("format: 3\ngenre: sudoku", "line 1: .*upgrade"),
        ("genre: chess\n. .", "line 1: there is no genre 'chess'"),
        ("genre: nurikabe\nbox: 2x2\n. .", "line 2: Nurikabe has no 'box'"),
        ("genre: kropki\nall dots: maybe\n.", "line 2: 'all_dots' must be true or false"),
        ("genre: kropki\n. .\n. .\nall dots: no", "line 4: .*above their board"),
        ("genre: kropki\ngenre: sudoku", "line 2: .*already has"),
        ("genre: kropki", "line 1: no board follows"),
        ("genre: nurikabe\n. .\n\n. x", "line 4: 'x' is not a clue"),
        ("genre: atsumari\n. .\n. .", "line 3: .*centred"),
        ("genre: kropki\n. .\no\n. .", "line 3: a line of dots needs a word for each of the 2 columns"),
        ("genre: kropki\no . .\n. .", "line 2: a dot must stand between two cells"),
        ("genre: kropki\n. o * .\n. .", "line 2: .*both a white dot and a black dot"),
        ("genre: nurikabe\n. 1\nentries:\nb", "line 4: .*same rows"),
        ("genre: nurikabe\n. 1\nentries:\n1 0", "line 4: '1' is not b for black"),
        ("genre: kami\ngrid: graph\n0 1\nedges: n1-n3", "line 4: 'n1-n3' is not two cells"),
        ("genre: kami\n0 1\nedges: n1-n2", "line 3: .*has no 'edges'"),
        ("genre: kami\nr g", "line 2: 'r' is not a colour's number"),
        ("genre: kami\nr\npalette:\nr red 300 0 0", "line 4: a colour is"),
        ("genre: nurikabe\n" + ("." * 201 + "\n") * 200, "line 2: this board has 40,200 cells"),
        ("genre: nurikabe\n" + ("." * 1000 + "\n") * 1000, "line 2: this board is too large"),
        ("1234\n" * 200_001, "over 200,000 lines"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_wrong_or_ambiguous_is_named_with_its_line(text, message):
    with pytest.raises(BadInputError, match=message):
        read(text)


def test_a_solution_is_kept_as_a_comment():
    (puzzle,) = read("genre: nurikabe\n2 . .")
    text = to_text(RULEBOOKS["nurikabe"], puzzle, Solution((0, 0, 1)))
    assert "# │ 2 ·██│" in text
    assert read(text) == [puzzle]


def test_an_answer_is_ruled_into_its_areas():
    (puzzle,) = read("....\n" * 4)
    answer = RULEBOOKS["sudoku"].style_on(puzzle).text(Solution(tuple(map(int, "1234341221434321"))))
    assert answer == [
        "┌─────┬─────┐",
        "│ 1 2 │ 3 4 │",
        "│ 3 4 │ 1 2 │",
        "├─────┼─────┤",
        "│ 2 1 │ 4 3 │",
        "│ 4 3 │ 2 1 │",
        "└─────┴─────┘",
    ]


def test_the_manuals_examples_are_puzzles():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    examples = re.findall(r"```\w+\n.*?```", manual, re.DOTALL)
    assert [len(read(example)[0].board) for example in examples] == [15, 19, 9, 5, 4]
