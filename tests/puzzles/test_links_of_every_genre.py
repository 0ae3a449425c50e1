"""Each genre's links: read back, refereed by the sites' own programs, and damaged at random."""

import json
import os
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsight
from gridsight.register import RULEBOOKS
from gridsight_puzzles.board import Board
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.urls.reading import from_url
from gridsight_puzzles.formats.urls.writing import to_penpa, to_puzzlink, to_tatham
from gridsight_puzzles.puzzle import Puzzle, without_entries
from support.any_puzzle import settled
from support.commands import SAMPLES

HERE = Path(__file__).parent
WRITERS = {"puzz.link": to_puzzlink, "Simon Tatham": to_tatham}
FORMS = [(genre, form.site) for genre, rulebook in RULEBOOKS.items() for form in rulebook.url_forms()]
NOT_IN_OLD_PZPR = ("suguru", "tents", "nonogram", "skyscrapers", "kropki")
"""The last two it has, but it loses the givens of one, and the other has a test of its own."""
NO_GIVENS = ("kakuro", "kenken")
TATHAMS = {
    "2x2k:p,__a___a_cb__a_a_,6_4_3c7_7_4d9b": "solo",
    "5j:a3c5f4f4c1a,__ba__a_aib__a_b__b_": "solo",
    "2x3x:b5g3_5a4a5d2a1a2_6g1b": "solo",
    "4:aa_a_3a_d_a__a,a11m4m12a9s2d2": "keen",
    "4:2/1/2/2/1/4/2/3/2/3/3/1/3/1/2/3": "towers",
    "4:1,0,0,0,0,0R,0,0U,0R,0,0,0,0U,0,0,0L,": "unequal",
    "4x4t0:a32a20b21c3a3": "loopy",
    "4x4:b2aBf0a1b": "lightup",
    "5x5:5115254321233142545232141": "singles",
    "6x6:cWWdBbBeBbWaWiWaB": "pearl",
    "5x5:cc_fag,1,1,1,1,1,1,1,1,0,2": "tents",
    "7x7m2:2d2b2a2b2h5a5a2i2d32a3a2b": "bridges",
    "5x5:1/3.1/3/1.2/2/4/2/2/2/1.2": "pattern",
    "6x6:eAaafCbhaEBaa": "unruly",
    "7x7:a6f4_5d5c2a3c3h5a2b2_3a3a4c2a": "rect",
}
"""Games that his programs made for these tests."""
INSTEAD_OF_SAMPLES = {"killer": next(iter(TATHAMS)), "binairo": "6x6:eAaafCbhaEBaa"}
"""His Killer has no cage of one cell, and his Binairo no signs."""


def puzzle_of(genre):
    (path, *_) = (*SAMPLES.glob(f"{genre}.json"), *HERE.glob(f"format*/{genre}.json"))
    puzzle = without_entries(gridsight.read(path)[0].puzzle)
    if game := INSTEAD_OF_SAMPLES.get(genre):
        (puzzle,) = settled(address(game, TATHAMS[game]))
    return replace(puzzle, clues=(None,) * len(puzzle.board)) if genre in NO_GIVENS else puzzle


@cache
def link_of(genre, site):
    return WRITERS[site](RULEBOOKS[genre], puzzle_of(genre))


def address(game, name):
    return f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{name}.html#{game}"


@pytest.mark.parametrize(("genre", "site"), FORMS)
def test_a_link_opens_a_puzzle_with_the_same_answer(genre, site):
    [original], [linked] = gridsight.solve(puzzle_of(genre)), gridsight.solve(link_of(genre, site))
    assert (linked.status, linked.solution) == (original.status, original.solution)


@pytest.mark.parametrize("game", TATHAMS)
def test_his_own_games_have_one_solution(game):
    [result] = gridsight.solve(address(game, TATHAMS[game]))
    assert result.status == "solved"


@pytest.mark.needs("sgt-solo")
@pytest.mark.parametrize("genre", [genre for genre, site in FORMS if site == "Simon Tatham"])
def test_his_programs_open_our_links(genre):
    page, game = link_of(genre, "Simon Tatham").split("#")
    command = [f"sgt-{Path(page).stem}", "--print", "1x1"]
    done = subprocess.run(command, input=f"{game}\n".encode(), capture_output=True, timeout=60)
    # Printing starts once the game is accepted. Pattern then crashes, on its own games too.
    assert (done.stderr, done.stdout[:4]) == (b"", b"%!PS")


@pytest.mark.needs("node")
def test_pzpr_writes_our_links_again_and_we_read_its_files():
    if not (HERE.parent / "node_modules" / "pzpr").exists() and not os.environ.get("CI"):
        pytest.skip("run: npm install --no-package-lock --prefix tests")
    genres = [genre for genre, site in FORMS if site == "puzz.link" and genre not in NOT_IN_OLD_PZPR]
    links = [link_of(genre, "puzz.link") for genre in genres]
    asked = json.dumps([{"link": link, "values": []} for link in links])
    said = subprocess.check_output(["node", HERE / "pzpr_referee.js"], input=asked, text=True)
    for genre, link, seen in zip(genres, links, json.loads(said), strict=True):
        assert settled(f"https://puzz.link/p?{seen['path']}") == settled(link)
        if genre != "kakuro":
            file = seen["file"].replace("\n", "/").replace(" ", "_").replace("#", "%23")
            assert settled(f"https://puzz.link/p?{file}") == settled(link)


@pytest.mark.parametrize(("genre", "site"), FORMS)
@settings(max_examples=25)
@given(rng=st.randoms(use_true_random=True))
def test_a_damaged_link_gives_a_puzzle_or_one_clear_line(genre, site, rng):
    link = link_of(genre, site)
    start = rng.randrange(link.index("?" if "?" in link else "#") + 1, len(link))
    damage = rng.choice(["", "z", "9", "/", ",", "-", "_", "%", "999999", "A", ".", "x0"])
    try:
        RULEBOOKS[genre].settle(
            from_url(link[:start] + damage + link[start + rng.choice((0, 1, 5, 999)) :], RULEBOOKS)
        )
    except BadInputError as error:
        assert "\n" not in str(error)
        assert len(str(error)) < 400


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (address("999999:a", "keen"), "a size or a variant"),
        (address("5a:0,0", "unequal"), "a size or a variant"),
        (address("4x4t2:a32", "loopy"), "a size or a variant"),
        (address("3x3db%231234", "solo"), "by game ID"),
        (address("4:a9999", "keen"), "damaged"),
        (address("5x5:1", "net"), "'net'"),
        ("https://puzz.link/p?kakuro/99999/99999/z", "99999×99999"),
    ],
)
def test_a_link_that_cannot_be_read_says_why(link, message):
    with pytest.raises(BadInputError, match=message):
        settled(link)


def test_no_link_is_written_that_its_site_would_refuse():
    wide = Puzzle("nurikabe", Board.rectangle(2, 101), (1, *[None] * 201))
    kenken = puzzle_of("kenken")
    hidden = replace(kenken, marks=(kenken.marks[0]._replace(value=13), *kenken.marks[1:]))
    (lone,) = settled((HERE / "format2" / "killer.txt").read_text().replace("=?", "=8"))
    for write, puzzle in (
        (to_penpa, wide),
        (to_tatham, hidden),
        (to_tatham, puzzle_of("suguru")),
        (to_tatham, lone),
    ):
        with pytest.raises(BadInputError, match="cannot hold"):
            write(RULEBOOKS[puzzle.genre], puzzle)
