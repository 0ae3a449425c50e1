import math

import pytest

from gridsight_puzzles import geometry
from gridsight_puzzles.board import Board, around
from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.places import place_named

FLOWER = ((0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1))


@pytest.mark.parametrize("tiling", ["square", "hex", "triangle"])
@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("position", [(0, 0), (1, 0), (-2, 3)])
def test_each_side_is_shared_with_the_cell_across_it(tiling, turned, position):
    corners = geometry.outline(tiling, position, turned)
    for side, other in enumerate(around(tiling, position)):
        theirs = geometry.outline(tiling, other, turned)
        for corner in (corners[side], corners[(side + 1) % len(corners)]):
            assert min(math.dist(corner, their) for their in theirs) < 1e-9


def test_triangles_touch_sideways_by_parity():
    board = Board("triangle", ((0, 0), (0, 1), (1, 0), (1, 1)))
    assert board.edges == ((0, 2), (1, 3), (2, 3))


def test_a_hex_cell_is_named_by_its_place_in_its_row():
    assert Board("hex", FLOWER).names == ("r1c1", "r1c2", "r2c1", "r2c2", "r2c3", "r3c1", "r3c2")


def test_flat_hexagons_make_a_row_at_each_height():
    assert Board("hex", FLOWER, turned=True).names == ("r1c1", "r2c2", "r2c1", "r3c1", "r4c2", "r4c1", "r5c1")


def test_a_square_cell_keeps_its_column_past_a_gap():
    board = Board("square", ((5, 5), (5, 7), (6, 6)))
    assert board.names == ("r1c1", "r1c3", "r2c2")
    assert board.named(" R1 C3") == 1
    with pytest.raises(BadInputError, match="no cell 'r1c2'"):
        board.named("r1c2")


def test_clusters_are_joined_by_sides_only():
    assert Board.rectangle(2, 3).clusters([0, 2, 4, 5]) == [{0}, {2, 4, 5}]


@pytest.mark.parametrize("name", ["r1\x1b[2Jc1", "r1\x00-a-b", "a-b-" + "c" * 5000], ids=range(3))
def test_a_damaged_name_is_quoted_briefly_and_without_its_control_characters(name):
    with pytest.raises(BadInputError) as refusal:
        place_named(Board.rectangle(2, 2), name)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 120
