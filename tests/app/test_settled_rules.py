"""A doubt about a rule goes once the user has set that rule."""

from dataclasses import replace

import gridsight
from gridsight import Options
from gridsight.register import RULEBOOKS
from gridsight_vision.printing.raster import picture_of
from support.commands import SAMPLES


def test_a_rule_that_the_user_sets_is_not_said_to_have_been_dropped():
    puzzle = gridsight.read(SAMPLES / "kropki.json")[0].puzzle
    picture, _ = picture_of(RULEBOOKS["kropki"], replace(puzzle, dots=puzzle.dots[1:]))
    [assumed] = gridsight.solve(picture)
    [doubt] = [doubt for doubt in assumed.doubts if "was dropped" in doubt.message]
    assert doubt._rule == "all_dots"
    for given in (True, False):
        [settled] = gridsight.solve(picture, Options(rules={"all_dots": given}))
        assert doubt not in settled.doubts
