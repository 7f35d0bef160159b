"""What the specs of ONNX's elementwise ops make of model files, beyond their built-in cases."""

import numpy as np
import pytest

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx import TensorProto, helper

from onnx_node_tests import write_test_folder


def model_of(nodes, inputs, result_type=TensorProto.FLOAT, result_shape=None):
    declared = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)
        for name, shape in inputs.items()
    ]
    result = helper.make_tensor_value_info("y", result_type, result_shape)
    graph = helper.make_graph(nodes, "graph", declared, [result])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)])


def status_of(run, folder, model, inputs, expected):
    write_test_folder(folder, model, [(inputs, [expected])])
    return run(folder, "--driver", "reference").results[folder.name]["status"]


@pytest.mark.parametrize(("roundings", "status"), [(12, "pass"), (4096, "fail")])
def test_a_square_of_a_negative_number_has_a_derived_bound(run, tmp_path, roundings, status):
    """An engine that goes by way of a logarithm is off by more than the flat tolerance."""
    x = np.array([-3, -1.5, -0.75], np.float32) * np.float32(1.1)
    model = model_of([helper.make_node("Pow", ["x", "two"], ["y"])], {"x": [3], "two": []})
    expected = (x.astype(float) ** 2 * (1 + roundings * 2.0**-24)).astype(np.float32)
    assert status_of(run, tmp_path / "square", model, [x, np.float32(2)], expected) == status


@pytest.mark.parametrize(("to", "status"), [(TensorProto.STRING, "unsupported"), (0, "fail")])
def test_a_cast_to_strings_is_unchecked_and_not_invalid(run, tmp_path, to, status):
    nodes = [
        helper.make_node("Cast", ["x"], ["between"], to=to),
        helper.make_node("Cast", ["between"], ["y"], to=TensorProto.FLOAT),
    ]
    x = np.array([1, 2], np.float32)
    assert status_of(run, tmp_path / "cast", model_of(nodes, {"x": [2]}), [x], x) == status


def test_unknown_extents_of_many_tensors_broadcast(run, tmp_path):
    shapes = {"a": ["n", 1], "b": [1, "m"], "c": [3]}
    model = model_of([helper.make_node("Sum", list(shapes), ["y"])], shapes, result_shape=["n", 3])
    a, b, c = (np.array(values, np.float32) for values in ([[1], [2]], [[10]], [100, 200, 300]))
    assert status_of(run, tmp_path / "sum", model, [a, b, c], a + b + c) == "pass"
