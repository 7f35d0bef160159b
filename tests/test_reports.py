"""JUnit, Markdown and terminal reports, each read as its consumer would read it."""

import json
import re
import shlex
from xml.etree import ElementTree

import cmarkgfm
import pytest
from cmarkgfm.cmark import Options
from junitparser import Error, Failure, JUnitXml, Skipped

from report_support import (
    AWKWARD_NAMES,
    LINK,
    NAME,
    document,
    gated_document,
    render,
    result,
    write_documents,
)
from support import BUILD, add_case, nnconform, run_program, write_cases

CONTROLS = "a\x1b[2J\x00\r\n\x9b\u202e\uffff"
SPELLED = r"a\x1b[2J\x00\x0d\x0a\u009b\u202e\uffff"


def junit_cases(path):
    return {case.name: case for suite in JUnitXml.fromfile(str(path)) for case in suite}


def junit_kinds(path):
    cases = junit_cases(path).items()
    return {name: type(case.result[0]) if case.result else None for name, case in cases}


def markdown_tree(path):
    """As GitHub's parser reads it, with raw HTML let through so that any would show."""
    html = cmarkgfm.markdown_to_html_with_extensions(
        path.read_text(), Options.CMARK_OPT_UNSAFE, ["table", "autolink", "strikethrough"]
    )
    return ElementTree.fromstring(f"<body>{html}</body>")


def texts(tree, tag):
    return ["".join(each.itertext()) for each in tree.iter(tag)]


def terminal(folder, *documents, options=()):
    done = nnconform("report", *write_documents(folder, *documents), *options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_junit_has_each_status_and_the_right_totals(tmp_path):
    statuses = {"pass": None, "fail": Failure, "unsupported": Skipped}
    statuses |= {"crash": Error, "timeout": Error}
    results = [result(status, status) for status in statuses]
    path = render(tmp_path, "junit", document(*results, errors=["a.jsonl:2: not JSON"]))
    assert junit_kinds(path) == statuses | {"a.jsonl:2: not JSON": Error}
    totals = ElementTree.parse(path).getroot().attrib
    assert [totals[key] for key in ("tests", "failures", "errors")] == list("613")
    assert [suite.skipped for suite in JUnitXml.fromfile(str(path))] == [1, 0]


def assert_fits_xunit(element):
    """What junit-10.xsd of Jenkins' xUnit plug-in asks of the elements that nnconform writes."""
    totals = {"name", "tests", "failures", "errors"}
    outcome = (set(), {"type", "message"}, set())
    outcomes = {"failure", "error", "skipped"}
    required, optional, children = {
        "testsuites": (set(), totals | {"time"}, {"testsuite"}),
        "testsuite": (totals, {"time", "skipped"}, {"properties", "testcase"}),
        "properties": (set(), set(), {"property"}),
        "property": ({"name", "value"}, set(), set()),
        "testcase": ({"name"}, {"time", "classname"}, outcomes | {"system-out", "system-err"}),
        **dict.fromkeys(outcomes, outcome),
        **dict.fromkeys(["system-out", "system-err"], (set(), set(), set())),
    }[element.tag]
    assert required <= set(element.attrib) <= required | optional, element
    if element.tag.startswith("testsuite"):
        assert re.fullmatch(r"\d+\.\d{3}", element.get("time"))
    for child in element:
        assert child.tag in children
        assert_fits_xunit(child)


def test_junit_fits_the_schema_of_jenkins(tmp_path):
    noisy = document(result("a", log="x"), errors=["a.jsonl:2: not JSON"])
    path = render(tmp_path, "junit", gated_document(), noisy)
    assert_fits_xunit(ElementTree.parse(path).getroot())


def test_junit_has_the_time_of_each_case(tmp_path, run):
    timed = document(result("a", op="P"), result("b", op="Q"), microseconds=[1_500_000, 250])
    root = ElementTree.parse(render(tmp_path, "junit", timed)).getroot()
    times = [float(each.get("time")) for each in root.iter() if each.get("time")]
    assert times == [1.5, 1.5, 1.5, 0, 0.00025]

    done = run("--op=ABS", "--quick")
    assert len(done.microseconds) == len(done.results)
    assert sum(done.microseconds) > 0
    nnconform("merge", tmp_path / "report.json", "--junit", tmp_path / "merged.xml")
    cases = junit_cases(tmp_path / "merged.xml").values()
    assert [round(case.time * 1e6) for case in cases] == done.microseconds


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--op=ABS", "--quick"], "part of the nnapi suite, with --quick --op ABS"),
        (
            ["--opset=onnx:17", "--op=Abs", "--filter=*/float32", "--shard=1/2", "--seed=3"],
            "part of the onnx:17 suite, with --op Abs --filter '*/float32' --shard 1/2 --seed 3",
        ),
        (["cases.jsonl"], "all of cases.jsonl"),
    ],
)
def test_every_report_says_what_was_selected(tmp_path, options, said):
    write_cases(tmp_path, add_case("one"))
    files = ["--json=r.json", "--junit=r.xml", "--markdown=r.md", "--html=r.html"]
    done = nnconform("run", *options, *files, cwd=tmp_path)
    assert f"selected: {said}\n" in done.stdout
    assert f"selected: {said}\n" in nnconform("report", tmp_path / "r.json").stdout
    assert said in texts(markdown_tree(tmp_path / "r.md"), "code")
    assert said in (tmp_path / "r.html").read_text()
    properties = ElementTree.parse(tmp_path / "r.xml").iter("property")
    assert {"name": "selected", "value": said} in [each.attrib for each in properties]


@pytest.mark.parametrize(
    ("wrapping", "status"),
    [
        (
            "the model was refused: at a.cpp:1:\nCheck failed:\n{}\n\nSummary:\n-- Failed for: X",
            "fail",
        ),
        (
            "the execution failed: Node 1\nCaused by:\n In it\n {}\nStack backtrace:\n a frame",
            "fail",
        ),
        (
            "the execution failed: f(T) [with T = float] {}\nNode number 0 failed to prepare.",
            "fail",
        ),
        (
            "the execution failed: f\n> {}, where\n> 'a' is 4\n> must be equal to\n> 'b' is 3",
            "fail",
        ),
        ("thread panicked at a.rs:1:\n{}\nnote: run with a variable set", "crash"),
    ],
)
def test_every_report_has_the_line_that_states_the_cause(tmp_path, wrapping, status):
    cause = "the shapes are not consistent"
    text = wrapping.format(cause)
    kind = "refused" if "refused" in text else "execution"
    failure = {"kind": kind, "message": text} if status == "fail" else {"message": "x", "log": text}
    failed = document(result("a", status, **failure))
    assert cause in junit_cases(render(tmp_path, "junit", failed))["a"].result[0].message
    for shown in (render(tmp_path, "markdown", failed).read_text(), terminal(tmp_path, failed)):
        assert cause in shown
        assert text.splitlines()[-1] not in shown
    assert text.splitlines()[-1] in terminal(tmp_path, failed, options=["--verbose"])


@pytest.mark.parametrize("strict", [False, True])
def test_junit_fails_only_what_fails_the_gate(tmp_path, strict):
    path = render(tmp_path, "junit", gated_document(strict))
    assert junit_kinds(path) == {
        "fine": None,
        "known": Skipped,
        "new": Failure,
        "withdrawn": Failure,
        "shaky": Error,
        "fixed": Failure if strict else None,
        "milder": Failure if strict else Skipped,
        "line 3: fail gone": Failure if strict else Skipped,
    }
    assert junit_cases(path)["known"].result[0].message.endswith(f"A <b>bug {LINK}")
    assert "flaky: crash, pass" in junit_cases(path)["shaky"].result[0].message


def test_a_run_with_a_baseline_gives_the_same_report_as_its_saved_results(tmp_path):
    wrong = [add_case(name, expected=[0, 0]) for name in ("known", NAME)]
    cases = write_cases(tmp_path, *wrong, add_case("fixed"))
    baseline = tmp_path / "baseline.txt"
    baseline.write_text(f"format: 1\nreason: A bug\nlink: {LINK}\n  fail known\n  fail fixed\n")
    saved, junit, again = (tmp_path / name for name in ("saved.json", "junit.xml", "again.xml"))
    nnconform("run", cases, "--baseline", baseline, "--json", saved, "--junit", junit)
    stale = {"line 5: fail fixed": Skipped}
    assert junit_kinds(junit) == {"known": Skipped, NAME: Failure, "fixed": None} | stale
    assert junit_cases(junit)["known"].result[0].message.endswith(f"A bug {LINK}")
    assert "unexpected pass" in junit_cases(junit)["fixed"].system_out
    assert "activation = none" in junit_cases(junit)[NAME].result[0].text
    nnconform("report", saved, "--junit", again)
    assert again.read_text() == junit.read_text()


def test_junit_is_not_green_if_nothing_was_tested(tmp_path):
    path = render(tmp_path, "junit", document(result("a", "unsupported")))
    assert junit_kinds(path) == {"a": Skipped, "run": Error}


def test_every_report_shows_what_the_baseline_says(tmp_path):
    markdown = "".join(markdown_tree(render(tmp_path, "markdown", gated_document())).itertext())
    for text in (markdown, terminal(tmp_path, gated_document())):
        headings = r"Regressions \(3.*withdrawn.*Flaky \(1.*shaky.*Unexpected passes \(1.*fixed"
        headings += r".*no worse \(1.*milder.*Stale.*fail gone.*expected failures.*known.*A <b>bug"
        assert re.search(headings, text, re.DOTALL), text
        assert LINK in text


def test_only_a_web_address_becomes_a_link_in_markdown(tmp_path):
    tree = markdown_tree(render(tmp_path, "markdown", gated_document()))
    assert {link.get("href") for link in tree.iter("a")} == {LINK}


@pytest.mark.parametrize(
    ("name", "shown"), [*((name, name) for name in AWKWARD_NAMES), (CONTROLS, SPELLED)]
)
def test_foreign_text_stays_text(tmp_path, name, shown):
    failed = document(result(name, op=name, message=name, log=name, rerun=name), driver=name)
    passed = document(result(name, "pass"))
    assert list(junit_cases(render(tmp_path, "junit", failed))) == [shown]
    printed = terminal(tmp_path, failed, options=["--verbose"])
    assert f"  {shown}: fail\n" in printed
    assert printed.replace("\n", "").isprintable()
    for documents in ([failed], [failed, passed]):
        tree = markdown_tree(render(tmp_path, "markdown", *documents))
        assert shown in texts(tree, "td")
        assert f"{shown} fail" in [item.strip("\n").split("\n")[0] for item in texts(tree, "li")]
        assert not {"script", "img", "a", "em"} & {each.tag for each in tree.iter()}


def test_a_driver_may_print_anything(tmp_path):
    noise = r"printf '\033[31m\377\300\200]]>\355\240\200' >&2"
    script = tmp_path / "noisy.sh"
    script.write_text(f"{noise}; exec {shlex.quote(str(BUILD))}/bin/nnconform-reference")
    cases = write_cases(tmp_path, add_case("wrong", expected=[0, 0]))
    junit = tmp_path / "junit.xml"
    nnconform("run", cases, "--driver", f"exec:sh {shlex.quote(str(script))}", "--junit", junit)
    assert re.fullmatch(r"\\x1b\[31m.+]]>.+", junit_cases(junit)["wrong"].system_err)


def test_the_printed_command_reruns_just_that_case(tmp_path):
    names = [*AWKWARD_NAMES, "a*", "a?", "[ab]", "ab", "a", "", "-x", "it's!\n\x1b\t\x9b\\n", "a\n"]
    cases = write_cases(tmp_path, *(add_case(name, expected=[0, 0]) for name in names))
    nnconform("run", cases, "--json", tmp_path / "all.json")
    commands = re.findall(
        "    rerun: (.*)", nnconform("report", "-v", tmp_path / "all.json").stdout
    )
    for name, command in zip(names, commands, strict=True):
        run_program("bash", "-c", f"{command} -j1 --json one.json", cwd=tmp_path)
        again = json.loads((tmp_path / "one.json").read_text())["results"]
        assert [each["name"] for each in again] == [name]


@pytest.mark.parametrize("runs", [1, 30])
def test_markdown_fits_a_pull_request_comment(tmp_path, runs):
    long = "é|`" * 200
    outcomes = ["regression", "unexpected_pass", "changed", "expected"]
    results = [
        result(f"{i}{long}", op=f"{i}{long}", message=long, gate=outcomes[i % 4], entry=i)
        for i in range(120)
    ]
    entries = [{"text": long, "reason": f"{i}{long}", "stale": True} for i in range(120)]
    big = document(*results, gate={"entries": entries}, errors=[long] * 50)
    path = render(tmp_path, "markdown", big, *[gated_document()] * (runs - 1))
    assert len(path.read_bytes()) <= 60000
    headings = " ".join(texts(markdown_tree(path), "h3"))
    assert "Regressions (30)" in headings
    assert "Stale baseline entries (120)" in headings


def test_runs_are_compared_case_by_case(tmp_path):
    old = document(result("same", "pass"), result("dropped", "pass"), result("broke", "pass"))
    new = document(result("same", "pass"), result("broke", "crash"))
    rows = re.findall(r"A: (\w+) +B: (\w+) +(\w+)", terminal(tmp_path, old, new))
    assert rows == [("pass", "crash", "broke"), ("pass", "absent", "dropped")]
    tree = markdown_tree(render(tmp_path, "markdown", old, new))
    assert ["broke", "pass", "crash"] in [texts(row, "td") for row in tree.iter("tr")]
    suites = JUnitXml.fromfile(str(render(tmp_path, "junit", old, new)))
    assert [(suite.name, suite.errors) for suite in suites] == [("A.cases", 0), ("B.cases", 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ('{"format": 1, "driver": {"na', "not JSON"),
        ("[]", "must be an object"),
        ('{"format": 2}', "format: is 2, and this nnconform reads format 1"),
        ('{"format": 1, "results": []}', "not the results of a run"),
        (document(result("a", "great")), 'results[0].status: is "great", must be one of'),
        (document(result("a"), result("a")), "results[1]: has the same name as results[0]"),
        (document(result("a", detail={"maps": [{}]})), "results[0].detail.maps[0]: the key"),
        (document(result("a", gate="expected", entry=0), gate={"entries": []}), "results[0].entry"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "bad.json"
    path.write_text(text if isinstance(text, str) else json.dumps(text))
    done = nnconform("report", path, "--html", tmp_path / "page.html")
    assert done.returncode == 2
    assert f"{path}: error: " in done.stderr
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_a_report_never_replaces_the_results(tmp_path):
    (path,) = write_documents(tmp_path, document(result("a")))
    done = nnconform("report", path, "--html", path.name, cwd=tmp_path)
    assert done.returncode == 2
    assert json.loads(path.read_text())["format"] == 1
