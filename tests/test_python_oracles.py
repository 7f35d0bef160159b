"""An oracle gets what a kernel gets. Built-in specs stand in for a pack's, to need no build."""

import textwrap

import pytest

from support import ROOT, nnconform

ORACLES = """
import numpy as np

def grouped_conv_2d(input, filter, bias, stride_width, stride_height, groups, padding=None,
                    pad_left=0, pad_right=0, pad_top=0, pad_bottom=0):
    window, strides = filter.shape[1:3], (stride_height, stride_width)
    pads = [(pad_top, pad_bottom), (pad_left, pad_right)]
    if padding == 1:
        spans = zip(input.shape[1:3], window, strides)
        totals = [max((-(-n // s) - 1) * s + k - n, 0) for n, k, s in spans]
        pads = [(total // 2, total - total // 2) for total in totals]
    padded = np.pad(input, [(0, 0), *pads, (0, 0)])
    patches = np.lib.stride_tricks.sliding_window_view(padded, window, (1, 2))
    patches = patches[:, :: strides[0], :: strides[1]]
    pairs = zip(np.split(patches, groups, 3), np.split(filter, groups))
    return np.concatenate([np.einsum("nhwcij,oijc->nhwo", *pair) for pair in pairs], -1) + bias

def concatenation(tensors, axis):
    return np.concatenate(tensors, axis)

def split(input, axis, count):
    return np.split(input, count, axis)

def softmax(input, version, axis=None):
    axis = (-1 if version >= 13 else 1) if axis is None else axis
    axes = axis if version >= 13 else tuple(range(axis % input.ndim, input.ndim))
    powers = np.exp(input - input.max(axes, keepdims=True, initial=-np.inf))
    return {"output": powers / powers.sum(axes, keepdims=True)}
"""


def specs_with(folder, op_set, op, code=ORACLES):
    (spec,) = (ROOT / "specs" / op_set).rglob(f"{op}.yaml")
    (folder / spec.name).write_text(f"opset: {op_set}\noracle: o.py:{op}\n{spec.read_text()}")
    (folder / "o.py").write_text(textwrap.dedent(code))
    return "-j1", "--opset", op_set, "--op", op, "--driver", f"oracle:{folder}"


@pytest.mark.parametrize(
    ("op_set", "op", "parts"),
    [
        ("nnapi", "grouped_conv_2d", ["per_channel", "relu6", "implicit", "explicit"]),
        ("nnapi", "concatenation", ["quant8", "float16"]),
        ("nnapi", "split", ["quant8", "int32"]),
        ("onnx", "softmax", ["softmax-11/", "softmax-13/", "bfloat16", "float64"]),
    ],
)
def test_a_right_oracle_passes(run, tmp_path, op_set, op, parts):
    done = run(*specs_with(tmp_path, op_set, op), "--filter", "*/computed/[bei]*")
    assert set(done.statuses.values()) == {"pass"}, done.printed[-3000:]
    for part in parts:
        assert any(part in name for name in done.statuses), part
    assert not (tmp_path / "__pycache__").exists()


def test_an_exception_fails_the_case_and_shows_the_line(run, tmp_path):
    options = specs_with(tmp_path, "nnapi", "relu", "def relu(input):\n    return input[99]")
    done = run(*options, "--filter", "*/computed/negative/float32")
    assert done.named("fail") == ["relu/computed/negative/float32"]
    assert "IndexError" in done.printed
    assert 'o.py", line 2' in done.printed


def test_an_oracle_that_cannot_be_loaded_stops_the_run(tmp_path):
    done = nnconform("run", *specs_with(tmp_path, "nnapi", "relu", "def relu(inptu): pass"))
    assert done.returncode == 2
    assert "relu.yaml:2:9: error: unknown operand in the parameters of relu: 'inptu'" in done.stderr
