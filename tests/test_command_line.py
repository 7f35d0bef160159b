import json
import os
import pty
import shlex
import subprocess

import pytest

from support import NNCONFORM, add_case, nnconform, run_program, write_cases


def test_the_report_has_the_documented_keys(run, tmp_path):
    done = run(write_cases(tmp_path, add_case("right"), add_case("wrong", expected=[11, 23])))
    assert done.exit_status == 1
    assert done.report["format"] == 1
    assert done.report["driver"] == {"name": "reference", "version": "0.1.0"}
    assert done.report["summary"] == {
        "pass": 1,
        "fail": 1,
        "unsupported": 0,
        "crash": 0,
        "timeout": 0,
    }
    worst = "1 of 2 elements differ; the worst is at [1]: expected 23, actual 22, allowed error"
    assert worst in done.printed


def test_results_keep_their_order_whatever_the_jobs(run):
    one = run("--op=ADD,CONV_2D", "--jobs=1").report["results"]
    assert run("--op", "add", "--op", "CONV_2D", "--jobs=5").report["results"] == one


def test_exported_cases_run_the_same_from_standard_input(run):
    exported = nnconform("export", "--quick").stdout
    names = [json.loads(line)["name"] for line in exported.splitlines()]
    assert names == run("--quick").named("pass")
    assert nnconform("export", "-", input=exported).stdout == exported
    done = nnconform("run", "-", input=exported)
    assert f"{len(names)} passed, 0 failed, 0 unsupported" in done.stdout


def test_folders_are_searched_for_both_kinds_of_file(run, tmp_path):
    folder = tmp_path / "my cases/deeper"
    folder.mkdir(parents=True)
    write_cases(folder, add_case("line"))
    (folder / "one.json").write_text(json.dumps(add_case("object"), indent=2))
    (folder / "two.json").write_text(json.dumps([add_case("first"), add_case("second")]))
    (folder / "notes.txt").write_text("not a case")
    assert run(folder.parent).named("pass") == ["line", "object", "first", "second"]


def test_variations_are_added_on_request(run, tmp_path):
    path = write_cases(tmp_path, add_case("sum"))
    assert list(run(path).statuses) == ["sum"]
    assert {"sum", "sum/float16", "sum/quant8", "sum/relu6"} < set(
        run(path, "--variations").named("pass")
    )


def test_an_unknown_operation_is_unsupported_whatever_is_expected(run, tmp_path):
    cases = [add_case(expect) | {"expect": expect} for expect in ("pass", "invalid", "valid")]
    for case in cases:
        case["graphs"][0]["operations"][0]["op"] = "FROBNICATE"
    done = run(write_cases(tmp_path, *cases, add_case("known")))
    assert done.named("unsupported") == ["pass", "invalid", "valid"]
    assert done.exit_status == 2


def test_expectations_and_levels_are_checked(run, tmp_path):
    cases = [add_case(expect) | {"expect": expect} for expect in ("invalid", "error", "valid")]
    cases += [add_case(f"level {level}") | {"feature_level": level} for level in (1, 2)]
    assert run(write_cases(tmp_path, *cases)).named("fail") == ["invalid", "error", "level 2"]


def test_an_unreadable_case_is_named_and_the_others_still_run(run, tmp_path):
    path = write_cases(tmp_path, add_case("a"), '{"name": "cut', add_case("a"), add_case("b"))
    done = run(path, "--jobs=1")
    assert done.exit_status == 2
    assert done.named("pass") == ["a", "b"]
    assert f"{path}:2: error: not JSON" in done.printed
    assert f"{path}:3: error: the name 'a' is also used at {path}:1" in done.printed


def test_a_case_of_any_name_can_be_rerun(run, tmp_path):
    name = '-it\'s [a*] "$(x)" \\?'
    cases = [add_case(each, expected=[0, 0]) for each in (name, '-it\'s a "$(x)" x')]
    rerun = run(write_cases(tmp_path, *cases, name="a b.jsonl")).results[name]["rerun"]
    assert "0 passed, 1 failed" in run_program("sh", "-c", rerun).stdout
    assert shlex.split(rerun)[1] == "run"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--filter", "nothing"], "no case is selected"),
        (["list", "--filter", "nothing"], "no case is selected"),
        (["run", "--op", "FROBNICATE"], "there is no operation 'FROBNICATE'"),
        (["run", "missing.jsonl"], "missing.jsonl: no such file"),
        (["run", "/dev/null"], "/dev/null: error: holds no case"),
        (["run", "--jobs", "0"], "--jobs"),
        (["run", "--json", "/nonexistent/report.json"], "cannot write /nonexistent/report.json"),
        (["run", "--op", "ADD", "--json", "/dev/full"], "cannot write /dev/full"),
        (["validate"], "PATH is required"),
        ([], "subcommand is required"),
    ],
)
def test_what_stops_the_tool_is_status_2(arguments, message):
    done = nnconform(*arguments)
    assert done.returncode == 2
    assert message in done.stderr


def test_validate_reports_each_model_whatever_it_expects(validate, tmp_path):
    good = add_case("good", type="TENSOR_FLOAT16") | {"expect": "invalid"}
    bad = add_case("bad")
    bad["graphs"][0]["operands"][3] = {"type": "TENSOR_FLOAT32", "shape": [3], "lifetime": "output"}
    path = write_cases(tmp_path, good, bad)
    done = validate(path)
    assert done.exit_status == 1
    assert done.results["good"] == {
        "name": "good",
        "valid": True,
        "feature_level": 3,
        "diagnostics": [],
    }
    [diagnostic] = done.results["bad"]["diagnostics"]
    assert (diagnostic["severity"], diagnostic["rule"]) == ("error", "ADD.output.shape")
    assert f"{path}:2: error: {diagnostic['message']} [ADD.output.shape]" in done.printed
    assert validate(write_cases(tmp_path, good)).exit_status == 0


def test_list():
    assert "ROI_ALIGN" in nnconform("list", "--ops").stdout.splitlines()
    assert "add/breaks/a.rank" in nnconform("list", "--op", "ADD").stdout.splitlines()
    drivers = nnconform("list", "--drivers").stdout.splitlines()
    assert [line.split()[0] for line in drivers] == [
        "reference",
        "seeded",
        "armnn",
        "litert",
        "nnapi",
        "onednn",
        "onnx-reference",
        "onnxruntime",
        "opencv",
        "openvino",
        "tract",
        "xnnpack",
    ]


def test_only_a_terminal_gets_a_progress_line_that_is_redrawn():
    assert "\x1b" not in nnconform("run", "--op", "ADD").stdout
    screen, terminal = pty.openpty()
    subprocess.run(
        [NNCONFORM, "run", "--op=ADD"], stdout=terminal, env={"TERM": "xterm"}, check=True
    )
    assert b"\r\x1b[K" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
