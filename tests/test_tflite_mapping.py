"""The reference computes from a mapped .tflite file what LiteRT computes from the file itself."""

import json
import struct

import numpy as np
import pytest

from support import nnconform
from tflite_support import (
    Model,
    OpResolverType,
    assert_agrees_with_litert,
    assert_gives,
    int8,
    interpret,
    schema,
)

# isort: split
from nnconform.driver.elements import DTYPES
from nnconform.driver.model import read_model
from nnconform.engines.litert.flatbuffer import serialize
from nnconform.engines.litert.net import BOOL, FLOAT16, FLOAT32, INT32, Element
from nnconform.engines.litert.translate import translate

SAME, VALID = schema.Padding.SAME, schema.Padding.VALID
INT64 = Element(np.dtype(np.int64))


def window(padding, height=1, width=1):
    return {"padding": padding, "strideH": height, "strideW": width}


def per_channel(count, axis=0):
    return Element(np.dtype(np.int8), tuple(0.002 * (i + 1) for i in range(count)), 0, axis)


def bias_for(m, data, weights, count):
    scales = tuple(data.element.scales[0] * scale for scale in weights.element.scales)
    return m.weights(count, element=Element(INT32.dtype, scales))


def test_float_convolutions_and_products(tmp_path):
    m = Model()
    x = m.input(2, 7, 6, 4)
    m.emit("CONV_2D", x, m.weights(3, 2, 3, 4), m.weights(3), **window(SAME, 2, 1))
    m.emit("CONV_2D", x, m.weights(3, 2, 2, 4), m.weights(3), **window(VALID), dilationHFactor=3)
    m.emit("CONV_2D", x, m.weights(6, 3, 2, 2), m.weights(6), **window(SAME, 1, 2))
    m.emit("DEPTHWISE_CONV_2D", x, m.weights(1, 3, 2, 8), m.weights(8), **window(SAME, 1, 2))
    for padding, size, height, width in [
        (SAME, 3, 14, 18),
        (SAME, 1, 13, 16),
        (VALID, 3, 15, 18),
        (VALID, 3, 16, 19),
    ]:
        shape, filters = m.constant([2, height, width, 3]), m.weights(3, size, size, 4)
        m.emit("TRANSPOSE_CONV", shape, filters, x, gives=FLOAT32, **window(padding, 2, 3))
    m.emit("FULLY_CONNECTED", x, m.weights(5, 4), None, keepNumDims=True)
    m.emit("FULLY_CONNECTED", x, m.weights(5, 24), m.weights(5), fusedActivationFunction=3)
    m.emit("FULLY_CONNECTED", m.input(4), m.weights(5, 4), m.weights(5))
    m.emit("BATCH_MATMUL", x, m.input(5, 4), adjY=True)
    m.emit("BATCH_MATMUL", m.input(2, 1, 4, 3), m.weights(3, 4, 2), adjX=True)
    assert "GROUPED_CONV_2D" in assert_agrees_with_litert(m, tmp_path)


def test_mediapipes_transposed_convolution(tmp_path):
    m = Model()
    operands = m.input(1, 4, 3, 2), m.weights(3, 2, 2, 2), m.weights(3)
    m.emit("Convolution2DTransposeBias", *operands).shape = (1, 8, 6, 3)

    def set_options(tables):
        tables.subgraphs[0].operators[0].customOptions = list(struct.pack("<3i", 1, 2, 2))

    path = m.write(tmp_path / "model.tflite", set_options)
    # Of LiteRT's kernels, only XNNPACK's have it.
    expected = interpret(path, m.fed, OpResolverType.BUILTIN)
    assert assert_gives(path, m.fed, expected) == ["TRANSPOSE_CONV_2D"]


def test_int8_operators(tmp_path):
    m = Model()
    x, y = m.input(1, 6, 5, 4, element=int8(0.02, -3)), m.input(4, element=int8(0.03, 9))
    out = int8(0.05, 5)
    for op, shape, element in [
        ("CONV_2D", (3, 3, 2, 4), per_channel(3)),
        ("CONV_2D", (3, 1, 1, 4), int8(0.004)),
        ("DEPTHWISE_CONV_2D", (1, 2, 3, 8), per_channel(8, axis=3)),
    ]:
        filters = m.weights(*shape, element=element)
        bias = bias_for(m, x, filters, shape[element.channel_axis])
        m.emit(op, x, filters, bias, gives=out, **window(SAME, 2), fusedActivationFunction=1)
    for element in (per_channel(3), int8(0.004)):
        weights = m.weights(3, 4, element=element)
        bias = bias_for(m, x, weights, 3)
        m.emit("FULLY_CONNECTED", x, weights, bias, gives=out, keepNumDims=True)
        m.emit("FULLY_CONNECTED", x, weights, None, gives=out)
    shape, filters = m.constant([1, 12, 10, 3]), m.weights(3, 3, 3, 4, element=per_channel(3))
    m.emit("TRANSPOSE_CONV", shape, filters, x, gives=out, **window(SAME, 2, 2))
    m.emit("BATCH_MATMUL", x, m.weights(4, 2, element=int8(0.01)), gives=out)
    for op in ("ADD", "SUB", "MUL", "SQUARED_DIFFERENCE", "PRELU"):
        m.emit(op, x, y, gives=out)
    m.emit("MUL", x, y, gives=int8(0.0005))
    for op in ("RELU", "RELU6", "RELU_0_TO_1", "HARD_SWISH", "ABS", "QUANTIZE"):
        m.emit(op, x, gives=out)
    for alpha in (0.2, -1.5):
        m.emit("LEAKY_RELU", x, gives=out, alpha=alpha)
    m.emit("QUANTIZE", x, gives=Element(np.dtype(np.uint8), (0.02,), 125))
    m.emit("QUANTIZE", m.input(9), gives=out)
    m.emit("DEQUANTIZE", x, gives=FLOAT32)
    m.emit("MEAN", x, m.constant([1, 2]), gives=int8(0.004, 7), keepDims=False)
    m.emit("SUM", x, m.constant([-1]), gives=out, keepDims=True)
    m.emit("SOFTMAX", x, gives=int8(1 / 256, -128), beta=1.0)
    m.emit("LOGISTIC", x, gives=int8(1 / 256, -128))
    m.emit("AVERAGE_POOL_2D", x, **window(SAME, 2, 2), filterHeight=3, filterWidth=2)
    m.emit("PAD", y, m.constant([[1, 2]]))
    m.emit("PADV2", y, m.constant([[1, 2]]), m.constant(77, y.element))
    assert assert_agrees_with_litert(m, tmp_path).count("CONV_2D") == 4


def test_operators_that_nnapi_spells_differently(tmp_path):
    m = Model()
    x, row, whole = m.input(2, 3, 4), m.input(4), m.input(2, 3, element=INT32)
    for op in ("SQUARE", "CEIL", "RELU_0_TO_1", "RELU_N1_TO_1", "ELU", "LOG_SOFTMAX"):
        m.emit(op, x)
    m.emit("LEAKY_RELU", x, alpha=0.1)
    m.emit("SQUARED_DIFFERENCE", x, row)
    m.emit("FLOOR_DIV", x, row)
    m.emit("FLOOR_DIV", whole, m.constant(7))
    m.emit("ADD_N", x, m.input(2, 3, 4), x)
    flags = m.input(3, 1, element=BOOL, data=[[1], [0], [1]])
    m.emit("SELECT_V2", flags, x, m.constant(0.5, FLOAT32), gives=FLOAT32)
    m.emit("SELECT", m.constant([0, 1], BOOL), x, m.input(2, 3, 4), gives=FLOAT32)
    m.emit("REDUCE_ALL", flags, m.constant([0]), keepDims=True)
    m.emit("REDUCE_ANY", flags, m.constant([0, -1]))
    m.cast(flags, FLOAT32)
    m.cast(m.input(3, element=INT32, data=[-2, 0, 1]), BOOL)
    m.cast(x, INT32)
    m.emit("BROADCAST_TO", row, m.constant([2, 3, 4]))
    m.emit("ARG_MAX", x, m.constant(-2), gives=INT64, outputType=schema.TensorType.INT64)
    assert_agrees_with_litert(m, tmp_path)


def test_movement(tmp_path):
    m = Model()
    x, whole = m.input(2, 6, 4), m.input(5, 3, element=INT32)

    def strided(data, begin, end, strides, **masks):
        m.emit("STRIDED_SLICE", data, *map(m.constant, (begin, end, strides)), **masks)

    strided(x, [0, -1, 9], [2, -9, 0], [1, -2, -1])
    strided(x, [-1, 1], [0, 0], [1, 2], shrinkAxisMask=1, endMask=2)
    strided(x, [0, 0, 1], [0, 0, 3], [1, 1, 1], newAxisMask=1, ellipsisMask=2)
    strided(x, [0, 1, 1], [1, 3, 2], [1, 1, 1], offset=True)
    strided(whole, [1, -1], [4, 0], [1, 1], shrinkAxisMask=2)
    m.emit_many("UNPACK", [x], [FLOAT32] * 4, num=4, axis=-1)
    m.emit_many("SPLIT_V", [x, m.constant([1, -1, 2]), m.constant(1)], [FLOAT32] * 3, numSplits=3)
    m.emit_many("SPLIT", [m.constant(-1), x], [FLOAT32] * 2, numSplits=2)
    m.emit("PACK", x, m.input(2, 6, 4), valuesCount=2, axis=-1)
    m.emit("PACK", m.input(), m.input(), valuesCount=2, axis=0)
    m.emit("EXPAND_DIMS", m.input(), m.constant(0))
    m.emit("GATHER", x, m.constant(3, INT64), axis=-2)
    m.emit("CONCATENATION", x, m.input(2, 6, 1), axis=-1)
    m.emit("RESHAPE", x, newShape=[4, -1])
    m.emit("SQUEEZE", m.input(1, 3, 1, element=INT32), squeezeDims=[-1])
    m.emit("REVERSE_V2", x, m.constant([1, 2]))
    m.emit("TRANSPOSE", x, m.constant([-1, 0, 1]))
    m.emit("SPACE_TO_BATCH_ND", x, m.constant([4]), m.constant([[2, 0]]))
    m.emit("BATCH_TO_SPACE_ND", x, m.constant([2]), m.constant([[2, 1]]))
    m.emit(
        "BATCH_TO_SPACE_ND", m.input(6, 2, 3, 2), m.constant([2, 3]), m.constant([[0, 1], [2, 3]])
    )
    assert_agrees_with_litert(m, tmp_path)


def test_recurrent_operators_start_from_zeros(tmp_path):
    m = Model()

    def state(units):
        tensor = m.tensor(FLOAT32, (2, units))
        tensor.is_variable = True
        return tensor

    x, tanh = m.input(2, 3, 4), {"fusedActivationFunction": schema.ActivationFunctionType.TANH}
    cell = m.weights(5, 4), m.weights(5, 5), m.weights(5)
    m.emit("RNN", m.input(2, 4), *cell, state(5), **tanh)
    m.emit("UNIDIRECTIONAL_SEQUENCE_RNN", x, *cell, state(5), **tanh)
    gates = [m.weights(5, columns) for columns in (4, 5) for _ in range(4)]
    rest = [*[None] * 3, *(m.weights(5) for _ in range(4)), None, None, state(5), state(5)]
    m.emit("UNIDIRECTIONAL_SEQUENCE_LSTM", x, *gates, *rest, *[None] * 4, cellClip=0.7, **tanh)
    assert_agrees_with_litert(m, tmp_path)


def test_shapes_and_weights_are_folded(tmp_path):
    m = Model()
    x = m.input(2, 3, 4, 2)
    shape = m.shape(x)
    one = m.constant([1])
    batch = m.emit("STRIDED_SLICE", shape, m.constant([0]), one, one, shrinkAxisMask=1)
    sides = m.emit("SLICE", shape, one, m.constant([2]))
    rest = m.emit("REDUCE_PROD", m.emit("GATHER", shape, m.constant([1, 2, 3])), m.constant([0]))
    rows = m.emit("RESHAPE", x, m.emit("PACK", batch, rest, valuesCount=2, axis=0))
    for element in (FLOAT16, int8(0.01, 3), per_channel(5)):
        weights = m.emit("DEQUANTIZE", m.weights(5, 24, element=element), gives=FLOAT32)
        m.emit("FULLY_CONNECTED", rows, weights, None)
    scaled = m.cast(m.emit("MUL", m.cast(sides, FLOAT32), m.constant(1.5, FLOAT32)), INT32)
    m.emit("RESIZE_BILINEAR", x, scaled, halfPixelCenters=True)
    ramp = m.cast(m.emit("RANGE", m.constant(0), rest, m.constant(1)), FLOAT32)
    m.emit("ADD", rows, ramp)
    ops = assert_agrees_with_litert(m, tmp_path)
    assert ops == ["RESHAPE", *["FULLY_CONNECTED"] * 3, "RESIZE_BILINEAR", "ADD"]


@pytest.mark.parametrize("in_blocks", [False, True])
def test_sparse_weights_are_expanded(tmp_path, in_blocks):
    m = Model()
    stored = m.weights(12 if in_blocks else 3)
    m.emit("ADD", m.input(4, 6), m.emit("DENSIFY", stored))

    def compress(tables):
        def dense(size):
            return schema.DimensionMetadataT(denseSize=size)

        kind, vector = schema.SparseIndexVector.Int32Vector, schema.Int32VectorT
        segments = [0, 2, 3] if in_blocks else [0, 2, 2, 2, 3]
        csr = schema.DimensionType.SPARSE_CSR
        columns = schema.DimensionMetadataT(csr, 0, kind, vector(segments), kind, vector([0, 2, 1]))
        tensor = tables.subgraphs[0].tensors[stored.index]
        tensor.shape = [4, 6]
        tensor.sparsity = (
            schema.SparsityParametersT(
                [0, 1, 2, 3], [0, 1], [dense(2), columns, dense(2), dense(2)]
            )
            if in_blocks
            else schema.SparsityParametersT([0, 1], None, [dense(4), columns])
        )

    assert assert_agrees_with_litert(m, tmp_path, compress) == ["ADD"]


def test_int4_weights_are_unpacked(tmp_path):
    m = Model()
    packed = m.weights(3, 2, element=int8(0.1))
    m.emit("FULLY_CONNECTED", m.input(2, 4, element=int8(0.02)), packed, None, gives=int8(0.05))

    def declare(tables):
        tensor = tables.subgraphs[0].tensors[packed.index]
        tensor.type, tensor.shape = schema.TensorType.INT4, [3, 4]

    assert_agrees_with_litert(m, tmp_path, declare)


ROUND_TRIP = """
ABS ADD ARGMAX ARGMIN AVERAGE_POOL_2D BATCH_MATMUL BATCH_TO_SPACE_ND CONCATENATION CONV_2D
DEPTHWISE_CONV_2D DEPTH_TO_SPACE EMBEDDING_LOOKUP EQUAL EXP EXPAND_DIMS FLOOR FULLY_CONNECTED GATHER
GREATER GREATER_EQUAL GROUPED_CONV_2D HARD_SWISH L2_NORMALIZATION L2_POOL_2D LESS LESS_EQUAL
LOCAL_RESPONSE_NORMALIZATION LOG LOGICAL_AND LOGICAL_NOT LOGICAL_OR LOGISTIC LOG_SOFTMAX MAXIMUM
MAX_POOL_2D MEAN MINIMUM MIRROR_PAD MUL NEG NOT_EQUAL PACK PAD PAD_V2 POW PRELU
REDUCE_MAX REDUCE_MIN REDUCE_PROD REDUCE_SUM RELU RELU1 RELU6 RESHAPE RESIZE_BILINEAR
RESIZE_NEAREST_NEIGHBOR REVERSE RSQRT SELECT SIN SLICE SOFTMAX SPACE_TO_BATCH_ND SPACE_TO_DEPTH
SPLIT SQRT SQUEEZE STRIDED_SLICE SUB TANH TILE TOPK_V2 TRANSPOSE TRANSPOSE_CONV_2D
"""


def is_plain(case):
    """Floats and booleans are fed, and all shapes are declared, with at most four axes."""
    operands = case["graphs"][0]["operands"]
    fed = {each["type"] for each in operands if each["lifetime"] == "input"}
    return (
        case.get("expect", "pass") == "pass"
        and "/computed/" not in case["name"]
        and not case.get("x_nnconform", {}).get("rule")
        and all(len(each.get("shape", [])) <= 4 for each in operands)
        and fed <= {"TENSOR_FLOAT32", "TENSOR_BOOL8"}
        and all(
            0 not in each.get("shape", [0]) + each.get("actual_shape", [])
            and not any(isinstance(number, str) for number in each["data"])
            for each in operands
            if each["lifetime"] in ("input", "output")
        )
    )


def side_by_side(graphs):
    joined = {"operands": [], "operations": [], "inputs": [], "outputs": []}
    for graph in graphs:
        shift = len(joined["operands"]).__add__
        for each in [*graph["operations"], graph]:
            each |= {key: list(map(shift, each[key])) for key in ("inputs", "outputs")}
        for key, items in joined.items():
            items += graph[key]
    return joined


def test_nnapis_examples_survive_the_trip_through_a_file(tmp_path):
    export = "export", "--op", ",".join(ROUND_TRIP.split())
    lines = "".join(nnconform(*export, f"--filter=*/{kind}").stdout for kind in ("float32", "bool"))
    cases = filter(is_plain, map(json.loads, lines.splitlines()))
    graph = side_by_side(case["graphs"][0] for case in cases)
    assert len(graph["operations"]) > len(ROUND_TRIP.split())
    payload, arrays = bytearray(), []
    for each in graph["operands"]:
        arrays.append(np.array(each.get("data", []), DTYPES[each["type"]]))
        each |= {"offset": len(payload), "size": arrays[-1].nbytes}
        payload += arrays[-1].tobytes()
    path = tmp_path / "model.tflite"
    path.write_bytes(serialize(translate(read_model({"graphs": [graph]}, bytes(payload)))))
    inputs, outputs = (
        [arrays[index].reshape(graph["operands"][index]["shape"]) for index in graph[key]]
        for key in ("inputs", "outputs")
    )
    assert_gives(path, inputs, outputs)
