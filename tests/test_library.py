"""The reference as a Python library: calls, verdicts and bad calls."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor

import ml_dtypes
import numpy as np
import pytest

import nnconform
from nnconform import InvalidCall, Output, Quantized, Undecided, assert_conforms, compare, reference
from support import BUILD, ROOT, run_program

rng = np.random.default_rng(1)
X = rng.standard_normal((2, 3, 5, 6), np.float32)
W = rng.standard_normal((4, 3, 2, 2), np.float32)
NHWC, OHWI = X.transpose(0, 2, 3, 1), W.transpose(0, 2, 3, 1)
BIAS = np.zeros(4, np.float32)
CODES = Quantized(np.uint8([[1, 2, 250]]), 0.5, 2)


def conv(x, w, stride):
    windows = np.lib.stride_tricks.sliding_window_view(x, w.shape[2:], (2, 3))
    return np.einsum("nchwij,mcij->nmhw", windows[:, :, ::stride, ::stride], w)


def assert_same(found, wanted):
    np.testing.assert_array_equal(found, wanted, strict=True)


def test_both_op_sets_give_the_float64_answer_rounded_once():
    wanted = conv(X.astype(float), W.astype(float), 2).astype(np.float32)
    assert_same(reference("Conv", X, W, strides=[2, 2], opset="onnx"), wanted)
    assert_same(reference("Conv", W=W, X=X, B=None, strides=np.array([2, 2])), wanted)
    wanted = wanted.transpose(0, 2, 3, 1)
    assert_same(reference("CONV_2D", NHWC, OHWI, BIAS, 0, 0, 0, 0, 2, 2, 0), wanted)
    named = {"padding": "VALID", "stride_width": 2, "stride_height": 2}
    assert_same(reference("conv_2d", NHWC, OHWI, BIAS, **named), wanted)
    named |= {"dilation_width": 1, "dilation_height": 1, "activation": "relu"}
    assert_same(reference("CONV_2D", NHWC, OHWI, BIAS, **named), wanted.clip(0))


@pytest.mark.parametrize(
    "x",
    [
        X[:, ::-1, ::2].T,
        np.asfortranarray(X),
        X.astype(">f4"),
        np.broadcast_to(X[0, 0, 0], (3, 6)),
        np.frombuffer(b"\0" + X.tobytes(), np.float32, offset=1),
        np.float32(2.5),
        np.zeros((0, 3), np.float16),
        np.array([2**63 - 1, -5]),
        X.astype(ml_dtypes.bfloat16),
    ],
)
def test_any_array_is_read_by_its_values(x):
    found = reference("Neg", x)
    assert_same(found, np.asarray(-x))
    assert found.flags.writeable


def test_types_narrower_than_a_byte():
    codes = np.array([-8, -1, 7], ml_dtypes.int4)
    assert_same(reference("DequantizeLinear", codes, 0.5), np.float32([-4, -0.5, 3.5]))
    found = reference("QuantizeLinear", np.float32([-9, -1, 3]), 0.5, output_dtype=ml_dtypes.int4)
    assert found.tobytes() == np.array([-8, -2, 6], ml_dtypes.int4).tobytes()


def test_numbers_take_the_type_that_is_needed():
    assert_same(reference("Add", np.float16([1]), 2), np.float16([3]))
    assert_same(reference("Add", [[1], [2]], (10, 20)), np.int64([[11, 21], [12, 22]]))
    assert_same(reference("Add", np.uint64([0]), 2**64 - 1), np.uint64([2**64 - 1]))
    assert_same(reference("Sqrt", [4]), np.float32([2]))
    assert_same(reference("Not", [True]), np.array([False]))
    assert reference("ReduceSum", X, axes=1, keepdims=False).shape == (2, 5, 6)
    assert reference("RESHAPE", X, [-1, 2]).shape == (90, 2)
    assert_same(reference("FILL", [2], 1.5), np.float32([1.5, 1.5]))
    assert_same(reference("FILL", [1], np.float16(2)), np.float16([2]))
    assert_conforms(np.float16([2]), "FILL", [1], 2.0)
    assert not compare(np.float32([3.5]), "Div", [7], [2])
    # An integer is a size, and a float a scale.
    assert reference("RESIZE_BILINEAR", NHWC, 2, 2, False).shape == (2, 2, 2, 3)
    assert reference("RESIZE_BILINEAR", NHWC, 2.0, 2.0, False).shape == (2, 10, 12, 3)


def test_the_version_decides_the_meaning_and_the_operands():
    assert reference("Softmax", X, opset="onnx:13").sum() == pytest.approx(30)
    assert reference("Softmax", X, opset="onnx:12").sum() == pytest.approx(2)
    for opset in ("onnx:9", "onnx"):
        assert_same(reference("Clip", X, max=0.5, opset=opset), X.clip(None, 0.5))
    assert_same(reference("Clip", X, None, 0.5), X.clip(None, 0.5))


def test_variadic_operands():
    wanted = np.concatenate([X, X, X], 1)
    assert_same(reference("Concat", X, X, X, axis=1), wanted)
    assert_same(reference("Concat", [X, X, X], axis=1), wanted)
    assert_same(reference("Concat", inputs=(X, X, X), axis=1), wanted)
    assert_same(reference("CONCATENATION", X, X, X, 1), wanted)
    assert_same(reference("CONCATENATION", X, X, X, axis=1), wanted)
    for pieces in (
        reference("Split", X, axis=1, num_outputs=3),
        reference("Split", X, [1, 1, 1], axis=1),
        reference("Split", X, axis=1, opset="onnx:13", outputs=3),
        reference("SPLIT", X, 1, 3),
    ):
        assert_same(np.array(pieces), np.array(np.split(X, 3, 1)))
    assert len(reference("Split", X, num_outputs=1)) == 1


def test_there_are_as_few_outputs_as_the_operation_allows():
    statistics = [np.ones(3, np.float32)] * 4
    assert reference("BatchNormalization", X, *statistics).shape == X.shape
    assert len(reference("BatchNormalization", X, *statistics, training_mode=1)) == 3
    values, indices = reference("TopK", X, 1)
    assert_same(values, X.max(-1, keepdims=True))
    assert_conforms([values, X.argmax(-1, keepdims=True)], "TopK", X, 1)
    assert_conforms((None, indices), "TopK", X, 1)
    with pytest.raises(AssertionError, match=r"output 1 \(int64"):
        assert_conforms((values, indices + 1), "TopK", X, 1)
    with pytest.raises(AssertionError, match=r"1 output\(s\) are given, expected 2"):
        assert_conforms(values, "TopK", X, 1)


def test_quantized_operands():
    assert_same(reference("DEQUANTIZE", CODES, outputs=np.float32), np.float32([[-0.5, 0, 124]]))
    assert_conforms(np.float16([[-0.5, 0, 124]]), "DEQUANTIZE", CODES)
    soft = reference("SOFTMAX", CODES, 1.0)
    assert (soft.values.tolist(), soft.scale, soft.zero_point) == ([[0, 0, 255]], 1 / 256, 0)
    assert_conforms(soft.values, "SOFTMAX", CODES, 1.0)
    with pytest.raises(AssertionError, match=r"scale and zero point are 0\.5 and 0, expected"):
        assert_conforms(Quantized(soft.values, 0.5), "SOFTMAX", CODES, 1.0)

    assert_conforms(Quantized(np.uint8([[9, 11, 255]]), 0.5, 10), "ADD", CODES, CODES)
    assert not compare(Quantized(np.uint8([[10, 10, 255]]), 0.5, 10), "ADD", CODES, CODES)

    image = Quantized(np.int8([3, 5]).reshape(1, 1, 1, 2), 1.0, 1)
    filters = Quantized(np.int8([1, 1, 1, 2]).reshape(2, 1, 1, 2), [0.5, 2], axis=0)
    assert filters.dequantize().ravel().tolist() == [0.5, 0.5, 2, 4]
    found = reference("CONV_2D", image, filters, [2, 1], "same", 1, 1, outputs=Output(scale=1))
    assert found.values.ravel().tolist() == [4, 22]


def test_a_long_sum_gets_its_own_bound():
    a, b = rng.standard_normal((2, 8, 4096), np.float32)
    in_order = np.cumsum(a[:, None] * b, -1, np.float32)[..., -1]
    assert not np.allclose(in_order, reference("MatMul", a, b.T), rtol=3e-7, atol=0)
    assert_conforms(in_order, "MatMul", a, b.T)
    assert not compare(a[:, 1:] @ b[:, 1:].T, "MatMul", a, b.T)


def test_a_failure_names_the_worst_element():
    y = conv(X, W, 1)
    assert_conforms(y, "Conv", X, W)
    y[1, 2, 3, 4] += 0.01
    with pytest.raises(
        AssertionError, match=r"1 of 160 elements differ; the worst is at \[1, 2, 3, 4\]"
    ):
        assert_conforms(y, "Conv", X, W)
    assert "shape is [4, 4, 5], expected [2, 4, 4, 5]" in compare(y[0], "Conv", X, W).message
    assert "are float64, expected float32" in compare(y.astype(float), "Conv", X, W).message
    assert compare(y * np.nan, "Conv", X, W).status == "fail"


def test_a_coarser_arithmetic_passes_only_when_it_is_stated():
    y = conv(X.astype(np.float16), W.astype(np.float16), 1).astype(np.float32)
    assert not compare(y, "Conv", X, W)
    assert_conforms(y, "Conv", X, W, float32_as="fp16")
    call = (y.transpose(0, 2, 3, 1), "CONV_2D", NHWC, OHWI, BIAS, "valid", 1, 1)
    assert not compare(*call)
    assert_conforms(*call, relaxed=True)


def test_an_answer_that_nobody_specifies_is_neither_passed_nor_failed():
    x = np.float32([np.nan, -1, 2])
    assert_conforms(reference("Relu", x), "Relu", x)
    other = np.float32([7, 0, 2])
    with pytest.raises(Undecided, match=r"Relu is not judged, since .* NaN"):
        assert_conforms(other, "Relu", x)
    with pytest.raises(AssertionError, match=r"worst is at \[2\]"):
        assert_conforms(other + np.float32([0, 0, 1]), "Relu", x)
    with pytest.raises(Undecided, match="it reads a NaN"):
        assert_conforms(np.float32([7, 1, -2]), "Neg", x)
    with pytest.raises(Undecided, match="whether a fraction is dropped or rounded\n"):
        assert_conforms(np.int32([2]), "CAST", np.float32([1.75]))


def test_random_outputs_are_held_to_their_distribution():
    draws = rng.standard_normal(4000, np.float32)
    assert_conforms(draws, "RandomNormal", shape=[4000])
    assert compare(draws + 1, "RandomNormal", shape=[4000]).status == "fail"


def endless():
    items = []
    items.append(items)
    return items


BAD_CALLS = [
    ("there is no operation 'Cnov'", "Cnov", [X], {}),
    ("of both nnapi and onnx", "LSTM", [X], {}),
    ("of the op set onnx, not of nnapi", "Conv", [X, W], {"opset": "nnapi"}),
    ("must be from 9 to 29", "Conv", [X, W], {"opset": "onnx:99"}),
    ("onnx:9 has no Gelu", "Gelu", [X], {"opset": "onnx:9"}),
    ("`opset` is of the type int", "Conv", [X, W], {"opset": 13}),
    ("If takes a graph", "If", [True], {}),
    ("no operand 'stride'\n  version 22 takes (x, w, bias, ", "Conv", [X, W], {"stride": 2}),
    ("there is no value for 'w'", "Conv", [X], {}),
    ("input 0 'x': has no value", "Conv", [None, W], {}),
    ("which is 1 too many", "Relu", [X, X], {}),
    ("input 'x': is given both by position and by name", "Conv", [X, W], {"X": X}),
    ("input 'bias': is given twice", "Conv", [X, W], {"B": BIAS, "bias": BIAS}),
    ("cannot go with the other", "CONV_2D", [X, W, BIAS], {"padding": 1, "pad_left": 0}),
    ("input 1 'w': type is float64, must be float32", "Conv", [X, W.astype(float)], {}),
    ("input 1 'w': rank is 2", "Conv", [X, W[0, 0]], {}),
    ("attribute 'axis': has no value", "Concat", [X, X], {}),
    ("attribute 'strides': has 1.5, which int64", "Conv", [X, W], {"strides": [1.5, 1]}),
    ("attribute 'group': has shape [2], must be a single", "Conv", [X, W], {"group": [1, 1]}),
    ("attribute 'auto_pad': must be text", "Conv", [X, W], {"auto_pad": 1}),
    ("[Conv.auto_pad.value]", "Conv", [X, W], {"auto_pad": "\ud800"}),
    ("is 'gelu', must be a number or one of none, relu", "ADD", [X, X, "gelu"], {}),
    ("input 'b': is 300, which int8 cannot hold", "Add", [np.int8([1]), 300], {}),
    ("which float16 cannot hold", "Add", [np.float16([1]), 1e5], {}),
    ("input 1: is too large", "Add", [X, 10**400], {}),
    ("items differ in length", "Relu", [[[1], [2, 3]]], {}),
    ("items differ in length", "Relu", [[[], 1]], {}),
    ("has more than 32 axes", "Relu", [endless()], {}),
    ("input 0: is of the type dict", "Relu", [{}], {}),
    ("no operand can have the type complex64", "Relu", [np.complex64(1)], {}),
    ("has masked elements", "Relu", [np.ma.masked_less(X, 0)], {}),
    ("and the limit is", "Relu", [np.broadcast_to(X[0, 0, 0, 0], (2**20, 2**20))], {}),
    ("[execution.size]", "Expand", [[1.0], [2**15, 2**15]], {}),
    ("each index lies within the axis (indices is [9]", "Gather", [X, [9]], {}),
    (
        "is TENSOR_FLOAT64, must be TENSOR_FLOAT32 or TENSOR_FLOAT16 or",
        "ABS",
        [X.astype(float)],
        {},
    ),
    ("input 'input': is TENSOR_QUANT8_ASYMM, so it needs a scale", "RELU", [CODES.values], {}),
    ("output 'output': is TENSOR_QUANT8_ASYMM, so it needs a scale", "ADD", [CODES, CODES], {}),
    ("zero point is 300, must be from 0 to 255", "RELU", [Quantized(CODES.values, 1, 300)], {}),
    ("scale is -1, must be above 0", "RELU", [Quantized(CODES.values, -1)], {}),
    ("with `axis` a list of them", "RELU", [Quantized(CODES.values, [1, 2])], {}),
    ("the axis is 2, and the rank is 2", "RELU", [Quantized(CODES.values, [1], axis=2)], {}),
    ("operands of their own", "Relu", [CODES], {}),
    ("may be float32 or float16; state which", "DEQUANTIZE", [CODES], {}),
    ("do not say how many outputs", "Split", [X], {"opset": "onnx:13", "axis": 1}),
    ("3 output(s) are given, must be 1", "Relu", [X], {"outputs": 3}),
    ("type is float16, must be float32", "Relu", [X], {"outputs": np.float16}),
]


@pytest.mark.parametrize(
    ("cause", "op", "inputs", "named"), BAD_CALLS, ids=[c[0] for c in BAD_CALLS]
)
def test_a_bad_call_names_the_operand_and_the_cause(cause, op, inputs, named):
    with pytest.raises(InvalidCall, match=re.escape(cause)):
        reference(op, *inputs, **named)


@pytest.mark.parametrize("nothing", [None, (), [None, None]])
def test_a_kernel_that_returns_nothing_does_not_pass(nothing):
    with pytest.raises(InvalidCall, match="no output is given"):
        assert_conforms(nothing, "TopK", X, 1)


def test_validate_reads_values_and_runs_nothing():
    assert nnconform.validate("Expand", [1.0], [2**15, 2**15])
    found = nnconform.validate("Gather", X, [9])
    assert not found
    assert re.fullmatch(r"error: Gather.* \[Gather\.[\w.-]+\]", str(found))


def test_calls_from_several_threads():
    with ThreadPoolExecutor(4) as pool:
        results = list(
            pool.map(lambda stride: reference("Conv", X, W, strides=[stride] * 2), [1, 2] * 20)
        )
    for stride, result in zip([1, 2] * 20, results, strict=True):
        np.testing.assert_allclose(result, conv(X, W, stride), atol=1e-5)


def test_a_case_is_a_call_with_its_bounds():
    found = nnconform.cases("ADD", types=["quant8", "relaxed"])
    assert {case.type for case in found} == {"quant8", "relaxed"}
    assert len({case.name for case in found}) == len(found)
    for case in found:
        assert case.relaxed == (case.type == "relaxed")
        case.assert_conforms(reference(case.op, **case.inputs, outputs=case.outputs))
    # A step is allowed in each element, but not in all of them.
    (case,) = nnconform.cases("ADD", filter="*/computed/rounding/quant8")
    with pytest.raises(AssertionError, match=rf"(?s)the rounding is biased.*case {case.name}"):
        case.assert_conforms(case.expected.values.clip(1) - 1)


def test_a_kernel_may_overwrite_the_inputs_of_a_case():
    case = nnconform.cases("Neg", types="float32")[0]
    case.inputs["input"].fill(77)
    case.assert_conforms(-case.inputs["input"])


@pytest.mark.parametrize("selection", [{"types": ["float32", "flaot16"]}, {"filter": "none"}])
def test_a_selection_of_no_cases_is_an_error(selection):
    with pytest.raises(InvalidCall, match="Neg has no case"):
        nnconform.cases("Neg", **selection)


def test_the_operations_of_a_pack():
    code = "import nnconform as n; print(n.reference('EXAMPLE_GELU', [0.0, 100.0]).tolist())"
    packs = f"NNCONFORM_OPS={BUILD}/test/example_ops.so"
    done = run_program("env", packs, BUILD / "bin/nnconform-python", "-c", code)
    assert done.stdout == "[0.0, 100.0]\n", done.stderr


def test_the_package_imports_cheaply_and_without_the_extension():
    code = f"""
import sys
sys.path.insert(0, {str(ROOT / "python")!r})
sys.modules["_nnconform"] = None
import nnconform
assert "numpy" not in sys.modules
import nnconform.driver
nnconform.reference
"""
    done = run_program(sys.executable, "-I", "-c", code)
    assert "ImportError: nnconform's compiled extension cannot be loaded" in done.stderr
