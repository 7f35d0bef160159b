"""The reference passes ONNX's official node tests. Select an op with `-k Conv`."""

import re

import pytest

from support import nnconform

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx_node_tests import node_tests

# Each is shown to be wrong by its reason, and must keep failing. Sorted by name.
WRONG_TESTS = {
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": (
        "Its divisor counts cells beyond the input, though the model has no padding."
    ),
    "test_roialign_mode_max": (
        "It takes the largest weighted corner, where the standard pools the interpolated samples."
    ),
    **{
        f"test_training_dropout{ending}": "It expects NumPy's random numbers."
        for ending in ("", "_default", "_default_mask", "_mask")
    },
}

FOLDER, OPS_OF_TEST = node_tests()
SPECIFIED = set(nnconform("list", "--ops", "--opset", "onnx").stdout.split())
# The reader turns a Constant node into a constant operand, and an Identity if that is an output.
if "Identity" in SPECIFIED:
    SPECIFIED.add("Constant")
COVERED = {name: ops for name, ops in OPS_OF_TEST.items() if SPECIFIED.issuperset(ops)}


def is_out_of_scope(result):
    return result["status"] == "unsupported" and (
        result["message"].endswith("out of scope")
        or re.search(r" in opset [1-8]$", result["message"])
    )


def problems(run, names):
    done = run(*(FOLDER / name for name in names), "--driver", "reference")
    assert sorted(done.results) == sorted(names), done.printed
    return {
        name: f"{result['status']}: {result.get('message', '')}"
        for name, result in done.results.items()
        if result["status"] != ("fail" if name in WRONG_TESTS else "pass")
        and not is_out_of_scope(result)
    }


def groups():
    """Tests of one op go by that op, and those of several by all of them."""
    names = {}
    for name, ops in COVERED.items():
        names.setdefault("-".join(ops), []).append(name)
    return [pytest.param(members, id=ops) for ops, members in sorted(names.items())]


@pytest.mark.parametrize("names", groups())
def test_official(run, names):
    found = problems(run, names)
    assert not found, "\n".join(f"{FOLDER / name}: {text}" for name, text in found.items())


def test_the_others_are_unsupported(run):
    others = [name for name, ops in OPS_OF_TEST.items() if set(ops) - SPECIFIED - {"Constant"}]
    done = run(*(FOLDER / name for name in others), "--driver", "reference")
    assert done.statuses == dict.fromkeys(others, "unsupported")
    assert "--ops" not in done.printed


def test_wrong_ones_exist():
    assert WRONG_TESTS.keys() <= OPS_OF_TEST.keys()
