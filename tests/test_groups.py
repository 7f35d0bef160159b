"""Failures are grouped by cause, and each group's condition, commands and entries are true."""

import json
import shlex

import pytest

from gate_support import gate, outcomes, saved_run, write_baseline, wrong
from support import nnconform, run_program, run_with_report

# Two of them are in one operation.
FAULTS = {
    "MAX_POOL_2D/tail.16": "op=MAX_POOL_2D option.C>16",
    "MAX_POOL_2D/ignore.nchw": "op=MAX_POOL_2D option.nchw=1",
    "MEAN/zero_point.input": "op=MEAN type=quant8,quant8_signed",
    "PAD/first_batch": "op=PAD",
}
SELECTION = "--op=MAX_POOL_2D,MEAN,PAD", "--driver=seeded"


def seeded(folder, *faults):
    return run_with_report(folder, "run", *SELECTION, f"--driver-option=fault={','.join(faults)}")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("groups")


@pytest.fixture(scope="module")
def done(folder):
    return seeded(folder, *FAULTS)


def failures(done):
    return {name for name, status in done.statuses.items() if status not in ("pass", "unsupported")}


def grouped(saved):
    return run_with_report(saved.parent, "merge", saved).report["groups"]


def assert_entries_cover_exactly(saved, groups, folder):
    copy = folder / "copy.json"
    copy.write_text(saved.read_text())
    for group in groups:
        gated = gate(copy, write_baseline(folder, *group["baseline"]))
        assert outcomes(gated, "expected") & failures(gated) == set(group["cases"])
        assert not outcomes(gated, "unexpected_pass")
    lines = [line for group in groups for line in group["baseline"]]
    gated = gate(copy, write_baseline(folder, *lines))
    assert not outcomes(gated, "regression") & failures(gated)
    assert (gated.report["groups"], gated.report["gate"]["counts"]["stale"]) == ([], 0)


def test_each_seeded_fault_is_one_group(done):
    groups = done.report["groups"]
    assert sorted(name for group in groups for name in group["cases"]) == sorted(failures(done))
    assert len(groups) == len(FAULTS)
    for start in FAULTS.values():
        assert sum(group["terms"].startswith(start) for group in groups) == 1
    assert f"{len(failures(done))} failure(s) in {len(FAULTS)} group(s)" in done.printed


def test_the_entries_of_a_group_excuse_just_its_cases(done, folder, tmp_path):
    assert_entries_cover_exactly(folder / "report.json", done.report["groups"], tmp_path)


def test_the_smallest_case_reruns_and_is_saved(done, tmp_path):
    (group,) = (each for each in done.report["groups"] if "option.C>16" in each["terms"])
    alone = (done.results[name] for name in group["cases"] if "steps" not in done.results[name])
    assert group["input_elements"] == min(result["elements"] for result in alone)
    assert f"fail: {group['smallest']} " in run_program(*shlex.split(group["rerun"])).stdout
    run_program(*shlex.split(group["save"]), cwd=tmp_path)
    (reproducer,) = (tmp_path / "nnconform-failures").iterdir()
    fault = "--driver-option=fault=MAX_POOL_2D/tail.16"
    assert nnconform("run", reproducer, "--driver=seeded", fault).returncode == 1
    assert nnconform("run", reproducer).returncode == 0


def test_every_report_shows_the_groups_even_of_a_file_that_has_none(done, tmp_path):
    old = tmp_path / "old.json"
    old.write_text(
        json.dumps({key: value for key, value in done.report.items() if key != "groups"})
    )
    nnconform("report", old, "--markdown", tmp_path / "r.md")
    for text in (done.printed, nnconform("report", old).stdout, (tmp_path / "r.md").read_text()):
        for group in done.report["groups"]:
            assert group["condition"] in text
            assert group["save"] in text


def test_one_cause_in_many_operations_is_one_group(tmp_path):
    def status_of(result):
        if result["name"].endswith("/second_run"):
            return wrong()
        return wrong(error=500) if (result["op"], result["type"]) == ("SUB", "int32") else None

    saved = saved_run(tmp_path, status_of)
    groups = grouped(saved)
    assert {group["terms"] for group in groups} == {"*/second_run", "op=SUB type=int32"}
    assert [group["passing"] for group in groups] == [0, 0]
    assert_entries_cover_exactly(saved, groups, tmp_path)


def test_an_engines_words_tell_causes_apart_where_no_condition_does(tmp_path):
    causes = ["{op} node 'n{size}' has {size} axes, which is too many", "out of device memory"]

    def status_of(result):
        size = len(result["name"])
        if size % 7 > 1 or result["type"] == "invalid":
            return None
        cause = causes[size % 7].format(op=result["op"], size=size)
        return {
            "status": "fail",
            "kind": "refused",
            "message": f"the model was refused: at a.cc:1:\n{cause}",
        }

    saved = saved_run(tmp_path, status_of)
    groups = grouped(saved)
    assert sorted({len(name) % 7 for name in group["cases"]}.pop() for group in groups) == [0, 1]
    assert all(len({len(name) % 7 for name in group["cases"]}) == 1 for group in groups)
    assert all(group["passing"] > 0 and "at times" in group["condition"] for group in groups)
    assert_entries_cover_exactly(saved, groups, tmp_path)


def test_an_entry_for_crashes_overrules_none_for_wrong_values(tmp_path):
    def status_of(result):
        if result["type"] != "float16":
            return None
        return wrong() if "/computed/" in result["name"] else "crash"

    saved = saved_run(tmp_path, status_of)
    assert_entries_cover_exactly(saved, grouped(saved), tmp_path)


def test_only_regressions_are_grouped_and_their_entries_outrank_the_old(tmp_path):
    by_type = {"float16": wrong(), "int32": wrong("shape", 0)}
    saved = saved_run(tmp_path, lambda result: by_type.get(result["type"]))
    known = ["fail type=float16", "unsupported type=int32"]
    gated = gate(saved, write_baseline(tmp_path, *known))
    groups = gated.report["groups"]
    assert {name for group in groups for name in group["cases"]} == outcomes(gated, "regression")
    lines = [line for group in groups for line in group["baseline"]]
    assert gate(saved, write_baseline(tmp_path, *known, *lines)).exit_status == 0


@pytest.mark.parametrize(
    "is_failing", [lambda r: r["type"] == "float16", lambda r: len(r["name"]) % 9 == 0]
)
def test_one_huge_error_does_not_loosen_the_entries_for_the_rest(tmp_path, is_failing):
    def run_with(usual_error):
        seen = []

        def status_of(result):
            if not is_failing(result) or result["type"] == "invalid":
                return None
            seen.append(result)
            return wrong(error=1e40 if len(seen) == 2 else usual_error)

        return saved_run(tmp_path, status_of)

    saved = run_with(50)
    groups = grouped(saved)
    assert_entries_cover_exactly(saved, groups, tmp_path)
    baseline = write_baseline(tmp_path, *(line for group in groups for line in group["baseline"]))
    worse = gate(run_with(1e6), baseline)
    assert len(outcomes(worse, "regression")) == len(failures(worse)) - 1


def test_a_signal_tells_crashes_apart_and_what_was_printed_before_it_is_no_cause(tmp_path):
    signals = {
        "float16": "11 (Segmentation fault)",
        "int32": "8 (Floating point exception)",
        "quant8": "6 (Aborted)",
    }

    def status_of(result):
        if signal := signals.get(result["type"]):
            message = f"the driver was killed by signal {signal} in 'execute'"
            return {"status": "crash", "message": message, "log": "tensor arena exhausted\n"}
        return None

    saved = saved_run(tmp_path, status_of)
    done = run_with_report(tmp_path, "merge", saved)
    types = [
        {done.results[name]["type"] for name in group["cases"]} for group in done.report["groups"]
    ]
    assert all(len(each) == 1 for each in types)
    causes = {
        (each.pop(), group.get("cause"))
        for each, group in zip(types, done.report["groups"], strict=True)
    }
    assert causes == {("float16", None), ("int32", None), ("quant8", "tensor arena exhausted")}


STATIC_SHAPES_ONLY = """
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator

def prepare(model, device):
    for value in model.graph.input:
        if not all(dim.HasField("dim_value") for dim in value.type.tensor_type.shape.dim):
            raise ValueError("the memory planner gave up")
    engine, names = ReferenceEvaluator(model), [value.name for value in model.graph.input]
    return SimpleNamespace(run=lambda data: engine.run(None, dict(zip(names, data))))
"""


def test_an_engine_that_needs_static_shapes_is_told_so_and_can_claim_so(run, tmp_path):
    pytest.importorskip("onnx", reason="onnx is not installed")
    (tmp_path / "engine.py").write_text(STATIC_SHAPES_ONLY)
    claims = tmp_path / "engine.claims"
    claims.write_text("opset: onnx:17\nsupported op=Abs,Add,Mul,Neg type=float32\n")
    engine = (
        f"--driver=backend:{tmp_path}/engine.py",
        "--claims",
        claims,
        "--filter=name!=*/concurrent",
    )
    (group,) = run(*engine).report["groups"]
    assert group["terms"] == "option.dynamic_shape=1"
    claims.write_text(claims.read_text() + "unsupported option.dynamic_shape=1\n")
    done = run(*engine)
    assert (done.exit_status, len(done.named("pass")) > 100) == (0, True), done.printed
