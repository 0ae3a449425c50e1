"""Installs gridsight far from the checkout, from its wheel and from a git URL, and uses it as a user would.

The wheel is built from the sdist. The git URL gives the last commit. The installed program runs with an empty
PATH, so it has no Tesseract.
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
MAX_MODEL_BYTES = 5_000_000
ALONE = {"PATH": "", "PYTHONUNBUFFERED": "1"}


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


def solve_every_genre(programs: Path, folder: Path) -> None:
    """A sample's JSON file says what its picture holds."""
    alone = {"cwd": folder, "env": ALONE}
    listing = "from gridsight.register import GENRES; print(*GENRES)"
    registered = set(run(programs / "python", "-c", listing, **alone).split())
    pictures = {
        json.loads(picture.with_suffix(".json").read_text("utf-8"))["genre"]: picture.name
        for picture in sorted((ROOT / "samples").glob("*.png"))
    }
    lacking = registered - pictures.keys()
    require(not lacking, f"every genre has a sample {sorted(lacking) or ''}")
    for name in pictures.values():
        shutil.copy(ROOT / "samples" / name, folder)
    lines = run(programs / "gridsight", "solve", "--json", *pictures.values(), **alone).splitlines()
    sure = [
        result for result in map(json.loads, lines) if result["status"] == "solved" and not result["doubts"]
    ]
    missed = pictures.items() - {(result["puzzle"]["genre"], result["source"]) for result in sure}
    require(not missed, f"a picture of each of {len(pictures)} genres is solved {sorted(missed) or ''}")
    require(len(list(folder.glob("*.solved.png"))) == len(pictures), "each is annotated")


def serve_the_page(program: Path, folder: Path) -> None:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([program, "serve", "--port", "0"], **pipes, cwd=folder, env=ALONE) as server:
        try:
            address = next(filter(None, (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout)))[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            require(b"gridsight" in direct.open(address, timeout=60).read(), "the page is served")
        finally:
            server.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        programs = folder / "venv/bin"
        run(sys.executable, "-m", "venv", folder / "venv")
        pip = programs / "python", "-m", "pip", "--quiet"
        # One environment serves both, so that the dependencies are installed once.
        for way, source in {"wheel": build(folder / "dist"), "git": f"git+{ROOT.as_uri()}"}.items():
            print(f"From {source}")
            run(*pip, "install", "--constraint", ROOT / "constraints.txt", source)
            (folder / way).mkdir()
            solve_every_genre(programs, folder / way)
            serve_the_page(programs / "gridsight", folder / way)
            run(*pip, "uninstall", "--yes", "gridsight")


if __name__ == "__main__":
    main()
