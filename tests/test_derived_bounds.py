"""A one-op case from a file is allowed what a right driver can be off by, and no more."""

import json

import numpy as np
import pytest

from support import nnconform, write_cases

REMARK = "NNAPI's flat tolerance alone would have failed"
HALF_SUMS = ("--driver", "seeded", "--driver-option", "variant=float16_arithmetic")


def convolution(name, bits=32, factor=1.0, **output):
    """A 3x3 convolution of 128 channels, whose expected values are exact, times the factor."""
    random = np.random.default_rng(5)
    image = random.uniform(0, 60, (1, 5, 5, 128)).astype(f"float{bits}").astype(float)
    weights = random.uniform(-1, 1, (6, 3, 3, 128)).astype(f"float{bits}").astype(float)
    windows = np.lib.stride_tricks.sliding_window_view(image, (3, 3), axis=(1, 2))
    exact = np.einsum("nyxcij,oijc->nyxo", windows, weights)

    def tensor(values, lifetime):
        return {
            "type": f"TENSOR_FLOAT{bits}",
            "shape": list(values.shape),
            "lifetime": lifetime,
            "data": values.ravel().tolist(),
        }

    operands = [
        tensor(image, "input"),
        tensor(weights, "constant"),
        tensor(np.zeros(6), "constant"),
        *({"type": "INT32", "lifetime": "constant", "data": [value]} for value in (2, 1, 1, 0)),
        tensor(exact * factor, "output") | output,
    ]
    operations = [{"op": "CONV_2D", "inputs": list(range(7)), "outputs": [7]}]
    graph = {"operands": operands, "operations": operations, "inputs": [0], "outputs": [7]}
    return {"name": name, "graphs": [graph]}


@pytest.mark.parametrize(("bits", "driver"), [(32, ()), (16, HALF_SUMS)])
def test_a_right_answer_passes_and_the_result_says_why(run, tmp_path, bits, driver):
    done = run(write_cases(tmp_path, convolution("exact", bits)), "--verbose", *driver)
    assert done.statuses == {"exact": "pass"}
    assert REMARK in done.results["exact"]["message"]
    assert REMARK in done.printed


def test_a_pass_within_the_flat_tolerance_has_no_remark(run, tmp_path):
    done = run(write_cases(tmp_path, convolution("exact", 16)))
    assert done.statuses == {"exact": "pass"}
    assert "message" not in done.results["exact"]


def test_the_variations_of_a_right_answer_pass(run, tmp_path):
    done = run(write_cases(tmp_path, convolution("exact")), "--variations")
    assert done.exit_status == 0, done.printed
    assert "exact/outputs_as_internal" in done.named("pass")


@pytest.mark.parametrize(("bits", "factor"), [(32, 1.01), (32, 0), (16, 1.1), (16, 0.9), (16, 0)])
def test_a_wrong_answer_still_fails(run, tmp_path, bits, factor):
    done = run(write_cases(tmp_path, convolution("wrong", bits, factor)))
    assert done.statuses == {"wrong": "fail"}


def test_a_case_that_states_its_tolerance_or_bound_gets_no_other(run, tmp_path):
    stated = convolution("tolerance") | {"tolerance": {"atol": 1e-5}}
    done = run(write_cases(tmp_path, stated, convolution("bound", bound=[1e-5] * 54)))
    assert done.statuses == {"tolerance": "fail", "bound": "fail"}


def test_an_exported_example_keeps_the_flat_tolerance():
    lines = nnconform("export", "--op=FULLY_CONNECTED", "--filter=*/float32").stdout.splitlines()
    cases = map(json.loads, lines)
    examples = [case for case in cases if case["name"].split("/")[1] not in ("computed", "graph")]
    assert examples
    for example in examples:
        graph = example["graphs"][0]
        output = graph["operands"][graph["outputs"][0]]
        flat = 1e-5 + 5 * 2**-23 * np.abs(output["data"])
        assert output.get("bound", []) == pytest.approx(flat), example["name"]
