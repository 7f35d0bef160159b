"""The manual's commands work, its generated pages are current, and its links lead somewhere."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

import manual
from ci import reference_pages
from support import ROOT, run_program


def tracked(*patterns):
    listed = run_program("git", "ls-files", "-co", "--exclude-standard", *patterns, cwd=ROOT)
    return [name for name in listed.stdout.splitlines() if (ROOT / name).is_file()]


# The pages of measurements give the commands of long runs, which their scripts make.
PAGES = tracked("README.md", "docs/*.md", ":!docs/results", ":!docs/performance.md")
# This page's test goes on to edit what the page has built.
FOLLOWED_IN_TEST_OP_PACK = "docs/how-to/add-an-op.md"
NEEDS = {
    "--driver onnxruntime": find_spec("onnxruntime"),
    "backend:": find_spec("onnx"),
    "tflite_engine.py": find_spec("ai_edge_litert"),
    ".venv/pytorch": (ROOT / ".venv/pytorch").exists(),
    "aarch64-linux-gnu": shutil.which("aarch64-linux-gnu-g++") and shutil.which("qemu-aarch64"),
}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(manual.steps(page)) and page != FOLLOWED_IN_TEST_OP_PACK]
)
def test_a_pages_commands_do_what_it_says(page, tmp_path):
    script = "\n".join(command.text for command in manual.steps(page))
    if missing := [word for word, found in NEEDS.items() if word in script and not found]:
        pytest.skip(f"not installed: what `{missing[0]}` needs")
    manual.follow(page, tmp_path)


@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        ("sh\nfalse\ntrue", "`false` exited with 1"),
        ("sh\ntrue  # exits with 1", "exited with 0"),
        ("sh\nfalse | cat", "exited with 1"),
        ("console\n$ echo 12 passed\n1 passed", "12 passed"),
        ("console\n$ printf 'a\\nb\\n'\na...", "a\n *b"),
    ],
)
def test_a_page_that_is_wrong_fails(tmp_path, block, complaint):
    page = tmp_path / "page.md"
    page.write_text(f"```{block}\n```\n")
    with pytest.raises(AssertionError, match=complaint):
        manual.follow(page, tmp_path / "scratch")


def test_no_command_escapes_being_run():
    blocks = [block for page in PAGES for block in manual.blocks(page)]
    others = [text for language, _, text in blocks if language not in ("sh", "console", "text")]
    assert [text for text in others if re.match(r"\$ |nnconform|ci/", text)] == []
    commands = [each for kind, _, text in blocks for each in manual.commands_in(kind, text)]
    assert set(map(manual.why_not_run, commands)) == {None, *manual.NOT_RUN.values()}
    assert all(command.shown is None for command in commands if manual.why_not_run(command))


def test_a_listing_is_part_of_the_file_that_it_names():
    blocks = [block for page in PAGES for block in manual.blocks(page)]
    listings = [(notes["from"], text) for _, notes, text in blocks if "from" in notes]
    assert listings
    assert [path for path, text in listings if text not in (ROOT / path).read_text()] == []


@pytest.mark.parametrize("page", reference_pages.PAGES)
def test_a_generated_page_is_up_to_date(page):
    current, fresh = (reference_pages.FOLDER / page).read_text(), reference_pages.text_of(page)
    if page == "commands.md":
        # Each release of CLI11 lays the help out in its own way.
        current, fresh = (
            re.findall(r"\w+", text.lower().replace("usage:", "")) for text in (current, fresh)
        )
    assert current == fresh, "run: nnconform-python ci/reference_pages.py"


def prose_of(path):
    return manual.BLOCK.sub("", path.read_text())


def leads_somewhere(folder, target):
    name, _, anchor = target.partition("#")
    path = folder / name
    if not anchor or not path.is_file():
        return path.exists()
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_every_link_leads_somewhere():
    links = [
        (page, f"{Path(page).name}{target}" if target.startswith("#") else target)
        for page in tracked("*.md")
        for target in re.findall(r"\]\(([\w./#-]+)\)", prose_of(ROOT / page))
    ]
    assert len(links) > 100
    assert [(page, to) for page, to in links if not leads_somewhere((ROOT / page).parent, to)] == []


def test_every_page_that_the_code_names_exists():
    # Old releases' files never change, and the generator's tests speak of its own docs/.
    skipped = [":!*.md", ":!tests/formats", ":!tests/generator", ":!generated"]
    pattern = r"(?<![\w/])docs/[\w/-]+\.md(#[\w-]+)?"
    found = run_program("git", "grep", "-PIo", pattern, "--", *skipped, cwd=ROOT).stdout.split()
    assert len(found) > 20
    assert [each for each in found if not leads_somewhere(ROOT, each.partition(":")[2])] == []


def test_every_file_that_a_page_names_exists():
    folders = "|".join({name.split("/")[0] for name in tracked("*/*", ":!docs")})
    named = {
        (page, path)
        for page in PAGES
        for path in re.findall(rf"`((?:{folders})/[\w./*-]*)`", prose_of(ROOT / page))
    }
    assert len(named) > 20
    assert [(page, path) for page, path in named if not any(ROOT.glob(path.rstrip("/")))] == []


def test_the_index_links_to_every_page():
    index = (ROOT / "docs/README.md").read_text()
    pages = [page.removeprefix("docs/") for page in PAGES if not page.endswith("README.md")]
    assert [page for page in pages if f"({page})" not in index] == []
