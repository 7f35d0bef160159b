"""Every element type stores and rounds as NumPy and ml_dtypes do."""

import json

import numpy as np
import pytest

from nnconform.element_types import OPERAND_TYPES
from support import nnconform, write_cases

ml_dtypes = pytest.importorskip("ml_dtypes", reason="ml_dtypes is not installed")

STORED = dict.fromkeys(each.element for each in OPERAND_TYPES)
NUMBERS = [element for element in STORED if element.kind in ("float", "signed", "unsigned")]
NARROW_FLOATS = [element for element in NUMBERS if element.kind == "float" and element.bits <= 16]


def dtype_of(element):
    return np.dtype(getattr(ml_dtypes, element.numpy or element.name, element.name))


def stored(tmp_path, element, values):
    """The values of a constant, after nnconform has read and written them."""
    operand = {"type": element.name, "shape": [len(values)], "lifetime": "constant", "data": values}
    graph = {"operands": [operand], "operations": [], "inputs": [], "outputs": []}
    case = {"name": "constant", "opset": "onnx", "expect": "valid", "graphs": [graph]}
    done = nnconform("export", write_cases(tmp_path, case))
    return (
        json.loads(done.stdout)["graphs"][0]["operands"][0]["data"] if done.stdout else done.stderr
    )


@pytest.mark.parametrize("element", NUMBERS, ids=lambda element: element.name)
def test_the_range_is_the_types(element):
    limits = (ml_dtypes.finfo if element.kind == "float" else ml_dtypes.iinfo)(dtype_of(element))
    number = float if element.kind == "float" else int
    assert (element.lowest, element.highest) == (number(limits.min), number(limits.max))


@pytest.mark.parametrize("element", NARROW_FLOATS, ids=lambda element: element.name)
def test_every_value_and_every_midpoint_rounds_alike(tmp_path, element):
    dtype = dtype_of(element)
    codes = np.arange(2**element.bits, dtype=f"u{dtype.itemsize}")
    with np.errstate(all="ignore"):
        values = np.unique(codes.view(dtype).astype(np.float64))
        values = values[np.isfinite(values)]
        # Below that, the two differ only in how they round a float32 denormal to a power of two.
        values = values[(values == 0) | (np.abs(values) >= 2.0**-126)]
        middles = (values[1:] + values[:-1]) / 2
        beyond = [1.25 * values[-1]] if element.exponent_bits < 8 else []
        given = np.concatenate(
            [values, middles, middles * (1 + 2**-12), middles * (1 - 2**-12), beyond]
        )
        given = given.astype(np.float32)
        wanted = given.astype(dtype).astype(np.float32)
    found = np.array(stored(tmp_path, element, given.tolist()), np.float32)
    np.testing.assert_array_equal(found, wanted)


@pytest.mark.parametrize("element", [e for e in NUMBERS if e.kind != "float"], ids=lambda e: e.name)
def test_an_integer_keeps_both_ends_and_refuses_more(tmp_path, element):
    ends = [element.lowest, element.lowest + 1, element.highest - 1, element.highest]
    assert stored(tmp_path, element, ends) == ends
    for beyond in (element.lowest - 1, element.highest + 1):
        assert "cannot hold" in stored(tmp_path, element, [beyond])
