"""`validate` on .tflite files."""

import json
import os

import numpy as np
import pytest

from support import nnconform
from tflite_support import Model, int8, schema

# isort: split
from nnconform.engines.litert.net import FLOAT32, INT32, Element


def convolution(depth=3):
    """Tensor 3 is the result of the convolution, and 4 that of the model."""
    m = Model()
    operands = m.input(1, 5, 5, 3), m.weights(4, 3, 3, depth), m.weights(4)
    m.emit("RELU", m.emit("CONV_2D", *operands, strideH=1, strideW=1))
    return m


def name_the_result(tables):
    tables.subgraphs[0].tensors[3].name = "stem/conv"


def test_a_folder_is_searched_for_models(tmp_path):
    convolution().write(tmp_path / "MODEL.TFLITE")
    done = nnconform("validate", tmp_path)
    assert (done.returncode, done.stdout) == (0, "1 valid, 0 invalid\n")


def test_a_broken_rule_names_the_node_and_its_tensors(tmp_path):
    done = nnconform("validate", convolution(2).write(tmp_path / "m.tflite", name_the_result))
    assert done.returncode == 1
    assert done.stdout.count("error:") == 1
    assert "node 'stem/conv' (CONV_2D)" in done.stdout
    assert "input 1 '1' is a constant float32 [4, 3, 3, 2]" in done.stdout
    assert done.stdout.endswith("[4]\n0 valid, 1 invalid\n")


@pytest.mark.parametrize(
    ("table", "index", "field", "value", "message"),
    [
        ("tensors", 3, "shape", [1, 5, 4, 4], "shape is [1, 5, 4, 4], must be [1, 5, 5, 4]"),
        ("tensors", 1, "shape", [4, 3, 3, 4], "tensor '1': it holds 432 bytes, must hold 576"),
        ("tensors", 1, "buffer", 9, "tensor '1': it names buffer 9, but the file has 3"),
        ("operators", 1, "inputs", [7], "operator 1: it names tensor 7, but the file has 5"),
        ("operators", 0, "inputs", [4, 1, 2], "node '3' (CONV_2D): '4' is no input or constant"),
        ("operators", 0, "inputs", [0], "node '3' (CONV_2D): input 1 is missing"),
        ("operators", 1, "outputs", [3], "node '3' (RELU): '3' already has a value"),
        ("operators", 0, "builtinOptions", None, "[CONV_2D.stride_width.min]"),
    ],
)
def test_a_file_that_contradicts_itself_is_invalid(tmp_path, table, index, field, value, message):
    def edit(tables):
        setattr(getattr(tables.subgraphs[0], table)[index], field, value)

    done = nnconform("validate", convolution().write(tmp_path / "m.tflite", edit))
    assert done.returncode == 1, done.stderr
    assert message in done.stdout


@pytest.mark.parametrize(
    ("kept", "message"),
    [(0, "is not a .tflite file"), (20, "is truncated"), (-3, "is truncated")],
)
def test_a_truncated_file_gets_one_line(tmp_path, kept, message):
    path = convolution().write(tmp_path / "m.tflite")
    path.write_bytes(path.read_bytes()[:kept])
    done = nnconform("validate", path)
    assert done.returncode == 2
    assert done.stderr.startswith(f"{path}: error: {message}")
    assert done.stderr.count("\n") == 1


def test_a_missing_schema_says_what_to_install(tmp_path):
    (tmp_path / "ai_edge_litert.py").write_text("raise ImportError('no LiteRT here')")
    path = convolution().write(tmp_path / "m.tflite")
    done = nnconform("validate", path, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert done.returncode == 2
    assert done.stderr.endswith("-m pip install ai-edge-litert\n")
    assert done.stderr.count("\n") == 1


def test_what_only_nnapi_forbids_is_unchecked_and_not_invalid(tmp_path):
    m = Model()
    x, wide, whole = m.input(2, 3), m.input(1, 2, 1, 2, 1), m.input(3, element=INT32)
    m.emit("GELU", x).shape = (2, 3)
    m.emit("RELU", m.operators[-1].outputs[0])
    m.emit("MyOp", x, None)
    m.emit("ADD", wide, wide)
    m.emit("DIV", whole, whole)
    m.emit("NEG", m.input(2, element=Element(np.dtype(np.float64))))
    m.emit("TRANSPOSE", x, m.input(2, element=INT32))
    m.emit("RESHAPE", m.input(4, element=int8(0.5)), m.constant([2, 2]), gives=int8(0.25))
    report = tmp_path / "report.json"
    done = nnconform("validate", m.write(tmp_path / "m.tflite"), "--json", report)
    assert done.returncode == 0, done.stdout + done.stderr
    (result,) = json.loads(report.read_text())["results"]
    ops = ["GELU", "MyOp", "ADD", "DIV", "NEG", "TRANSPOSE", "RESHAPE"]
    assert [(each["op"], each["domain"]) for each in result["unchecked"]] == [
        (op, "tflite") for op in ops
    ]
    assert "1 ADD node(s) are not mapped, since NNAPI has the rule ADD.a.rank" in result["notes"]


def test_a_default_extent_that_does_not_work_is_not_the_models_fault(tmp_path):
    m = Model()
    m.inputs.append(m.tensor(FLOAT32, (1, None, None, 3)))
    operands = m.inputs[0], m.weights(4, 3, 3, 3), m.weights(4)
    m.emit("CONV_2D", *operands, padding=schema.Padding.VALID, strideH=1, strideW=1)
    done = nnconform("validate", m.write(tmp_path / "m.tflite"))
    assert done.returncode == 0
    assert "input '0' has open extents, and is read as [1, 1, 1, 3]" in done.stdout
    assert done.stdout.endswith("1 node(s) unchecked\n")


def test_an_output_may_be_an_input_a_constant_or_listed_twice(tmp_path):
    m = Model()
    x = m.input(2)
    result = m.emit("NEG", x)
    m.outputs = [x, m.shape(x), result, result]
    done = nnconform("validate", m.write(tmp_path / "m.tflite"))
    assert (done.returncode, done.stdout) == (0, "1 valid, 0 invalid\n")
