"""`check` on .tflite files."""

import numpy as np
import pytest

from support import nnconform, run_with_report
from tflite_support import Model, int8

# isort: split
from nnconform.engines.litert.net import FLOAT32, Element


def convolution(quantized):
    """Tensor 3 is the result of the convolution, and 4 that of the model."""
    m = Model()
    data, kernel, result = (
        (int8(0.02, 3), int8(0.01), int8(0.1, -5)) if quantized else [FLOAT32] * 3
    )
    bias = Element(np.dtype(np.int32), (0.02 * 0.01,)) if quantized else FLOAT32
    operands = (
        m.input(1, 9, 9, 3, element=data),
        m.weights(5, 3, 3, 3, element=kernel),
        m.weights(5, element=bias),
    )
    m.emit("RELU", m.emit("CONV_2D", *operands, gives=result, strideH=1, strideW=1))
    return m


@pytest.mark.parametrize("quantized", [False, True], ids=["float", "int8"])
def test_a_right_driver_passes_and_a_wrong_node_is_named(tmp_path, quantized):
    model = convolution(quantized)
    np.save(tmp_path / "x.npy", model.fed[0])
    check = ("check", model.write(tmp_path / "m.tflite"), "--input", tmp_path / "x.npy")
    assert run_with_report(tmp_path, *check, "--driver=litert").named("pass") == ["3", "4", "model"]
    wrong = ("--driver=seeded", "--driver-option=fault=CONV_2D/tail.4")
    done = run_with_report(tmp_path, *check, *wrong, "--out", tmp_path / "out")
    assert done.named("fail") == ["3", "model"]
    assert nnconform("run", tmp_path / "out", *wrong).returncode == 1
    assert nnconform("run", tmp_path / "out").returncode == 0


def test_dim_sets_an_open_extent(tmp_path):
    m = Model()
    m.emit("TANH", m.input(1, 4))

    def open_the_batch(tables):
        for tensor in tables.subgraphs[0].tensors:
            tensor.shapeSignature = [-1, 4]

    done = nnconform("check", m.write(tmp_path / "m.tflite", open_the_batch), "--dim", "0.0=3")
    assert done.returncode == 0, done.stderr
    assert "input '0' float32 [3, 4], drawn" in done.stdout
