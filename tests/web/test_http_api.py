import tempfile

import numpy as np
import pytest

import gridsight
from gridsight.results.footers import with_footer
from support.uploads import ANSWER, CLASHING, SAMPLES, blank, opened, picture, saved


def test_results_are_the_command_lines_json(client):
    data = saved(picture())
    [served] = client.post("/api/v1/solve", content=data).json()["results"]
    [local] = gridsight.solve(data)
    assert served["solution"]["values"] == ANSWER
    assert served | {"seconds": None} == local.to_json() | {"source": "upload", "seconds": None}


@pytest.mark.parametrize("task", ["read", "hint", "check"])
def test_only_solve_gives_the_solution(client, task):
    reply = client.post(f"/api/v1/{task}", content=(SAMPLES / "sudoku.txt").read_bytes())
    [result] = reply.json()["results"]
    assert "solution" not in result
    assert ("hint" in result) == (task == "hint")


def test_a_large_form_is_read_without_the_disk_and_its_name_is_made_plain(client, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    data = saved(picture()) + bytes(3_000_000)
    reply = client.post("/api/v1/read", files={"anything": ("../up/<b>é\u202e.png", data)})
    assert reply.json()["results"][0]["source"] == "<b>é.png"


@pytest.mark.parametrize(("suffix", "format"), [("png", "PNG"), ("jpg", "JPEG")])
def test_one_post_returns_the_annotated_picture(client, suffix, format):
    reply = client.post(f"/api/v1/solve.{suffix}", content=saved(picture()))
    image = opened(reply.content)
    assert (reply.headers["gridsight-status"], reply.headers["gridsight-doubts"]) == ("solved", "0")
    assert (image.format, image.size) == (format, picture().size)
    assert any(blue > red + 100 for _, (red, _, blue) in image.getcolors(1 << 20))


def test_a_picture_that_is_no_answer_says_so_in_words(client):
    reply = client.post("/api/v1/solve.png", content=saved(picture(CLASHING)))
    assert reply.headers["gridsight-status"] == "unsolvable"
    assert opened(reply.content).height > picture().height


def test_doubts_are_written_under_the_picture():
    doubt = gridsight.Doubt((0,), "r1c1 may be 7.")
    image = with_footer(blank(), [gridsight.Result(source="x", status="solved", doubts=(doubt,))])
    assert image.crop((0, blank().height, *image.size)).convert("L").getextrema()[0] < 128


def test_no_puzzle_is_a_result_in_json_and_a_sentence_in_place_of_a_picture(client):
    [result] = client.post("/api/v1/solve", content=saved(blank())).json()["results"]
    reply = client.post("/api/v1/solve.png", content=saved(blank()))
    assert result["status"] == "no-puzzle"
    assert (reply.status_code, reply.text) == (422, result["message"] + "\n")


def test_a_long_document_is_refused_unless_one_page_is_asked_for(client):
    book = saved(blank(), blank(), blank(), picture(), format="TIFF")
    assert client.post("/api/v1/solve", content=book).status_code == 413
    assert client.post("/page/uploads", content=book).status_code == 413
    [result] = client.post("/api/v1/solve?page=4", content=book).json()["results"]
    assert (result["page"], result["status"]) == (4, "solved")


@pytest.mark.parametrize(
    ("query", "request_parts", "words"),
    [
        ("", {"content": b""}, "empty"),
        ("", {"content": b"\x89PNG\r\n\x1a\n and no more"}, "damaged"),
        ("", {"content": b'{"genre": "sudoku"}'}, "'grid'"),
        ("", {"files": [("a", b"1"), ("b", b"2")]}, "2 files"),
        ("", {"content": b"x", "headers": {"content-type": "multipart/form-data"}}, "form"),
        ("", {"content": b"x", "headers": {"content-type": "multipart/form-data; boundary=b"}}, "form"),
        ("?genre=chess", {"content": b"x"}, "sudoku"),
        ("?time_limit=61", {"content": b"x"}, "60"),
        ("?time_limit=nan", {"content": b"x"}, "time_limit"),
        ("?page=0", {"content": b"x"}, "page"),
        ("?page=2", {"content": saved(blank())}, "page"),
    ],
)
def test_bad_input_gets_a_sentence(client, query, request_parts, words):
    reply = client.post(f"/api/v1/solve{query}", **request_parts)
    assert reply.status_code == 422
    assert words in reply.json()["error"]


def test_a_grid_is_given_by_its_corners_and_its_picture_comes_back_upright(client):
    turned = picture().rotate(90, expand=True)
    [seen] = gridsight.read(turned)
    corners = ",".join(f"{at:.0f}" for at in seen._sighting.grid.polygons[[0, 3, 15, 12], range(4)].flat)
    asked = {"corners": corners, "size": "4x4", "turn": 90, "upright": "true"}
    reply = client.post("/api/v1/solve.png", params=asked, content=saved(turned))
    assert reply.headers["gridsight-status"] == "solved"
    assert np.median(np.abs(np.asarray(opened(reply.content), int) - picture()).max(axis=2)) == 0
    assert gridsight.read(reply.content)[0].centres[0] == pytest.approx(
        gridsight.read(picture())[0].centres[0], abs=1
    )
