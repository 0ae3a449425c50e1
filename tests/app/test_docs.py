"""The manual's examples run, its links lead somewhere, and it leaves out no genre, flag or public name."""

import inspect
import re
import shlex
import shutil
import subprocess
import sys

import pytest
import typer

import gridsight
from gridsight.cli.commands import app
from gridsight.register import RULEBOOKS
from support.commands import ROOT, SAMPLES

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", SAMPLES / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMAND = re.compile(r"^(?:\$ )?(?:\.venv/bin/)?gridsight (?!serve)(.*)", re.MULTILINE)


def manual(*names):
    return "".join((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in names)


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


@pytest.fixture
def samples(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "samples")


@pytest.mark.parametrize(
    "block",
    [block for block in blocks("(?:sh|console)") if COMMAND.search(block)],
    ids=lambda block: COMMAND.search(block)[1],
)
def test_commands(run, samples, block):
    """They run in order, and print any lines that are shown after a `$` prompt. "..." skips some."""
    printed = ""
    for command in COMMAND.findall(block):
        ran = run(*shlex.split(command, comments=True))
        found_the_samples_mistake = command == "check samples/sudoku-played.png"
        assert ran.code == found_the_samples_mistake, ran.err
        printed += ran.out + ran.err
    if block.startswith("$"):
        for line in block.splitlines():
            assert line.startswith(("$", "...")) or line in printed.replace("\\", "/")


@pytest.mark.parametrize("code", blocks("python"), ids=range(len(blocks("python"))))
def test_a_program(samples, tmp_path, code):
    (tmp_path / "example.py").write_text(code)
    ran = subprocess.run([sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0 and ran.stdout, ran.stderr


@pytest.mark.parametrize(
    "text", [block for block in blocks("(?:text|json)") if re.match(r'genre:|{"format"', block)]
)
def test_a_puzzle_file(text):
    assert [result.status for result in gridsight.read(text.encode())] == ["read"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    for target, anchor in links:
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


@pytest.mark.parametrize("genre", RULEBOOKS)
def test_a_genre_has_its_picture_names_and_accuracy(genre):
    page, rulebook = manual("genres"), RULEBOOKS[genre]
    section = page.partition(f"\n### {rulebook.title}\n")[2].partition("\n#")[0]
    assert section, f"add {rulebook.title} to docs/genres.md, and run docs/illustrate.py"
    for wanted in (f"images/genres/{genre}.png", f"`--genre {genre}`", *rulebook.other_names):
        assert wanted in section
    contents, accuracy = page.partition("\n## ")[0], page.partition("\n## Accuracy\n")[2]
    assert f"[{rulebook.title}](#" in contents and f"\n| [{rulebook.title}](#" in accuracy


def test_every_flag_is_described():
    commands = typer.main.get_command(app).commands.values()
    flags = {flag for command in commands for each in command.params for flag in each.opts if flag[0] == "-"}
    assert flags <= set(re.findall(r"-[\w-]+", manual("command-line", "digitising", "phone")))


@pytest.mark.parametrize("name", sorted(set(gridsight.__all__) - {"BadInputError"}))
def test_every_public_argument_and_field_is_described(name):
    parameters = inspect.signature(getattr(gridsight, name)).parameters
    public = {name, *(each for each in parameters if not each.startswith("_"))}
    code = " ".join(re.findall(r"```.*?```|`.*?`", manual("python"), re.DOTALL))
    assert public <= set(re.findall(r"\w+", code))
