"""Builds the sdist and, from it, the wheel; installs that far from the checkout; and uses it as a user would.

The installed program runs with an empty PATH, so it has no Tesseract. Arguments replace the wheel as what pip
installs, such as: git+file:///path/to/clone
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("gridsight", "gridsight_puzzles", "gridsight_solvers", "gridsight_vision")
GENRES = {
    "atsumari.png": "atsumari",
    "bytopia.png": "kropki-prism",
    "kami.png": "kami",
    "nurikabe.png": "nurikabe",
    "kropki.png": "kropki",
    "sudoku.png": "sudoku",
}
MAX_MODEL_BYTES = 5_000_000


def run(*command: object, **options: object) -> str:
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options
    ).stdout


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"not so: {what}")
    print(f"ok: {what}")


def build(folder: Path) -> Path:
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as sdist:
        shipped = {name.partition("/")[2] for name in sdist.getnames()}
    lacking = set(run("git", "ls-files", cwd=ROOT).splitlines()) - shipped
    require(not lacking, f"the sdist has every tracked file {sorted(lacking) or ''}")
    wheel = next(folder.glob("*.whl"))
    with zipfile.ZipFile(wheel) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
    require(all(f"{package}/py.typed" in sizes for package in PACKAGES), "type information ships")
    models = sum(size for name, size in sizes.items() if name.endswith(".onnx"))
    require(0 < models < MAX_MODEL_BYTES, "the models ship, and are under 5 MB")
    return wheel


def use(program: Path, folder: Path) -> None:
    alone = {"cwd": folder, "env": {"PATH": "", "PYTHONUNBUFFERED": "1"}}
    for name in GENRES:
        shutil.copy(ROOT / "samples" / name, folder)
    results = map(json.loads, run(program, "solve", "--json", *GENRES, **alone).splitlines())
    solved = {result["source"]: result["puzzle"]["genre"] for result in results if not result["doubts"]}
    require(solved == GENRES, "a picture of each genre is solved")
    require(len(list(folder.glob("*.solved.png"))) == len(GENRES), "each is annotated")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([program, "serve", "--port", "0"], **pipes, **alone) as server:
        try:
            address = next(filter(None, (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout)))[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            require(b"gridsight" in direct.open(address, timeout=60).read(), "the page is served")
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        wanted = sys.argv[1:] or ["--constraint", ROOT / "constraints.txt", build(folder / "dist")]
        run(sys.executable, "-m", "venv", folder / "venv")
        run(folder / "venv/bin/python", "-m", "pip", "install", "--quiet", *wanted)
        use(folder / "venv/bin/gridsight", folder)


if __name__ == "__main__":
    main()
