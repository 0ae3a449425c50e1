import io
import multiprocessing
import os
import shutil
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import gridsight
from gridsight.batches.jobs import Job, run_jobs
from gridsight.batches.workers import Workers
from gridsight.cli.files import replacing
from gridsight.inputs import input_from
from support.commands import SAMPLES

SOURCES = [SAMPLES / "kropki.png", b"not a puzzle", SAMPLES / "nurikabe.txt"]
STATUSES = ["solved", "bad-input", "solved"]


@pytest.fixture
def folder(run):
    """Two pictures of one stem, one name in two folders, a broken picture, and a file that is no input."""
    Path("in/more").mkdir(parents=True)
    Image.open(SAMPLES / "nurikabe.png").convert("RGB").save("in/p2.jpg", quality=95)
    for name in ("p2.png", "p10.png", "more/p2.png"):
        shutil.copy(SAMPLES / "kropki.png", f"in/{name}")
    Path("in/p3.png").write_bytes(b"\x89PNG broken")
    Path("in/notes.md").write_text("no puzzle")
    return Path("in")


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_a_folder_runs_in_order_on_several_processes(run, folder):
    ran = run("solve", folder, "--json", "-o", "out", "--jobs", "2")
    assert [(Path(result["source"]).as_posix(), result["status"]) for result in ran.results] == [
        ("in/more/p2.png", "solved"),
        ("in/p2.jpg", "solved"),
        ("in/p2.png", "solved"),
        ("in/p3.png", "bad-input"),
        ("in/p10.png", "solved"),
    ]
    assert files_in("out") == ["more/p2.solved.png", "p10.solved.png", "p2.png.solved.png", "p2.solved.png"]
    assert ran.code == 2 and "4 solved, 1 bad-input\nNeeds a look:\n" in ran.err


def test_a_second_run_skips_what_is_done_and_ignores_its_own_outputs(run, folder):
    run("solve", folder, "--jobs", "1")
    Path("in/p10.solved.png").rename("in/renamed.png")
    ran = run("solve", folder, "--json", "--skip-existing", "--jobs", "1")
    assert [Path(result["source"]).name for result in ran.results] == ["p3.png", "p10.png"]
    assert len(run("solve", "in/p10.png", "in/p10.solved.png", "--json").results) == 1


def test_inputs_of_one_name_get_two_outputs(run, folder):
    run("solve", "in/p2.png", "in/more/p2.png", "-o", "out", "--jobs", "1")
    assert files_in("out") == ["p2.png.solved.png", "p2.solved.png"]


def test_a_pdf_comes_back_with_all_its_pages(run):
    ran = run("solve", SAMPLES / "booklet.pdf", "--json", "--pages", "2-", "-o", "out")
    assert [(result["page"], result["status"]) for result in ran.results] == [(2, "solved")] * 4
    before, after = (
        pypdfium2.PdfDocument(SAMPLES / "booklet.pdf"),
        pypdfium2.PdfDocument("out/booklet.solved.pdf"),
    )
    assert [page.get_size() for page in after] == [page.get_size() for page in before]
    pixels = [[page.render(0.5).to_pil().tobytes() for page in document] for document in (before, after)]
    assert [old == new for old, new in zip(*pixels, strict=True)] == [True, False]


def test_a_cover_page_is_not_reported(run):
    puzzle = Image.open(SAMPLES / "kropki.png").convert("RGB")
    Image.new("RGB", puzzle.size, "white").save("book.tif", save_all=True, append_images=[puzzle])
    ran = run("solve", "book.tif", "--json", "--jobs", "1")
    assert (ran.code, [result["page"] for result in ran.results]) == (0, [2])
    assert len(pypdfium2.PdfDocument("book.solved.pdf")) == 2


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "out.png"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert (files_in(tmp_path), path.read_bytes()) == (["out.png"], b"old")


def crash(_):
    os._exit(1)


def test_a_crashed_worker_costs_only_its_own_input():
    makers = ({}, {"crash": crash}, {})
    jobs = [Job(input_from(SOURCES[2]), "solve", gridsight.Options(), makers=each) for each in makers]
    with Workers(1) as workers:
        results = [done.results[0] for _, pages in run_jobs(jobs, workers) for page in pages for done in page]
        with pytest.raises(BrokenExecutor):
            workers.submit(crash, None).result()
    assert [result.status for result in results] == STATUSES
    assert "crashed" in results[1].message


def test_solve_many_outlives_its_executor():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert isinstance(pool.submit(os._exit, 1).exception(), BrokenExecutor)
        results = list(gridsight.solve_many(SOURCES, executor=pool))
    assert [(result.status, "broken" in result.message) for result in results] == [("bad-input", True)] * 3


def test_solve_many_takes_folders_and_lone_sources(folder):
    found = [Path(result.source).as_posix() for result in gridsight.solve_many(folder)]
    assert found == ["in/more/p2.png", "in/p2.jpg", "in/p2.png", "in/p3.png", "in/p10.png"]
    path, array = SOURCES[2], np.asarray(Image.open(SOURCES[0]).convert("RGB"))
    for lone in (path, str(path), path.read_bytes(), io.BytesIO(path.read_bytes()), array, array[None]):
        assert [result.status for result in gridsight.solve_many(lone)] == ["solved"]
    assert [result.status for result in gridsight.solve_many([np.zeros(5), path])] == ["bad-input", "solved"]


def test_an_open_file_is_a_source():
    with SOURCES[0].open("rb") as picture, SOURCES[2].open() as text:
        results = gridsight.solve(picture) + gridsight.solve(text)
    assert [(result.source, result.status) for result in results] == [
        (str(s), "solved") for s in SOURCES[::2]
    ]
    assert results[0].annotated().size == Image.open(SOURCES[0]).size
    with SOURCES[0].open(encoding="utf-8") as picture, pytest.raises(gridsight.BadInputError, match="'rb'"):
        gridsight.solve(picture)


def test_export_drops_entries_on_request_and_passes_over_results_with_no_puzzle():
    played, bad = gridsight.solve_many([SAMPLES / "sudoku-played.json", b"not a puzzle"])
    [clean] = gridsight.read(gridsight.export([bad, played], "json", clues_only=True))
    assert any(played.puzzle.entries) and clean.puzzle == replace(played.puzzle, entries=())
    with pytest.raises(gridsight.BadInputError, match="holds no puzzle"):
        gridsight.export(bad, "json")


def test_a_jpeg_can_stay_a_jpeg(run, folder):
    for _ in range(2):
        ran = run("solve", folder, "--image-format", "same", "--json", "--jobs", "1")
    assert len(ran.results) == 5
    assert [Image.open(f"in/p2.solved.{end}").format for end in ("jpg", "png")] == ["JPEG", "PNG"]


def test_solve_many_takes_any_executor():
    with ThreadPoolExecutor(2) as threads:
        results = list(gridsight.solve_many(SOURCES, executor=threads))
    assert [result.status for result in results] == STATUSES
    assert results[0].annotated().size == Image.open(SOURCES[0]).size


def test_solve_many_runs_on_a_dask_cluster():
    from distributed import Client, LocalCluster

    local = {"n_workers": 1, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(**local, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}) as cluster,
        Client(cluster) as client,
    ):
        results = list(gridsight.solve_many(SOURCES, executor=client.get_executor(pure=False)))
    assert [result.status for result in results] == STATUSES
