"""An op pack can use every element type, attributes, versions, rank 0 and either op set."""

import json

import numpy as np
import pytest

from support import BUILD, nnconform, write_cases

SELECTIONS = [("--op", "PROBE_PICK,PROBE_SCALED_DOT"), ("--opset", "onnx", "--op", "PROBE_TOTAL")]


@pytest.fixture(autouse=True)
def pack_loaded(monkeypatch):
    monkeypatch.setenv("NNCONFORM_OPS", str(BUILD / "test/probe_ops.so"))


def exported(op, glob):
    lines = nnconform("export", "--op", op, "--filter", glob).stdout.splitlines()
    return list(map(json.loads, lines))


@pytest.mark.parametrize("selection", SELECTIONS, ids=["nnapi", "onnx"])
def test_the_reference_passes_the_cases_also_from_a_file(run, tmp_path, selection):
    built_in = run(*selection)
    assert set(built_in.statuses.values()) == {"pass"}
    assert any("/computed/" in name for name in built_in.statuses)
    assert nnconform("coverage", *selection).returncode == 0
    cases = write_cases(tmp_path, *nnconform("export", *selection).stdout.splitlines())
    assert run(cases).statuses == built_in.statuses


def test_a_version_has_only_its_own_types_and_attributes(validate, tmp_path):
    (case,) = exported("PROBE_PICK", "probe_pick-3/clamped/int64")
    case["graphs"][0]["operations"][0]["version"] = 2
    (result,) = validate(write_cases(tmp_path, case)).results.values()
    found = {each["rule"]: each["message"] for each in result["diagnostics"]}
    assert "'mode' is unknown; version 1 has offsets" in found["model.attribute"]
    assert "type is TENSOR_INT64, must be TENSOR_FLOAT32" in found["PROBE_PICK.data.type"]


def test_an_error_in_the_last_digit_of_an_int64_fails(run, tmp_path):
    (case,) = exported("PROBE_PICK", "probe_pick-3/clamped/int64")
    graph = case["graphs"][0]
    graph["operands"][graph["outputs"][0]]["data"][0] -= 1
    (result,) = run(write_cases(tmp_path, case)).results.values()
    assert result["status"] == "fail"
    assert "expected 9223372036854775806, actual 9223372036854775807" in result["message"]


def test_the_bound_of_a_sum_counts_the_size_of_integer_weights():
    (case,) = exported("PROBE_SCALED_DOT", "*/computed/K=63/bfloat16")
    x, weights, scale, y = case["graphs"][0]["operands"]
    factor = scale.get("data", [63**-0.5])[0]
    sizes = np.abs(np.reshape(x["data"], x["shape"])) @ np.abs(weights["data"]) * factor
    assert min(weights["data"]) < 0
    assert np.all(y["bound"] >= 63 * 2.0**-8 * sizes)
