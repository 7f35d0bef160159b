"""The PyTorch back end of examples/pytorch/, on the CPU."""

import re

import pytest

from support import ROOT, nnconform, run_program

EXAMPLE = ROOT / "examples/pytorch"
PYTHON = ROOT / ".venv/pytorch/bin/python"
DRIVER = ("--driver", f"backend:{EXAMPLE}/backend.py", "--driver-option", f"python={PYTHON}")
MAPPED = re.findall(r'^    "(\w+)": \(', (EXAMPLE / "pytorch_operators.py").read_text(), re.M)

pytestmark = pytest.mark.skipif(not PYTHON.exists(), reason="run ci/setup --pytorch")


def test_it_passes_what_it_maps_and_declines_the_rest(run):
    done = run(*DRIVER, "--quick", "--op", ",".join([*MAPPED, "Det"]), "-j1", "--timeout", 120)
    assert done.exit_status == 0, done.printed
    passed = [done.results[name] for name in done.named("pass")]
    assert {each["op"] for each in passed} == set(MAPPED)
    assert {"float32", "float16", "bfloat16", "int64"} <= {each["type"] for each in passed}
    assert len(passed) > len(done.results) / 2
    messages = {done.results[name]["message"] for name in done.named("unsupported")}
    assert "the operator Det is not mapped to PyTorch" in messages
    assert "the driver does not validate models" in messages


def test_default_attributes_are_float32_values(run):
    ops = "BatchNormalization,LayerNormalization,LeakyRelu"
    done = run(*DRIVER, "--op", ops, "--filter", "type=float64", "-j1", "--timeout", 120)
    assert done.exit_status == 0, done.printed
    assert done.statuses["leakyrelu-6/computed/integers/float64"] == "pass"


def test_tf32_is_off_unless_it_is_asked_for():
    script = """
import backend, onnx, torch
for options in [{}, {"tf32": "on"}, {"tf32": "off"}, {"tf32": "yes"}]:
    backend.prepare(onnx.ModelProto(), "CPU", **options)
    print(torch.backends.cuda.matmul.fp32_precision, torch.backends.cudnn.conv.fp32_precision)
"""
    done = run_program(PYTHON, "-B", "-c", script, cwd=EXAMPLE)
    assert done.stdout.splitlines() == ["ieee ieee", "tf32 tf32", "ieee ieee"]
    assert "option 'prepare.tf32' is 'yes', must be on or off" in done.stderr


def test_a_missing_gpu_is_an_error_and_no_run_on_the_cpu():
    done = nnconform("run", *DRIVER, "--driver-option", "device=CUDA", "--op", "Relu", "-j1")
    assert done.returncode == 2
    assert "does not support the device 'CUDA'" in done.stderr
