"""The LiteRT driver's options, and the translations that the quick suite may not reach."""

import sys
from importlib.util import find_spec

import pytest

from support import ROOT, nnconform, write_cases

pytestmark = pytest.mark.skipif(not find_spec("ai_edge_litert"), reason="LiteRT is not installed")
LITERT = ["--driver", "litert", "--jobs", "1"]
KERNELS = ["reference", "optimized", "xnnpack"]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("kernels=gpu", "'kernels' is 'gpu', must be one of: reference, optimized, xnnpack"),
        ("threads=0", "'threads' is '0', must be an integer from 1"),
        ("kernel=xnnpack", "unknown option 'kernel'"),
    ],
)
def test_a_bad_option_says_what_is_allowed(option, message):
    done = nnconform("run", "--op", "NEG", *LITERT, "--driver-option", option)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_broken_installation_gives_the_pip_command(tmp_path):
    (tmp_path / "ai_edge_litert.py").write_text("raise ImportError('no LiteRT here')")
    python = f"PYTHONPATH={tmp_path}:{ROOT}/python {sys.executable}"
    done = nnconform("run", "--driver", f"exec:env {python} -m nnconform.engines.litert")
    assert done.returncode == 2
    assert "pip install ai-edge-litert" in done.stderr


@pytest.mark.parametrize(
    ("kernels", "failing"),
    [
        ("reference", ["litert/normalization-window-short"]),
        ("optimized", []),
        ("xnnpack", ["litert/pool-empty-batch"]),
    ],
)
def test_each_kernel_set_has_only_its_own_defect(run, kernels, failing):
    defects = ["normalization-window-short", "pool-empty-batch"]
    cases = [ROOT / f"findings/litert/{defect}.jsonl" for defect in defects]
    done = run(*cases, *LITERT, f"--driver-option=kernels={kernels}")
    assert done.named("fail") == failing
    assert len(done.named("pass")) == len(defects) - len(failing)


@pytest.mark.parametrize("kernels", KERNELS)
def test_states_start_afresh_in_a_second_execution(run, kernels):
    cases = ["--op", "RNN,SVDF,QUANTIZED_16BIT_LSTM", "--filter", "*/second_run"]
    done = run(*cases, *LITERT, f"--driver-option=kernels={kernels}", "--driver-option=threads=2")
    assert set(done.statuses.values()) == {"pass"}, done.printed


@pytest.mark.parametrize("kernels", KERNELS)
def test_a_grouped_convolution_follows_a_shape_that_is_fed(run, tmp_path, kernels):
    def tensor(lifetime, shape, data=None, kind="TENSOR_FLOAT32"):
        return {"type": kind, "lifetime": lifetime, "shape": shape} | (
            {"data": data} if data else {}
        )

    operands = [
        tensor("input", [2], [1, 2]),
        tensor("input", [4], [1, 2, 1, 1], "TENSOR_INT32"),
        tensor("temporary", [1, 2, 1, 1]),
        tensor("constant", [2, 2, 1, 1], [10, 20, 30, 40]),
        tensor("constant", [2], [0, 0]),
        *({"type": "INT32", "lifetime": "constant", "data": [value]} for value in (0, 1, 2)),
        {"type": "BOOL", "lifetime": "constant", "data": [1]},
        tensor("output", [1, 2, 1, 1], [20, 80]),
    ]
    zero, one, two, nchw = 5, 6, 7, 8
    window = [zero, zero, one, zero, one, one]  # One cell of padding on top, and strides of 1.
    operations = [
        {"op": "RESHAPE", "inputs": [0, 1], "outputs": [2]},
        {"op": "GROUPED_CONV_2D", "inputs": [2, 3, 4, *window, two, zero, nchw], "outputs": [9]},
    ]
    graph = {"operands": operands, "operations": operations, "inputs": [0, 1], "outputs": [9]}
    cases = write_cases(tmp_path, {"name": "fed", "graphs": [graph]})
    done = run(cases, *LITERT, f"--driver-option=kernels={kernels}")
    assert done.statuses == {"fed": "pass"}, done.printed
