"""Times two versions of gridsight on the same pictures by turns, so that both meet the same noise.

Run as a script, this is the timer of one version. It must import nothing else of ours.
"""

import io
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
LAYERS = ("app", "puzzles", "solvers", "vision")

Timer = Callable[[Path], float]
"""The CPU seconds that it takes to read and solve a picture."""


@contextmanager
def timer_of(commit: str | None = None) -> Iterator[Timer]:
    """Of that commit, or of the checkout as it is."""
    with tempfile.TemporaryDirectory() as folder:
        if commit:
            archive = subprocess.run(
                ["git", "archive", commit, *LAYERS], cwd=ROOT, capture_output=True, check=True
            )
            with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
                files.extractall(folder, filter="data")
        path = os.pathsep.join(str(Path(folder if commit else ROOT, layer)) for layer in LAYERS)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(
            [sys.executable, "-P", __file__], env=os.environ | {"PYTHONPATH": path}, **pipes
        ) as process:

            def seconds(picture: Path) -> float:
                print(picture, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield seconds


def _serve() -> None:
    import cv2

    import gridsight

    cv2.setNumThreads(1)

    def clock() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    for line in sys.stdin:
        data, started = Path(line.rstrip("\n")).read_bytes(), clock()
        gridsight.solve(data)
        print(clock() - started, flush=True)


if __name__ == "__main__":
    _serve()
