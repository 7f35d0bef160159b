"""The fuzzer finds seeded faults, says when they strike, and leaves a small case for each."""

import re
import shlex
import sys
from functools import partial

import pytest

from support import ROOT, add_case, nnconform, run_program, run_with_report, write_cases

TAIL = "MAX_POOL_2D/tail.16"

CRASHING_DRIVER = f"""
import os, sys
sys.path.insert(0, {str(ROOT / "tests")!r})
from raw_driver import PREFIX, frame

sys.stdin.buffer.read(PREFIX.unpack(sys.stdin.buffer.read(PREFIX.size))[1])
os.write(1, frame(dict(protocol=1, name="crashing", version="1", feature_level=8)))
sys.stdin.buffer.read(1)
os._exit(3)
"""


@pytest.fixture
def out(tmp_path):
    return tmp_path / "failures"


@pytest.fixture
def fuzz(tmp_path, out):
    return partial(run_with_report, tmp_path, "fuzz", "--out", out)


def seeded(fault):
    return "--op", fault.split("/")[0], "--driver", "seeded", "--driver-option", f"fault={fault}"


def assert_replays(group):
    again = run_program(*shlex.split(group["rerun"]))
    assert again.returncode == 1
    assert group["message"].splitlines()[0] in again.stdout
    assert nnconform("run", group["reproducer"]).returncode == 0


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("fault", "condition", "smallest"),
    [
        ("AVERAGE_POOL_2D/PD01", r"option\.pad_\*>0", 1),
        ("MAX_POOL_2D/TL02", "only with op=MAX_POOL_2D option.C>32", 33),
        (TAIL, "only with op=MAX_POOL_2D option.C>16", 17),
    ],
)
def test_a_fault_gives_one_small_case_and_its_condition(fuzz, fault, condition, smallest, seed):
    done = fuzz(*seeded(fault), "--seed", seed, "--count", 400)
    assert done.exit_status == 1
    (group,) = done.report["groups"]
    assert sorted(group["cases"]) == sorted(done.named("fail"))
    assert re.search(condition, group["condition"])
    assert group["condition"] in done.printed
    assert smallest <= group["input_elements"] <= 2 * smallest
    assert_replays(group)


def test_a_fault_that_needs_a_variation_keeps_it(fuzz):
    done = fuzz(*seeded("RELU/stale.inputs"), "--seed=1", "--count=300")
    (group,) = done.report["groups"]
    assert "only with op=RELU */second_run" in group["condition"]
    assert_replays(group)


def test_a_failure_can_be_run_alone(fuzz, tmp_path):
    done = fuzz(*seeded(TAIL), "--seed=1", "--count=200", "--shrink-time=0")
    name = done.named("fail")[-1]
    again = run_program(*shlex.split(done.results[name]["rerun"]), cwd=tmp_path)
    assert f"fail: {name} " in again.stdout
    assert done.results[name]["message"] in again.stdout
    assert "0 passed, 1 failed" in again.stdout


def test_the_seed_alone_decides_the_cases(fuzz):
    def outcomes(seed, *options):
        done = fuzz(*seeded("MAX_POOL_2D/AC06"), "--seed", seed, "--shrink-time=0", *options)
        assert f"seed {seed}\n" in done.printed
        return [result.get("message") for result in done.report["results"]]

    first = outcomes(7, "--count=60", "--jobs=1")
    assert len(first) == 60
    assert outcomes(7, "--count=90", "--jobs=3")[:60] == first
    assert outcomes(8, "--count=60") != first


def test_a_crash_is_shrunk_like_any_failure(fuzz, tmp_path):
    script = tmp_path / "crashing.py"
    script.write_text(CRASHING_DRIVER)
    driver = f"exec:{sys.executable} -S {script}"
    done = fuzz("--op=RELU", "--driver", driver, "--seed=1", "--count=5", "--shrink-time=5")
    assert done.exit_status == 1
    assert len(done.named("crash")) == 5
    (group,) = done.report["groups"]
    assert (group["status"], group["shrunk"]) == ("crash", True)
    assert_replays(group)


def test_the_reference_passes(fuzz, out):
    done = fuzz("--seed=1", "--count=3000")
    assert done.report["summary"]["pass"] == 3000, done.printed
    assert done.exit_status == 0
    assert not out.exists()


def test_time_ends_a_run(fuzz):
    assert fuzz("--op=RELU", "--time=0.2").exit_status == 0


def test_suite_failures_are_shrunk(run, out):
    done = run(*seeded(TAIL), "--shrink", "--out", out)
    (group,) = done.report["groups"]
    assert sorted(group["cases"]) == sorted(done.named("fail"))
    assert group["input_elements"] == 17
    assert_replays(group)


TWO_FAULTS = """
from types import SimpleNamespace
import numpy as np

validates = False

def prepare(model, device):
    if [node.op_type for node in model.graph.node] != ["Relu"] or not model.graph.input:
        raise NotImplementedError
    def run(inputs):
        if inputs[0].ndim == 3:
            raise RuntimeError("the tiling planner gave up")
        return [np.asarray(np.maximum(inputs[0], 0) + np.float32(1))]
    return SimpleNamespace(run=run)
"""


def test_shrinking_keeps_an_error_and_a_wrong_answer_apart(run, out, tmp_path):
    pytest.importorskip("onnx", reason="onnx is not installed")
    (tmp_path / "engine.py").write_text(TWO_FAULTS)
    selection = ["--opset=onnx:17", "--op=Relu", "--filter=*/computed/*/float32"]
    done = run(*selection, f"--driver=backend:{tmp_path}/engine.py", "--shrink", "--out", out)
    kinds = [
        {done.results[name]["kind"] for name in each["cases"]} for each in done.report["groups"]
    ]
    assert {"execution"} in kinds
    for group, its_kinds in zip(done.report["groups"], kinds, strict=True):
        assert its_kinds == {"execution"} or "execution" not in its_kinds
        assert group["kind"] in its_kinds


def test_a_file_case_is_shrunk_through_a_recipe_like_it(run, out, tmp_path):
    exported = nnconform("export", "--op=MAX_POOL_2D", "--filter=*/C=63/*").stdout
    cases = write_cases(tmp_path, *exported.splitlines())
    (group,) = run(cases, *seeded(TAIL), "--shrink", "--out", out).report["groups"]
    assert group["input_elements"] == 17


def test_a_case_that_no_recipe_imitates_is_its_own_reproducer(run, out, tmp_path):
    cases = write_cases(tmp_path, add_case("wrong", expected=[0, 0]))
    (group,) = run(cases, "--shrink", "--out", out).report["groups"]
    assert not group["shrunk"]
    assert run(group["reproducer"]).statuses == {"wrong": "fail"}


@pytest.mark.parametrize("option", ["--op=IF", "--count=0", "--case=3", f"--out={__file__}/below"])
def test_what_cannot_work_is_refused(option):
    assert nnconform("fuzz", option).returncode == 2
