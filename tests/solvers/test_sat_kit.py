import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product, repeat

import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

from gridsight_solvers.sat import totalizer
from gridsight_solvers.sat.cores import shrink
from gridsight_solvers.sat.deadline import Deadline, OutOfTimeError
from gridsight_solvers.sat.dimacs import Dimacs
from gridsight_solvers.sat.formula import Formula
from gridsight_solvers.sat.session import Session


def house_pigeons(formula, holes):
    """One pigeon too many: with 20 holes, no solver will live to prove it."""
    pigeons = [formula.variables(holes) for _ in range(holes + 1)]
    formula.add_all(pigeons)
    for hole in zip(*pigeons, strict=True):
        formula.at_most(1, hole)


@pytest.mark.parametrize("exactly", [Formula.exactly, totalizer.exactly_many])
@pytest.mark.parametrize("count", range(-1, 8))
def test_counts_hold_in_a_session_and_in_dimacs(exactly, count, monkeypatch):
    monkeypatch.setattr(totalizer, "_SMALL_COUNT", 1)
    dimacs = Dimacs()
    exactly(dimacs, count, dimacs.variables(6))
    clauses = CNF(from_string=dimacs.text(["a comment"])).clauses
    with Session(Deadline(60)) as session, Minisat22(bootstrap_with=clauses) as outsider:
        exactly(session, count, session.variables(6))
        for literals in product(*((variable, -variable) for variable in range(1, 7))):
            holds = sum(literal > 0 for literal in literals) == count
            assert session.solve(literals) == outsider.solve(literals) == holds


def test_a_model_covers_variables_that_no_clause_names():
    with Session(Deadline(60)) as session:
        first, _, last = session.variables(3)
        session.add([first])
        assert session.solve()
        assert session.model()[first] > 0 >= session.model()[last]


def test_probing_finds_what_fails_at_once():
    with Session(Deadline(60)) as session:
        a, b, c = session.variables(3)
        session.add_all([[-a, b], [-a, -b], [b, c]])
        assert session.probe([a, b, c]) == {-a}


def test_an_attempt_stops_at_its_budget_and_the_session_goes_on():
    with Session(Deadline(60)) as session:
        house_pigeons(session, 6)
        assert session.attempt(conflicts=50) is None
        assert session.conflicts < 100
        assert session.solve() is False


def solve_the_endless(seconds):
    with Session(Deadline(seconds)) as session:
        house_pigeons(session, 20)
        session.solve()


def test_the_deadline_stops_a_search_in_any_thread():
    with pytest.raises(OutOfTimeError):
        solve_the_endless(0.2)
    with ThreadPoolExecutor() as pool, pytest.raises(OutOfTimeError):
        pool.submit(solve_the_endless, 0.2).result()


def test_the_deadline_stops_the_writing_of_an_endless_formula():
    with Session(Deadline(0.01)) as session, pytest.raises(OutOfTimeError):
        session.add_all(iter(lambda: [1, -1], None))


def test_ctrl_c_stops_a_search_and_leaves_no_thread_behind():
    before = threading.active_count()
    keyboard = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        keyboard.start()
        solve_the_endless(60)
    keyboard.join()
    assert threading.active_count() <= before


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is not a signal there")
def test_ctrl_c_stops_probing_and_works_again_afterwards():
    with Session(Deadline(60)) as session:
        chain = session.variables(50_000)  # so long that nearly all the time goes on propagating
        session.add_all([-a, b] for a, b in pairwise(chain))
        for _ in range(3):
            signal_soon = f"import os, signal; os.kill({os.getpid()}, signal.SIGINT)"
            with subprocess.Popen([sys.executable, "-c", signal_soon]), pytest.raises(KeyboardInterrupt):
                session.probe(repeat(chain[0]))


def test_shrinking_keeps_just_the_facts_that_clash():
    def refute(facts):
        return list(facts) if {3, 17, 40} <= set(facts) else None

    assert shrink(range(50), refute, Deadline(60)) == [3, 17, 40]
    assert shrink(range(50), refute, Deadline(0)) == list(range(50))
