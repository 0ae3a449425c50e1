"""Sums and views, against every way to put different numbers in a few cells."""

from itertools import accumulate, permutations

import pytest

from gridsight_puzzles.outcome import Solution
from gridsight_solvers.constraints.automata import Sum, View
from gridsight_solvers.constraints.model import Model, cell_choices
from gridsight_solvers.constraints.numbers import Distinct
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session

CELLS, NUMBERS = (0, 1, 2), range(1, 7)
EVERY_WAY = list(permutations(NUMBERS, len(CELLS)))


def allowed_by(fact, is_set_aside=False):
    model = Model(Solution, cell_choices(len(CELLS), NUMBERS), [Distinct("one row", CELLS)], [fact])
    with Session(Deadline(60)) as session:
        search = Search(session, model, trusts_facts=not is_set_aside)
        search.facts.clear()  # so that none is assumed
        return sorted(map(tuple, search.solutions()))


@pytest.mark.parametrize("total", range(5, 17))
def test_a_sum_allows_just_what_makes_it(total):
    assert allowed_by(Sum("it", CELLS, total)) == [way for way in EVERY_WAY if sum(way) == total]


@pytest.mark.parametrize("count", range(5))
def test_a_view_allows_just_what_shows_so_many(count):
    showing = [way for way in EVERY_WAY if len(set(accumulate(way, max))) == count]
    assert allowed_by(View("it", CELLS, count)) == showing


@pytest.mark.parametrize("fact", [Sum("it", CELLS, 7), Sum("it", CELLS, 10), View("it", CELLS, 3)])
def test_a_fact_that_is_set_aside_binds_nothing(fact):
    assert allowed_by(fact, is_set_aside=True) == EVERY_WAY
