"""Every command that solves pays for what its solver imports."""

import subprocess
import sys

from gridsight.register import GENRES

SCRIPT = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(f"gridsight_solvers.genres.{name}")
print(*sys.modules)
"""


def test_solvers_load_neither_hints_nor_the_slow_parts_of_python_sat():
    modules = {genre.encoder.partition(":")[0] for genre in GENRES.values()}
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, *modules], capture_output=True, text=True, check=True
    )
    loaded = done.stdout.split()
    assert "pysolvers" in loaded
    assert [name for name in loaded if ".hints" in name or name.startswith(("pysat", "concurrent"))] == []
