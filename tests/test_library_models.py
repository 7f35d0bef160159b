"""The Python library on whole models, and with ONNX's own names."""

import numpy as np
import pytest

import nnconform
from support import ROOT

onnx = pytest.importorskip("onnx", reason="onnx is not installed")
pytest.importorskip("onnxruntime", reason="onnxruntime is not installed")

from onnx_support import model_of, saved, value  # noqa: E402

node = onnx.helper.make_node
MODEL = model_of(
    [node("Tanh", ["x"], ["h"]), node("Exp", ["h"], ["y"])],
    [value("x", ["n", 4])],
    [value("y", ["n", 4])],
)


def test_validate_takes_a_path_bytes_or_a_model(tmp_path):
    bad = model_of([node("Softmax", ["x"], ["y"], axis=5)], [value("x", [4])], [value("y", [4])])
    for model in (bad, bad.SerializeToString(), saved(tmp_path / "-a b.onnx", bad)):
        found = nnconform.validate(model)
        assert (bool(found), [each.rule for each in found.diagnostics]) == (
            False,
            ["Softmax.axis-in-range"],
        )
    assert nnconform.validate(MODEL)
    with pytest.raises(nnconform.ModelError, match=r"absent\.onnx"):
        nnconform.validate(tmp_path / "absent.onnx")


def test_check_names_the_wrong_node():
    report = nnconform.check(MODEL, "reference", inputs={"x": np.ones((4, 3), np.float32).T})
    assert report
    assert "[3, 4]" in str(report)
    faulty = f"backend:{ROOT}/tests/faulty_backend.py"
    options = {"prepare.op": "Exp", "prepare.fault": "gain", "prepare.size": 0.01}
    report = nnconform.check(MODEL, faulty, dims={"n": 2}, driver_options=options)
    assert not report
    assert {(each.name, each.op) for each in report.failures if each.name != "model"} == {
        ("y", "Exp")
    }
    with pytest.raises(nnconform.ModelError, match="absent"):
        nnconform.check(MODEL, "reference", inputs={"absent": [1.0]})


def test_each_input_is_found_by_the_name_that_onnx_gives_it():
    """By its name and by its position, an input is given twice."""
    found = 0
    for schema in onnx.defs.get_all_schemas_with_history():
        if schema.domain or schema.deprecated or schema.since_version < 9:
            continue
        opset = f"onnx:{schema.since_version}"
        for position, each in enumerate(schema.inputs):
            with pytest.raises(nnconform.InvalidCall) as raised:
                nnconform.reference(
                    schema.name, *[0] * (position + 1), opset=opset, **{each.name: 0}
                )
            cause = str(raised.value)
            if "there is no operation" not in cause and "takes a graph" not in cause:
                wanted = "too many" if each.option.name == "Variadic" else "by position and by name"
                assert wanted in cause, (opset, each.name)
                found += 1
    assert found > 800
