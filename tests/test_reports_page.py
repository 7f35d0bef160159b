"""The HTML report in headless Chromium."""

import pytest
from playwright.sync_api import expect

from gate_support import saved_run, wrong
from report_support import (
    AWKWARD_NAMES,
    LINK,
    document,
    gated_document,
    large_document,
    render,
    result,
)
from support import add_case, nnconform, run_with_report, write_cases


def listed(page):
    return page.locator("#cases .name").all_text_contents()


def test_a_failure_shows_its_parameters_errors_and_command(tmp_path, visit):
    values = list(range(6))
    failing = add_case("wrong", values, values, [0, 2, 4, 6, 8, 99], shape=[2, 3])
    cases = write_cases(tmp_path, add_case("right"), failing)
    nnconform("run", cases, "--html", tmp_path / "page.html")
    page = visit(tmp_path / "page.html")
    expect(page.locator('td[data-op="ADD"][data-type="float32"]')).to_have_text("✗ 1/2")
    expect(page.locator("#detail h3")).to_have_text("wrong")
    expect(page.locator("dt")).to_have_text(["a", "b", "activation", "output"])
    expect(page.locator("dd").nth(2)).to_have_text("none")
    cells = page.locator(".heat:not(.strips) .cell")
    assert cells.all_text_contents() == ["", "", "", "", "", "4"]
    assert cells.last.get_attribute("title").startswith("[1, 2]: over 100")
    expect(page.locator(".rerun")).to_contain_text("--filter=wrong")


def test_foreign_text_stays_text(tmp_path, visit):
    fields = ["op", "type", "origin", "message", "log", "rerun"]
    results = [result(name, **dict.fromkeys(fields, name)) for name in AWKWARD_NAMES]
    everything = document(*results, driver=AWKWARD_NAMES[1], errors=AWKWARD_NAMES)
    page = visit(render(tmp_path, "html", everything))
    assert page.locator("#cases .name").all_inner_texts() == AWKWARD_NAMES
    assert page.locator("tbody th").all_text_contents() == sorted(AWKWARD_NAMES)
    for name in AWKWARD_NAMES:
        assert page.locator("#detail h3, #detail pre").all_inner_texts() == [name] * 4
        page.press("#cases", "ArrowDown")
    assert page.locator("img").count() == 0


def test_the_baseline_has_filters_reasons_and_links(tmp_path, visit):
    page = visit(render(tmp_path, "html", gated_document()))
    expect(page.locator("#runs")).to_contain_text("✗ failed")
    expect(page.locator("#notices")).to_contain_text("line 3: fail gone Renamed")
    for kind, names, links in [
        ("regression", ["new", "withdrawn", "shaky"], []),
        ("flaky", ["shaky"], []),
        ("changed", ["milder"], []),
        ("unexpected_pass", ["fixed"], [LINK]),
        ("expected", ["known"], [LINK]),
    ]:
        page.click(f"[data-kind={kind}]")
        assert listed(page) == names
        assert [link.get_attribute("href") for link in page.locator("a").all()] == links
    expect(page.locator(".note")).to_contain_text("A <b>bug")


def test_the_keyboard_reaches_a_case_and_the_address_keeps_it(tmp_path, visit):
    results = [
        result(f"{op}/{kind}/{i}", op=op, type=kind)
        for op in "PQ"
        for kind in ("float32", "quant8")
        for i in range(3)
    ]
    page = visit(render(tmp_path, "html", document(*results)))
    page.focus("#worst-first")
    for key in ["Tab", "ArrowDown", "ArrowDown", "End", "Enter"]:
        page.keyboard.press(key)
    assert listed(page) == ["Q/quant8/0", "Q/quant8/1", "Q/quant8/2"]
    page.press("#cases", "End")
    page.reload()
    expect(page.locator("#count")).to_have_text("3 cases")
    expect(page.locator("#detail h3")).to_have_text("Q/quant8/2")
    page.keyboard.press("Escape")
    page.keyboard.type("/p/ 32/1")
    expect(page.locator("#cases .name")).to_have_text(["P/float32/1"])


def test_runs_stand_side_by_side(tmp_path, visit):
    old = document(result("same"), result("broke", "pass"), result("mended"), driver="old")
    new = document(result("same"), result("broke", "crash"), result("mended", "pass"), result("x"))
    page = visit(render(tmp_path, "html", old, new))
    for kind, names in [
        ("differ", ["broke", "mended", "x"]),
        ("better", ["mended"]),
        ("worse", ["broke"]),
    ]:
        page.click(f"[data-kind={kind}]")
        assert listed(page) == names
    expect(page.locator("#detail .mark")).to_have_text(["A✓ pass", "B✗ crash"])


def test_a_run_with_no_results_has_a_page(tmp_path, visit):
    page = visit(render(tmp_path, "html", document()))
    expect(page.locator("#runs")).to_contain_text("No case reached a verdict")
    expect(page.locator("#count")).to_have_text("0 cases")


def test_100000_results_make_a_small_page_that_reaches_each(tmp_path, visit):
    page = visit(render(tmp_path, "html", large_document(100_000)))
    expect(page.locator("#count")).to_have_text("100,000 cases")
    assert page.locator("*").count() < 6000
    page.press("#cases", "End")
    expect(page.locator("#detail h3")).to_contain_text("case=99998/")
    page.fill("#search", "case=77770/")
    expect(page.locator("#count")).to_have_text("1 case")
    expect(page.locator(".message")).to_have_text("output 0: 77770 elements differ")


def test_a_checked_model_is_plotted_and_a_wrong_node_stands_among_its_neighbours(tmp_path, visit):
    def node(name, after, share, status="pass"):
        return result(name, status, op="Conv", origin="m.onnx", after=after, share=share)

    nodes = [node("a", [], 0.01), node("<b>", ["a"], 50, "fail"), node("c", ["<b>"], 0.1)]
    nodes += [node("d", ["c"], 0), result("model", "fail", nodes=["<b>"])]
    page = visit(render(tmp_path, "html", document(*nodes)))
    heights = [bar.bounding_box()["height"] for bar in page.locator(".plot i").all()]
    assert heights[3] < heights[0] < heights[2] < heights[1]
    assert page.locator(".plot .wrong").get_attribute("title").startswith("<b> (Conv): 50")
    expect(page.locator("#detail td a")).to_have_text(["a", "<b>", "c"])
    page.locator(".plot a").nth(2).click()
    expect(page.locator("#detail h3")).to_have_text("c")


@pytest.mark.parametrize("width", [1400, 390])
def test_a_group_opens_its_commands_and_lists_its_cases(tmp_path, visit, width):
    by_type = {"float16": wrong(), "int32": "crash"}
    saved = saved_run(tmp_path, lambda result: by_type.get(result["type"]))
    done = run_with_report(tmp_path, "merge", saved, "--html", tmp_path / "page.html")
    page = visit(tmp_path / "page.html")
    page.set_viewport_size({"width": width, "height": 800})
    groups = done.report["groups"]
    expect(page.locator(".selection")).to_have_text("Selected: all of the nnapi suite")
    expect(page.locator("#groups .condition")).to_have_text([each["condition"] for each in groups])
    page.locator("#groups > li > button").last.click()
    page.reload()
    assert sorted(listed(page)) == sorted(groups[-1]["cases"])
    expect(page.locator("#detail h3")).to_have_text(groups[-1]["smallest"])
    commands = [groups[-1]["rerun"], groups[-1]["save"], "\n".join(groups[-1]["baseline"])]
    assert page.locator("#groups pre").all_text_contents() == commands
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_cause_and_the_lowered_model_are_shown_as_text(tmp_path, visit):
    cause = "<img src=x onerror=alert(1)> has too many axes"
    detail = {"lowered": f"Pad\n{cause}", "behind": {"element": "output 0", "inputs": [cause]}}
    message = f"the model was refused: at a.cc:1:\n{cause}"
    failed = result("a", kind="refused", message=message, detail=detail)
    page = visit(render(tmp_path, "html", document(failed)))
    assert page.locator(".cause, .behind").all_text_contents() == [cause] * 3
    assert page.locator(".lowered").text_content() == detail["lowered"]
    expect(page.locator(".message")).to_be_hidden()
    page.get_by_text("The whole message").click()
    expect(page.locator(".message")).to_be_visible()
