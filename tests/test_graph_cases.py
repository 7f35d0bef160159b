"""Case files of several operations, and those that leave their expected values to the oracle."""

import numpy as np
import pytest

from support import add_case, nnconform, write_cases

LAYERS, WIDTH = 50, 16


def half_chain(shift=0.0):
    """The expected values are NumPy's, in float64 from end to end."""
    random = np.random.default_rng(0)
    values = random.uniform(-4, 4, (1, WIDTH)).astype(np.float16).astype(float)

    def tensor(lifetime, array):
        data = {} if lifetime == "temporary" else {"data": array.ravel().tolist()}
        return {"type": "TENSOR_FLOAT16", "shape": array.shape, "lifetime": lifetime} | data

    operands = [tensor("constant", np.zeros(WIDTH)), add_case("")["graphs"][0]["operands"][2]]
    operands.append(tensor("input", values))
    operations = []
    for layer in range(1, LAYERS + 1):
        rotation = np.linalg.qr(random.normal(size=(WIDTH, WIDTH)))[0] * (1.1 if layer % 2 else 1)
        rotation = rotation.astype(np.float16).astype(float)
        values = values @ rotation.T
        last = len(operands) - 1
        result = (
            tensor("output", values + shift) if layer == LAYERS else tensor("temporary", values)
        )
        operands += [tensor("constant", rotation), result]
        operations.append(
            {"op": "FULLY_CONNECTED", "inputs": [last, last + 1, 0, 1], "outputs": [last + 2]}
        )
    graph = {
        "operands": operands,
        "operations": operations,
        "inputs": [2],
        "outputs": [len(operands) - 1],
    }
    return {"format": 1, "name": "chain", "graphs": [graph]}


def test_the_reference_passes_a_deep_chain_in_half_precision(run, tmp_path):
    result = run(write_cases(tmp_path, half_chain())).results["chain"]
    assert result["status"] == "pass"
    assert "flat tolerance alone would have failed" in result["message"]


def test_a_deep_chain_still_fails_wrong_expected_values_and_a_stated_tolerance(run, tmp_path):
    assert run(write_cases(tmp_path, half_chain(shift=30))).statuses["chain"] == "fail"
    stated = half_chain() | {"tolerance": {"atol": 1e-4, "rtol": 1e-4}}
    assert run(write_cases(tmp_path, stated)).statuses["chain"] == "fail"


def test_a_wrong_operation_in_a_graph_is_named(run, tmp_path):
    driver = ("--driver", "seeded", "--driver-option", "fault=FULLY_CONNECTED/ignore.weights")
    result = run(write_cases(tmp_path, half_chain()), *driver).results["chain"]
    assert result["status"] == "fail"
    assert "judged alone, the writer of operand 4 is wrong" in result["message"]


@pytest.fixture
def without_expected_values():
    case = add_case("sum", a=[1] * 5, b=[2] * 5)
    del case["graphs"][0]["operands"][3]["data"]
    return case


def test_a_case_may_leave_its_expected_values_to_the_oracle(run, tmp_path, without_expected_values):
    path = write_cases(tmp_path, without_expected_values)
    assert run(path).statuses == {"sum": "pass"}
    wrong = run(path, "--driver", "seeded", "--driver-option", "fault=ADD/tail.4")
    assert "expected 3" in wrong.results["sum"]["message"]


def test_it_is_an_error_if_the_oracle_cannot_compute_them(tmp_path, without_expected_values):
    without_expected_values["graphs"][0]["operands"][2]["data"] = [9]
    done = nnconform("run", write_cases(tmp_path, without_expected_values))
    assert done.returncode == 2
    assert "cases.jsonl:1: error: an output has no 'data'" in done.stderr
