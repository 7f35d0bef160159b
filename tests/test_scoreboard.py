"""The scoreboard, as Markdown and in headless Chromium."""

# ruff: noqa: RUF001

import json
import re
from html import unescape

import cmarkgfm
import pytest
from playwright.sync_api import expect

from report_support import AWKWARD_NAMES, document, result, write_documents
from support import nnconform


def conv(name, status, kind="float32", **more):
    return result(name, status, op="Conv", type=kind, **more)


FIRST = document(
    conv("a", "pass"),
    conv("b", "fail", gate="expected"),
    conv("c", "crash", "float16"),
    conv("d", "timeout", "float16"),
    conv("e", "unsupported", "int8"),
    conv("open", "unsupported", "int8", optional=True),
    driver="first",
)
SECOND = document(
    conv("a", "unsupported"),
    conv("open", "pass", "int8"),
    result("f", "pass", op="Add", type="float32"),
    driver="second",
)


def scoreboard(folder, *documents, option="markdown"):
    path = folder / f"board.{option}"
    done = nnconform("scoreboard", *write_documents(folder, *documents), f"--{option}", path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    return path


def rendered_rows(markdown):
    """The text of each cell, as GitHub shows it."""
    page = cmarkgfm.github_flavored_markdown_to_html(markdown)
    assert set(re.findall(r"<(\w+)", page)) <= {
        *("h2", "h3", "p", "table", "thead", "tbody", "tr", "th", "td", "code", "strong")
    }
    return [
        [unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<td.*?>(.*?)</td>", row)]
        for row in page.split("<tr>")
    ]


def test_markdown_tells_the_four_outcomes_apart(tmp_path):
    rows = rendered_rows(scoreboard(tmp_path, FIRST, SECOND).read_text())
    by_label = {row[0]: row[1:] for row in rows if row}
    assert by_label["A"][2:] == ["1", "3", "1", "2"]
    assert by_label["B"][2:] == ["2", "0", "1", "4"]
    assert by_label["Conv"] == ["✓ 1 ✗ 3 – 1 ○ 1; fails in float16, float32", "✓ 1 – 1 ○ 4"]
    assert by_label["Add"] == ["○ 1", "✓ 1"]
    assert by_label["float32"] == ["✓ 1 ✗ 1 ○ 1", "✓ 1 – 1 ○ 1"]
    assert by_label["int8"] == ["– 1 ○ 1", "✓ 1 ○ 1"]


def test_real_runs_show_their_selection_and_options(tmp_path):
    whole, quick = tmp_path / "whole.json", tmp_path / "quick.json"
    nnconform("run", "--op", "RELU", "--json", whole)
    variant = ["--driver", "seeded", "--driver-option", "variant=fma"]
    nnconform("run", "--op", "RELU", "--quick", *variant, "--json", quick)
    counts = [len(json.loads(path.read_text())["results"]) for path in (whole, quick)]
    done = nnconform("scoreboard", whole, quick)
    first, second = (row for row in rendered_rows(done.stdout) if row[:1] in (["A"], ["B"]))
    assert "RELU" in first[2]
    assert ("quick" in first[2], "quick" in second[2]) == (False, True)
    assert "variant=fma" in second[1]
    assert int(second[-1]) >= counts[0] - counts[1] > 0


def test_an_interrupted_run_is_marked(tmp_path):
    rows = rendered_rows(scoreboard(tmp_path, FIRST, SECOND | {"partial": True}).read_text())
    assert ["interrupted" in row[2] for row in rows if row[:1] in (["A"], ["B"])] == [False, True]


def test_a_scoreboard_replaces_an_earlier_one_and_nothing_else(tmp_path):
    for option in ("markdown", "html"):
        scoreboard(tmp_path, FIRST, option=option)
        path = scoreboard(tmp_path, SECOND, option=option)
        assert "second" in path.read_text()
        path.write_text("## nnconform scoreboard\n\nMy notes.\n")
        assert (
            nnconform("scoreboard", tmp_path / "results0.json", f"--{option}", path).returncode == 2
        )
        assert "My notes" in path.read_text()


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (SECOND | {"run": {"opset": "onnx"}}, "make a scoreboard for each op set"),
        ({"format": 1}, "not the results of a run"),
    ],
)
def test_a_file_that_does_not_fit_is_an_error(tmp_path, other, cause):
    paths = write_documents(tmp_path, FIRST, other)
    done = nnconform("scoreboard", *paths, "--html", tmp_path / "board.html")
    assert done.returncode == 2
    assert cause in done.stderr
    assert str(paths[1]) in done.stderr
    assert not (tmp_path / "board.html").exists()


def shown(page):
    rows = page.locator("#scores tbody tr").all()
    return [
        (row.locator(".name").text_content(), row.locator(".counts").all_text_contents())
        for row in rows
    ]


def test_the_page_compares_by_operation_and_type(tmp_path, visit):
    page = visit(scoreboard(tmp_path, FIRST, SECOND, option="html"))
    expect(page.locator("#board-runs .counts")).to_have_text(["✓ 1✗ 3– 1○ 2", "✓ 2– 1○ 4"])
    add, whole_conv = ("Add", ["○ 1", "✓ 1"]), ("Conv", ["✓ 1✗ 3– 1○ 1", "✓ 1– 1○ 4"])
    assert shown(page) == [add, whole_conv]
    page.get_by_role("button", name="Conv").press("Enter")
    half, single = ("float16", ["✗ 2", "○ 2"]), ("float32", ["✓ 1✗ 1", "– 1○ 1"])
    assert shown(page) == [add, whole_conv, half, single, ("int8", ["– 1○ 1", "✓ 1○ 1"])]
    page.check("#failing")
    assert shown(page) == [whole_conv, half, single]
    page.get_by_role("button", name="Conv").click()
    page.select_option("#type", "float16")
    assert shown(page) == [("Conv", half[1])]
    page.uncheck("#failing")
    page.select_option("#type", "")
    page.select_option("#rows", "type")
    page.fill("#search", "add")
    assert shown(page) == [("float32", add[1])]
    page.fill("#search", "no such")
    expect(page.locator("#scores tbody")).to_have_text("No case matches.")


def test_users_text_stays_text(tmp_path, visit):
    runs = [
        document(result(name, op=name, type=name), driver=name, run={"filter": name})
        for name in AWKWARD_NAMES
    ]
    page = visit(scoreboard(tmp_path, *runs, option="html"))
    assert sorted(page.locator("#scores .name").all_text_contents()) == sorted(AWKWARD_NAMES)
    drivers = page.locator("#board-runs tbody th").all_text_contents()
    assert [each[2:] for each in drivers] == [f"{name} 1" for name in AWKWARD_NAMES]
    labels = [row[0] for row in rendered_rows(scoreboard(tmp_path, *runs).read_text()) if row]
    assert [labels.count(name) for name in AWKWARD_NAMES] == [2] * len(AWKWARD_NAMES)
