"""Drivers that keep too much between executions or models, and what finds them."""

import json
import sys

import pytest

from support import ROOT, add_case, nnconform, write_cases


def forgetful(fault, holds="two"):
    script = ROOT / "tests/drivers/forgetful.py"
    driver = f"exec:PYTHONPATH={ROOT / 'python'} {sys.executable} {script} {fault} {holds}"
    return "--opset=onnx", "--op=MatMul", "--driver", driver, "--jobs=1"


def purposes(names):
    return {name.split("/")[2] for name in names}


@pytest.mark.parametrize("holds", ["one", "two"])
def test_a_right_driver_passes_however_many_models_it_holds(run, holds):
    done = run(*forgetful("none", holds), "--filter=*/computed/*=[a-z]*/float32")
    assert done.named("fail") == []
    assert purposes(done.named("pass")) >= {"rerun=shapes", "rerun=empty", "beside=weights"}


@pytest.mark.parametrize(
    ("fault", "holds", "purpose", "message"),
    [
        ("refuses_constant_first", "one", "constant=a", "the model was refused"),
        ("keeps_first_weights", "one", "rerun=data", "in execution 2 of 3"),
        ("never_grows", "one", "rerun=shapes", "the buffer is too small"),
        ("stuck_after_empty", "one", "rerun=empty", "in execution 2 of 4"),
        ("caches_by_shape", "one", "beside=weights", "after a like model was released"),
        ("shares_weights", "two", "beside=weights", "after a second model was prepared"),
    ],
)
def test_a_forgetful_driver_fails(run, fault, holds, purpose, message):
    done = run(*forgetful(fault, holds), f"--filter=*/computed/{purpose}/float32")
    (result,) = done.results.values()
    assert result["status"] == "fail"
    assert message in result["message"]


def test_a_driver_that_promises_one_model_may_keep_it_in_a_global(run):
    done = run(*forgetful("shares_weights", "one"), "--filter=*/beside=*/float32")
    assert set(done.statuses.values()) == {"pass"}


def rerun_case(expected):
    case = add_case("again")
    inputs = [{"data": [3, 4]}, {"data": [5, 6]}]
    earlier = [{"inputs": inputs, "outputs": [{"data": expected}]}]
    return case | {"x_nnconform": {"procedure": "reruns", "earlier": earlier}}


def test_an_earlier_execution_in_a_case_file_is_judged(run, tmp_path):
    assert run(write_cases(tmp_path, rerun_case([8, 10]))).statuses == {"again": "pass"}
    wrong = run(write_cases(tmp_path, rerun_case([8, 11]))).results["again"]
    assert wrong["status"] == "fail"
    assert "in execution 1 of 2" in wrong["message"]


@pytest.mark.parametrize(
    ("extras", "cause"),
    [
        ({"earlier": []}, "needs the procedure 'reruns'"),
        ({"procedure": "two_models"}, "beside"),
        (
            {"procedure": "reruns", "earlier": [{"inputs": [], "outputs": []}]},
            "holds 0 tensors, but the model has 2",
        ),
    ],
)
def test_a_case_file_with_broken_executions_says_why(extras, cause):
    case = add_case("broken") | {"x_nnconform": extras}
    done = nnconform("run", "-", input=json.dumps(case))
    assert done.returncode != 0
    assert cause in done.stdout + done.stderr
