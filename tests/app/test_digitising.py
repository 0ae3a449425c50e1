"""A pile of pages becomes files that say where each puzzle came from, and how far to trust it."""

import base64
import json
import re
import shlex
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2 as pdfium
import pytest

import gridsight
from gridsight.report.remedies import remedies
from gridsight_puzzles.puzzle import in_cell
from support.commands import SAMPLES

LINE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
SOUND = "genre: sudoku\ntitle: Monday #1\n" + LINE
AMBIGUOUS, CLASHING = "." + LINE[1:], "44" + LINE[2:]
BUILT_IN = gridsight.Options(ocr="builtin")


def page_texts(data):
    with pdfium.PdfDocument(data) as book:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in book]


@pytest.fixture(scope="module")
def scan(tmp_path_factory):
    path = tmp_path_factory.mktemp("scans") / "scan.png"
    path.write_bytes(gridsight.export(gridsight.read(LINE), "png"))
    return path


@pytest.fixture(scope="module")
def doubted(scan):
    """The scan's result, had its r1c2 been smudged."""
    [result] = gridsight.solve(scan, BUILT_IN)
    return replace(result, doubts=(gridsight.Doubt((1,), "r1c2 is smudged."),))


@pytest.mark.parametrize("to", ["json", "text"])
def test_an_export_names_the_source_page_and_title_and_is_read_back_so(run, to):
    both = gridsight.read((SOUND + "\n" + SOUND.replace("Monday", "Tuesday")).encode())
    Path("week.pdf").write_bytes(gridsight.export(both, "pdf", per_page=1))
    Path("kept").write_text(run("export", "week.pdf", "--to", to, "--ocr", "builtin", "--jobs", 1).out)
    first, second = json.loads(run("export", "kept", "--to", "json").out)
    assert (first["title"], second["title"]) == ("1. Sudoku: Monday #1", "2. Sudoku: Tuesday #1")
    assert second["source"] == {"file": "week.pdf", "page": 2, "doubts": []}


@pytest.mark.needs("tesseract")
def test_python_reads_a_scans_title_only_when_it_is_exported(tmp_path):
    (tmp_path / "scan.png").write_bytes(gridsight.export(gridsight.read(SOUND.encode()), "png"))
    results = gridsight.solve(tmp_path / "scan.png")
    assert json.loads(gridsight.export(results, "json"))["title"] == "Sudoku: Monday #1"
    (tmp_path / "scan.png").unlink()
    assert "title" not in json.loads(gridsight.export(results, "json"))


@pytest.mark.parametrize("to", ["json", "text"])
def test_a_doubt_lasts_from_file_to_file_until_it_is_settled(doubted, to):
    kept = gridsight.export(doubted, to)
    assert [doubt.cells for doubt in gridsight.solve(kept)[0].doubts] == [(1,)]
    assert gridsight.solve(kept, gridsight.Options(corrections={"r1c2": "none"}))[0].doubts == ()


def test_a_drawing_carries_its_doubts_and_no_folders(doubted):
    drawing = gridsight.export(doubted, "svg").decode()
    assert ">scan.png<" in drawing and "Unsure: r1c2" in drawing


@pytest.fixture
def pile(tmp_path, doubted):
    (tmp_path / "pile").mkdir()
    (tmp_path / "pile" / "unsure.txt").write_bytes(gridsight.export(doubted, "text"))
    (tmp_path / "pile" / "list.txt").write_text("\n".join([LINE, AMBIGUOUS, LINE[:60], CLASHING]))
    return "pile", "--ocr", "builtin", "--jobs", 1


def test_a_booklet_marks_what_is_not_sound_and_lists_it(run, pile):
    run("export", *pile, "--to", "pdf", "--per-page", 4, "-o", "book.pdf")
    puzzles, errata = page_texts("book.pdf")
    assert re.search("2. Sudoku.*several solutions.*3. Sudoku.*no solution.*4. Sudoku.*Unsure", puzzles)
    assert re.search(r"To check 2. Sudoku . list.txt, page 2 .* 4. Sudoku . scan.png r1c2", errata)
    assert re.search("Left out list.txt, page 3 line 3: .* has 60", errata)


def test_on_request_it_is_left_out_and_listed(run, pile):
    ran = run("export", *pile, "--to", "pdf", "--sure-only", "-o", "book.pdf")
    puzzles, errata = page_texts("book.pdf")
    assert puzzles.count("Sudoku") == 1 and "To check" not in errata
    assert re.search("Left out .*page 2 .*several.*page 3.*page 4 .*no solution.*scan.png r1c2", errata)
    assert ran.err.count(": left out:") >= 3


def test_nothing_sure_is_no_success(run):
    ran = run("export", AMBIGUOUS, "--to", "line", "--sure-only")
    assert (ran.code, ran.out) == (1, "")
    with pytest.raises(gridsight.BadInputError, match=r"no sure puzzle.*several solutions"):
        gridsight.export(gridsight.read(AMBIGUOUS), "text", sure_only=True)


@pytest.mark.parametrize(("per_page", "counts"), [(1, [1] * 7), (2, [2, 2, 2, 1]), (4, [4, 3]), (6, [6, 1])])
def test_puzzles_to_a_numbered_page(per_page, counts):
    data = gridsight.export(gridsight.solve(LINE) * 7, "pdf", paper="letter", per_page=per_page)
    texts = page_texts(data)
    assert [text.count("Sudoku") for text in texts] == counts
    assert [text.split()[-1] for text in texts] == [str(n + 1) for n in range(len(counts))]
    assert pdfium.PdfDocument(data)[0].get_size() == (612, 792)


@pytest.mark.parametrize("layout", [{"per_page": 3}, {"paper": "a3"}])
def test_an_unknown_layout_is_refused(layout):
    with pytest.raises(gridsight.BadInputError, match=", not "):
        gridsight.export(gridsight.read(LINE), "pdf", **layout)


def test_a_title_in_letters_that_the_typeface_lacks():
    titled = [gridsight.read(SOUND.replace("Monday #1", title).encode())[0] for title in ("Rätsel", "数独")]
    assert re.search(r"1. Sudoku: Rätsel .* 2. Sudoku \d", page_texts(gridsight.export(titled, "pdf"))[0])
    assert "title: 数独" in gridsight.export(titled, "text").decode()


def test_one_line_goes_in_and_out(run):
    link = run("export", LINE.replace(".", "x"), "--to", "sudokuwiki").out.strip()
    assert run("export", link, "--to", "line").out == LINE + "\n"
    assert "this has 80" in run("solve", LINE[1:]).err


def test_one_bad_line_costs_only_itself():
    results = gridsight.solve("\n".join([LINE[:60], LINE]).encode())
    assert [(result.page, result.status) for result in results] == [(1, "bad-input"), (2, "solved")]


def test_a_folders_tables_are_taken_only_if_they_hold_puzzles(tmp_path):
    for name, text in {"a.csv": f"id,puzzle\n1,{LINE}", "b.csv": "12,40,7,33\n" * 8, "c.sdm": LINE}.items():
        (tmp_path / name).write_text(text)
    assert [Path(result.source).name for result in gridsight.solve_many(tmp_path)] == ["a.csv", "c.sdm"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sources, self.texts = set(), [], {}
        self._open = []
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]
        if tag in ("h2", "h3", "code"):
            self._open.append(tag)
            self.texts.setdefault(tag, []).append("")

    def handle_endtag(self, tag):
        self._open = [each for each in self._open if each != tag]

    def handle_data(self, text):
        for tag in self._open:
            self.texts[tag][-1] += text


def test_a_report_stands_alone_and_puts_the_unsure_first(run, pile, scan):
    run("solve", scan, *pile, "--no-image", "--report", "report.html")
    page = Page("report.html")
    assert page.texts["h2"] == ["Unsure", "No single solution", "No puzzle read", "No doubts"]
    assert page.texts["h3"][0].endswith("unsure.txt")
    assert all(source.startswith(("data:image/", "#")) for source in page.sources)
    assert sum(source.startswith("data:image/jpeg") for source in page.sources) == 1


def test_the_reports_command_settles_its_doubt(run, doubted):
    Path("it's a list.txt").write_bytes(gridsight.export([*gridsight.read(CLASHING), doubted], "text"))
    run("solve", "it's a list.txt", "--report", "report.html")
    command = next(text for text in Page("report.html").texts["code"] if text.endswith("r1c2=none"))
    [result] = run(*shlex.split(command)[1:], "--json").results
    assert (result["status"], result["doubts"]) == ("solved", [])


def test_the_reports_command_names_the_page_and_the_puzzle(run):
    puzzles = [*gridsight.solve(LINE) * 3, *gridsight.read(CLASHING)]
    Path("book.pdf").write_bytes(gridsight.export(puzzles, "pdf"))
    run("solve", "book.pdf", "--pages", 2, "--no-image", "--ocr", "builtin", "--report", "report.html")
    command = Page("report.html").texts["code"][0].partition(" --set")[0]
    assert command == "gridsight solve book.pdf --pages 2 --puzzle 2 --ocr builtin"
    assert run(*shlex.split(command)[1:], "--set", "r1c2=none", "--json").results[0]["status"] == "solved"


def test_each_sort_of_doubt_has_its_flags():
    [puzzle] = (result.puzzle for result in gridsight.read(SAMPLES / "kropki.txt"))
    dot = gridsight.Mark("dot", gridsight.Place((0, 1)), "white")
    doubts = {
        gridsight.Doubt((0, 1), "", _marks=(dot, dot._replace(value=None))): "r1c1-r1c2=white r1c1-r1c2=none",
        gridsight.Doubt(
            (0,), "", _marks=(in_cell("clue", 0, 1), in_cell("entry", 0, 1))
        ): "r1c1=1 r1c1=entry:1",
        gridsight.Doubt((), "", _rule="all_dots"): "all_dots=true all_dots=false",
        gridsight.Doubt((), "It may be Sudoku."): "kropki sudoku",
    }
    assert {doubt: " ".join(each.flags[1] for each in remedies(puzzle, doubt)) for doubt in doubts} == doubts


def test_names_and_titles_in_a_report_stay_text(run):
    name, title = "<img src=x onerror=f()>.txt", "</h3><script>f()</script>"
    Path(name).write_text(f"genre: sudoku\ntitle: {title}\n{AMBIGUOUS}")
    run("export", name, "--to", "text", "--solution", "--report", "report.html")
    page = Page("report.html")
    assert page.texts["h3"] == [title] and name in page.texts["code"][0]
    assert "script" not in page.tags and "x" not in page.sources


def test_a_report_of_check_does_not_give_the_answer_away(run):
    run("check", LINE, "--report", "report.html")
    [drawing] = (source for source in Page("report.html").sources if source.startswith("data:"))
    assert base64.b64decode(drawing.partition(",")[2]).count(b"<text") == 81 - LINE.count(".")


def test_a_report_needs_a_pages_name(run):
    ran = run("solve", LINE, "--report", "report.png")
    assert ran.code == 2 and "report.html" in ran.err


def test_a_title_keeps_its_accents_in_every_drawing():
    plain, accented = (
        gridsight.read(SOUND.replace("Monday #1", title).encode()) for title in ("Ratsel", "Rätsel")
    )
    assert "Rätsel" in gridsight.export(accented, "svg").decode()
    assert gridsight.export(accented, "png") != gridsight.export(plain, "png")
