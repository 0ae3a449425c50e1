"""The work that the finders spare themselves, counted and not timed."""

import subprocess
import sys

import numpy as np

from gridsight_puzzles.board import Board
from gridsight_vision.finders import find_grids
from gridsight_vision.finders.dots import finder as dots
from gridsight_vision.finders.lines import finder, growth
from support.finding import check, ruled


def calls_to(module, name, monkeypatch):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **more: calls.append(args) or function(*args, **more))
    return calls


def test_a_clean_board_that_fills_its_picture_takes_one_mask_and_one_round(monkeypatch):
    masks, rounds = calls_to(finder, "find_patches", monkeypatch), calls_to(growth, "Evidence", monkeypatch)
    sketch, polygons = ruled(Board.rectangle(9, 9))
    check(sketch.pixels, polygons)
    assert (len(masks), len(rounds)) == (1, 1)


def test_a_ruled_board_loads_no_other_finder(tmp_path):
    np.save(tmp_path / "board.npy", ruled(Board.rectangle(9, 9))[0].pixels)
    program = """
import sys, numpy
from gridsight_vision.finders import find_grids, kami
picture = numpy.load(sys.argv[1])
assert len(find_grids(picture)) == 1 and not list(kami.read_kami(picture))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path / "board.npy"], text=True)
    assert [name for name in ("dots", "boxes", "tokens", "kami.reader") if f"finders.{name}" in loaded] == []


def test_the_search_gives_up_on_a_pattern_of_scraps(monkeypatch):
    seeds = calls_to(finder, "grow", monkeypatch)
    scrap = ruled(Board.rectangle(1, 3), pitch=20, margin=23)[0].pixels
    assert find_grids(np.tile(scrap, (10, 8, 1))) == []
    assert 0 < len(seeds) <= 60


def test_a_board_across_a_phone_spares_the_search_for_dots(monkeypatch):
    searches = calls_to(dots, "find_specks", monkeypatch)
    sketch, polygons = ruled(Board.rectangle(9, 9), margin=12)
    check(np.pad(sketch.pixels, ((0, 450), (0, 0), (0, 0)), constant_values=255), polygons)
    assert searches == []
