"""Files as people type them, and as spreadsheets and other programs save them."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.json_format import to_json
from gridsight_puzzles.formats.reading import parse_puzzles
from gridsight_puzzles.formats.sudoku.one_line import to_one_line, to_sudokuwiki
from gridsight_puzzles.formats.text import to_text
from gridsight_puzzles.provenance import provenance_of
from support.any_puzzle import RULEBOOKS, any_puzzle

LINE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
ROWS = re.findall(".{9}", LINE)
NUMBERS = [[int(cell) for cell in row.replace(".", "0")] for row in ROWS]
FIELDS = [[cell.strip(".") for cell in row] for row in ROWS]
FULL = ("123456789" * 2 + "456789123") * 3
LINK = "https://puzz.link/p?nurikabe/3/1/2h"


def items(text, genre=None):
    return parse_puzzles(text.encode(), RULEBOOKS, genre)


def as_line(puzzle):
    return "".join(str(clue or ".") for clue in puzzle.clues)


def table(rows, separator=",", around=""):
    return "\n".join(around + separator.join(map(str, row)) + around for row in rows)


def in_threes(items, between):
    return [*items[:3], between, *items[3:6], between, *items[6:]]


LABELLED = [["", *range(1, 10)], *([label, *row] for label, row in zip("ABCDEFGHI", FIELDS, strict=True))]
BOXED = ["".join(in_threes(row, "|")) for row in ROWS]
WAYS = {
    "a title with a key": "Difficulty: hard\nClues: 17\nGrid: 4\n" + table(ROWS, " "),
    "titles and a footer": f"Sudoku\n2024-05-01\n% no. 1\n9 9\n{table(ROWS, '')}\nPage 2 of 3",
    "a genre and odd blanks": "genre: sudoku\ndifficulty: hard\n" + table(ROWS, "").replace(".", "x"),
    "a title that is another game's nickname": "Loopy fences\n" + table(ROWS, ""),
    "a note beside a row": table(ROWS, " ").replace("\n", "   rather hard\n", 2),
    "numbered rows": "\n".join(f"Row {n}: {row}" for n, row in enumerate(ROWS, 1)),
    "labels": table(LABELLED[:1], " ") + "\n" + table(zip("ABCDEFGHJ", BOXED, strict=True), " | "),
    "a sheet's labels": table(LABELLED),
    "a sheet's letters": table(["ABCDEFGHI", *FIELDS], ";"),
    "a data frame": table([["", *range(9)], *([n, *map(float, row)] for n, row in enumerate(NUMBERS))]),
    "missing values": table([cell or "NaN" for cell in row] for row in FIELDS),
    "a column of remarks": table([[*"ABCDEFGHI", "Remarks"], *([*row, "checked"] for row in FIELDS)]),
    "column names": table([[f"c{n}" for n in range(1, 10)], *NUMBERS]),
    "a sheet's title": table([["Monday 12", *[""] * 8], [""] * 9, *FIELDS, [""] * 9]),
    "margins": table([[""] * 12, *(["", "", *row, ""] for row in FIELDS), [""] * 12], "\t"),
    "a trailing comma": table([*row, ""] for row in FIELDS),
    "notes beside a sheet": table([*row, "", *(["Level", 3] if row[1] else ["", ""])] for row in FIELDS),
    "names beside a sheet": table(["monday", *row] for row in FIELDS),
    "gaps between boxes": table(in_threes([in_threes(row, "") for row in FIELDS], [""] * 11)),
    "rows cut at their last number": re.sub("(?m),+$", "", table(FIELDS)),
    "quoted fields": table([f'"{cell}"' for cell in row] for row in FIELDS),
    "Markdown": table([FIELDS[0], [":-:"] * 9, *FIELDS[1:]], " | ", "|"),
    "Markdown's empty header": table([[""] * 9, ["---"] * 9, *FIELDS], "|", "|"),
    "LaTeX": "\\begin{sudoku}\n" + table(FIELDS, "|", "|").replace("\n", ".\n") + ".\n\\end{sudoku}",
    "HTML": "<table>" + "".join("<tr>" + "".join(f"<td>{c or '&nbsp;'}</td>" for c in r) for r in FIELDS),
    "spaces for blanks": table(ROWS, "").replace(".", " "),
    "spaces in boxes": table(in_threes(BOXED, "-" * 11), " ", "|").replace(".", " "),
    "dashes for blanks and rules": "\n".join(in_threes(BOXED, "---|---|---")).replace(".", "-"),
    "Simple Sudoku": "\n".join(["*-----------*", *in_threes([f"|{r}|" for r in BOXED], "|---+---+---|")]),
    "old Simple Sudoku": "\n".join(in_threes(BOXED, "---|---|---")).replace("|", "!"),
    "a .sdk file": "#Asomeone\n[Puzzle]\n" + table(ROWS, "") + "\n[PencilMarks]\n" + "12,,3,,,45,,,\n" * 9,
    "pencil marks": table([[cell or "1369" for cell in row] for row in FIELDS], " "),
    "OpenSudoku": f'<opensudoku>\n<name>Easy</name>\n<game data="{LINE.replace(".", "0")}" />\n</opensudoku>',
    "a solution first": f"id,solution,puzzle\n7,{FULL},{LINE}",
    "a row of 81 fields": table([[f"c{n}" for n in range(81)], [cell.strip(".") for cell in LINE]]),
    "a line in rows": "/".join(ROWS),
    "JSON rows": json.dumps(NUMBERS, indent=1),
    "JSON with nulls": json.dumps([[cell or None for cell in row] for row in NUMBERS]),
    "JSON cells": json.dumps([cell for row in FIELDS for cell in row]),
    "JSON strings": json.dumps(ROWS),
    "JSON lines": json.dumps([LINE]),
    "JSON rows on lines": "\n".join(map(json.dumps, NUMBERS)),
    "a JSON object": json.dumps({"id": 1, "solution": FULL, "newboard": {"grids": [{"value": NUMBERS}]}}),
    "a JSON record": json.dumps({"puzzle": LINE, "solution": FULL}),
    "Python": f"board = {[list(row) for row in ROWS]}".replace("],", "],\n"),
    "NumPy": str(NUMBERS).replace("],", "]\n").replace(",", ""),
    "C": str(NUMBERS).replace("[", "{").replace("]", "}") + ";",
    "SudokuWiki": "https://www.sudokuwiki.org/sudoku.htm?bd=" + LINE.replace(".", "0") + "&utm_source=x",
}


@pytest.mark.parametrize("way", WAYS)
def test_the_ways_to_save_a_sudoku(way):
    [puzzle] = items(WAYS[way])
    assert (puzzle.genre, as_line(puzzle), provenance_of(puzzle).doubts) == ("sudoku", LINE, ())


@pytest.mark.parametrize("sign", "0-_xX*?o#/+=~%□ ")
def test_any_one_sign_is_a_blank(sign):
    for text in (LINE, table(ROWS, ""), table(ROWS, " "), table(ROWS, ",")):
        assert [as_line(puzzle) for puzzle in items(text.replace(".", sign))] == [LINE]


@pytest.mark.parametrize(
    "text",
    [
        f"[Puzzle]\n{table(ROWS, '')}\n[State]\n{table(['41' + ROWS[0][2:], *ROWS[1:]], '')}",
        WAYS["pencil marks"].replace("1369", "u1", 1),
        f":0000:x:4+1{LINE[2:]}:::",
        "sudokuwiki.org/sudoku.htm?bd=S9B040a" + "".join(f"0{c}".replace("0.", "7o") for c in LINE[2:]),
    ],
)
def test_a_saved_game_keeps_its_entries_apart(text):
    [puzzle] = items(text)
    assert (as_line(puzzle), puzzle.entries) == (LINE, (None, 1, *[None] * 79))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table(["", *row[:8], ""] for row in FIELDS), "line 1: a 9×9 board fits .* in 2 ways"),
        (table(row[:8] for row in FIELDS), "line 1: .*a spreadsheet leaves out"),
        (table(FIELDS).replace(",3,", ",,3,", 1), "line 2: this row has 10 cells"),
        (table(FIELDS).replace("2", "two", 1), "line 4: 'two' is neither"),
        (table(ROWS, "").replace("1", "l", 1), "line 6: 'l' is neither"),
        (table(FIELDS).replace("3", "#N/A", 1), "line 2: '#n/a' is neither"),
        ("genre: nurikabe\n1,.\n#REF!,.", "line 3: '#ref!' is not a clue"),
        (json.dumps(NUMBERS).replace("3", '"three"', 1), "row 2: 'three' is neither"),
        (LINE.replace("1", "l", 1), "line 1: .*this has '.' and 'l'"),
        (LINE.replace(".", "x")[1:], "line 1: .*this has 80"),
        (LINE.replace(".", "0")[2:].lstrip("0"), "a spreadsheet drops the zeros"),
        ("id,puzzle\n1,4.00001E+80", "line 2: a spreadsheet has rounded"),
        ("https://www.sudokuwiki.org/SudokuX.aspx?bd=" + LINE, "a variant"),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=123", "cut short"),
        (json.dumps([*NUMBERS[:8], [1, 0, 3, 4, 5]]), "row 9: this row has 5 cells"),
        ("Killer Sudoku\n" + table(ROWS, ""), "genre: killer"),
        ("PK\x03\x04 and the rest of a workbook", "save a spreadsheet as CSV"),
    ],
    ids=range(17),
)
def test_what_is_ambiguous_or_mistyped_is_named(text, message):
    with pytest.raises(BadInputError, match=message):
        items(text)


def kept_json():
    return json.dumps(to_json(items(LINE)[0]))


@pytest.mark.parametrize(
    ("good", "bad", "between"),
    [
        (LINE, LINE[:70], "\n"),
        (LINE, LINE[:12], "\n"),
        (LINK, LINK[:-1], "\n"),
        (kept_json(), kept_json()[:200], "\n"),
        (kept_json(), kept_json().replace("square", "round"), "\n"),
        (table(ROWS, ""), table(ROWS[1:], ""), "\n\n"),
        (table(ROWS, ""), table(ROWS, "")[1:], "\n"),
        ("Grid 1\n" + table(ROWS, ""), "Grid 2\n" + table(ROWS[1:], ""), "\n"),
        ("genre: nurikabe\n2 . .", "genre: nurikabe\n2 . x", "\n"),
    ],
    ids=range(9),
)
def test_one_bad_item_costs_only_itself(good, bad, between):
    first, second, third = items(between.join([good, bad, good]))
    assert isinstance(second, BadInputError) and [first] == [third] == items(good)


def test_several_on_one_line_are_all_read():
    assert [as_line(puzzle) for puzzle in items(f"lines = {[LINE, LINE[::-1]]}")] == [LINE, LINE[::-1]]


def test_a_row_of_colours_names_is_no_title():
    [puzzle] = items("genre: kami\ngrid: square\nRed red\nt red\npalette:\nred a 9 0 0\nt b 0 9 9")
    assert puzzle.clues == (0, 0, 1, 0)


def test_titles_are_kept():
    texts = {
        f"{LINE} Arto's hardest": "Arto's hardest",
        f"Level: 3\nTitle: Puzzle #4\n{table(ROWS, '')}": "Puzzle #4",
        WAYS["a sheet's title"]: "Monday 12",
        WAYS["column names"]: "",
        "Island hopping\ngenre: nurikabe\n2 . .": "Island hopping",
    }
    assert {text: provenance_of(items(text)[0]).title for text in texts} == texts


@pytest.mark.parametrize(
    ("text", "edge"), [("2,,,\n,,1,", "last column, as every row ends"), (";2;\n;;1", "first column")]
)
def test_a_margin_that_may_be_part_of_the_board_is_a_doubt(text, edge):
    [doubt] = provenance_of(items(text, "nurikabe")[0]).doubts
    assert edge in doubt.message


@pytest.mark.parametrize("text", ["2,,\n,,1", "2,.,.,\n.,.,1,"])
def test_a_plain_edge_is_no_doubt(text):
    [puzzle] = items(text, "nurikabe")
    assert (puzzle.board.span, provenance_of(puzzle).doubts) == ((2, 3), ())


@pytest.mark.parametrize("genre", RULEBOOKS)
@pytest.mark.parametrize("quote", ["", '"'])
@settings(max_examples=3)
@given(st.randoms(use_true_random=True))
def test_text_survives_a_spreadsheet(genre, quote, rng):
    """Which takes each line for one field, and pads it to the widest."""
    puzzle = any_puzzle(genre, rng)
    puzzle = replace(puzzle, palette=())
    lines = to_text(RULEBOOKS[genre], puzzle).splitlines()
    saved = "".join(f"{quote}{line}{quote};;\r\n" for line in lines)
    assert [RULEBOOKS[genre].settle(each) for each in items(saved)] == [puzzle]


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_a_mistyped_table_is_read_or_refused(rng):
    text = list(rng.choice(list(WAYS.values())))
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        text[start : start + rng.choice([0, 1, 1, 40])] = rng.choice('.0-_x9a:#|,;"[]{\n\t ²٣')
    try:
        assert items("".join(text))
    except BadInputError as error:
        assert "\n" not in str(error)


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_a_sheet_is_never_read_with_its_board_shifted(rng):
    """However many of its edges are empty, and whatever lies around it."""
    bare = set(rng.sample([0, 8, 9, 17, *range(18)], 3))
    fields = [
        [str((r * 3 + r // 3 + c) % 9 + 1) * (rng.random() < 0.4 and not {r, 9 + c} & bare) for c in range(9)]
        for r in range(9)
    ]
    left, right, top, bottom = (rng.choice([0, 0, 0, 1, 2]) for _ in range(4))
    rows = [[""] * 9] * top + rng.choice([[], [], [range(1, 10)]]) + fields + [[""] * 9] * bottom
    try:
        [puzzle] = items(table(([*[""] * left, *row, *[""] * right] for row in rows), rng.choice(",;\t")))
    except BadInputError as error:
        assert "ways" in str(error)
    else:
        assert as_line(puzzle) == "".join(cell or "." for row in fields for cell in row)


def test_a_line_and_a_link_give_the_puzzle_back():
    sudoku = RULEBOOKS["sudoku"]
    puzzle = sudoku.settle(items(LINE)[0])
    assert to_one_line(sudoku, puzzle) == LINE
    assert items(to_sudokuwiki(sudoku, puzzle)) == items(LINE)
    with pytest.raises(BadInputError, match="not a board of 16 cells"):
        to_one_line(sudoku, sudoku.settle(items("....\n" * 4)[0]))
