"""The counts, against every filling of a few choices."""

from itertools import product

import pytest

from gridsight_puzzles.outcome import Solution
from gridsight_puzzles.places import Place
from gridsight_solvers.constraints.counts import Between, Quota
from gridsight_solvers.constraints.model import YES_OR_NO, Model
from gridsight_solvers.constraints.search import Search
from gridsight_solvers.sat.deadline import Deadline
from gridsight_solvers.sat.session import Session

CHOICES = (0, 1, 2, 3, 4, 5)
"""So many that some counts are spelt out as clauses, and some are native."""


def model_of(rules=(), facts=()):
    model = Model(lambda values: Solution(tuple(values)), rules=list(rules), facts=list(facts))
    for cell in CHOICES:
        model.choose(Place((cell,)), YES_OR_NO)
    return model


@pytest.mark.parametrize("count", range(8))
def test_a_count_allows_just_the_fillings_within_it(count):
    for model, allowed in (
        (model_of(facts=[Quota("it", (0,), CHOICES, count)]), {count}),
        (model_of(rules=[Between("it", (0,), CHOICES, count, count + 1)]), {count, count + 1}),
    ):
        with Session(Deadline(60)) as session:
            found = sorted(map(tuple, Search(session, model).solutions()))
        assert found == [values for values in product((0, 1), repeat=len(CHOICES)) if sum(values) in allowed]


def test_a_quota_that_is_set_aside_binds_nothing():
    with Session(Deadline(60)) as session:
        search = Search(session, model_of(facts=[Quota("it", (0,), CHOICES, 2)]), trusts_facts=False)
        for value in YES_OR_NO:
            assert search.attempt([search.literals.holds(choice, value) for choice in CHOICES])
