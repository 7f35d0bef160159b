"""`--driver backend:` runs any module with ONNX's back-end API."""

import sys
import textwrap
from importlib.util import find_spec

import pytest

from support import ROOT, nnconform

pytestmark = pytest.mark.skipif(not find_spec("onnx"), reason="onnx is not installed")

EXAMPLE = ROOT / "examples/drivers/onnx_backend.py"
SUM = "add-14/broadcast/float32"


def backend(folder, on_prepare="pass", on_run="pass", name="engine"):
    text = f"""
        import unittest
        from types import SimpleNamespace

        runs = 0

        def prepare(model, device):
            {on_prepare}

            def run(inputs):
                global runs
                runs += 1
                {on_run}
                return [inputs[0] + inputs[1]]

            return SimpleNamespace(run=run)
        """
    (folder / f"{name}.py").write_text(textwrap.dedent(text))
    return "--driver", f"backend:{folder / name}.py"


@pytest.mark.parametrize(
    ("mistake", "status"),
    [
        ({}, "pass"),
        ({"on_prepare": "raise NotImplementedError"}, "unsupported"),
        ({"on_prepare": "raise unittest.SkipTest('no')"}, "unsupported"),
        ({"on_run": "raise NotImplementedError"}, "unsupported"),
        ({"on_prepare": "raise RuntimeError('not supported')"}, "fail"),
        ({"on_run": "raise RuntimeError"}, "fail"),
        ({"on_run": "return [inputs[0] - inputs[1]]"}, "fail"),
        ({"on_run": "return [(inputs[0] + inputs[1]).astype('float64')]"}, "fail"),
    ],
)
def test_what_a_back_end_does_gives_the_verdict(run, tmp_path, mistake, status):
    assert run(*backend(tmp_path, **mistake), "--filter", SUM).statuses == {SUM: status}


def test_a_model_that_has_run_may_not_be_declined(run, tmp_path):
    fickle = backend(tmp_path, on_run="if runs > 1: raise NotImplementedError")
    assert run(*fickle, "--filter", f"{SUM}/second_run").named("fail")


def test_an_invalid_onnx_model_must_give_an_error(run, tmp_path):
    negative = ("--filter", "add-14/breaks/broadcastable")
    assert run(*backend(tmp_path), *negative).named("pass")
    assert run(*backend(tmp_path, on_run="return inputs[:1]"), *negative).named("fail")


def test_a_back_end_takes_nnapis_valid_models(run):
    done = run("--driver", f"backend:{EXAMPLE}", "--opset", "nnapi", "--op", "ABS")
    assert len(done.named("pass")) > 20
    assert {status for name, status in done.statuses.items() if "/breaks/" in name} == {
        "unsupported"
    }


def test_the_command_to_repeat_a_failure_keeps_the_op_set(tmp_path):
    wrong = backend(tmp_path, on_run="raise RuntimeError")
    done = nnconform("run", *wrong, "--opset", "nnapi", "--filter", "abs/computed/basic/float32")
    assert " --opset nnapi " in done.stdout


def test_a_module_is_found_in_the_current_folder_by_another_python(run, tmp_path, monkeypatch):
    backend(tmp_path, on_prepare="import os; assert os.environ['THROUGH'] == 'wrapper'")
    python = tmp_path / "other python"
    python.write_text(f'#!/bin/sh\nTHROUGH=wrapper PYTHONPATH= exec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    done = run("--driver", "backend:engine", "--driver-option", f"python={python}", "--filter", SUM)
    assert done.statuses == {SUM: "pass"}, done.printed


def test_telemetry_is_off_before_the_back_end_loads(tmp_path, monkeypatch):
    names = ["ORT_DISABLE_TELEMETRY", "OPENVINO_TELEMETRY_OPTOUT"]
    for name in names:
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "spy.py").write_text(f"import os\nraise OSError([os.getenv(n) for n in {names}])")
    assert "['1', '1']" in nnconform("run", "--driver", f"backend:{tmp_path}/spy.py").stderr


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["backend:"], "needs a module's name"),
        (["backend:missing.py"], "there is no file 'missing.py'"),
        (["backend:no_such_engine"], "cannot import 'no_such_engine'"),
        (["backend:json"], "'json' has no function prepare"),
        (["backend:json", "--driver-option=python=/no/python"], "'/no/python', which does not"),
        (["onnx-reference", "--driver-option=device=CUDA"], "does not support the device 'CUDA'"),
    ],
)
def test_a_back_end_that_cannot_start_says_why(arguments, complaint):
    done = nnconform("run", "--filter", SUM, "--driver", *arguments)
    assert done.returncode == 2
    assert complaint in done.stderr


@pytest.mark.skipif(not find_spec("onnxruntime"), reason="ONNX Runtime is not installed")
@pytest.mark.parametrize(
    "case",
    [
        "reshape-25/regroup/bfloat16",
        "quantizelinear-21/each_row/float32-float32-int4",
        "quantizelinear-21/float8/float32-float32-float8e4m3fn/constants_as_inputs",
        "quantizelinear-21/blocks/float32-float32-uint4",
    ],
)
def test_narrow_types_reach_onnx_runtime(run, case):
    assert run("--driver", "onnxruntime", "--opset", "onnx", "--filter", case).named("pass")
