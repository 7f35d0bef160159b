"""Convolutions and products of matrices."""

import struct
from dataclasses import replace

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from nnconform.engines.common import Activation
from nnconform.engines.litert.net import FLOAT32, INT32, Element

from ..builder import Builder, Table, common_shape, filled
from ..errors import InvalidError, NoMappingError
from ..graph import Value, is_quantized
from ..node import Node

SAME, VALID = 1, 2  # In NNAPI, and in LiteRT's C structures.
_NHWC = False


def padding_of(node: Node) -> int:
    if node.options.padding not in (Padding.SAME, Padding.VALID):
        raise InvalidError(f"its padding is {node.options.padding}, must be SAME or VALID")
    return SAME if node.options.padding == Padding.SAME else VALID


def _weights(b: Builder, data: Value, weights: Value) -> Value:
    if data.element != FLOAT32 or weights.element == FLOAT32:
        return weights
    if is_quantized(weights.element):
        b.remarks.append("have their weights dequantized, where LiteRT may quantize their input")
    return b.as_float(weights)


def _bias(bias: Value | None, count: int, data: Value, weights: Value) -> Value:
    """NNAPI needs one, and wants it to have the very scale that LiteRT takes it to have."""
    if not is_quantized(data.element) or not is_quantized(weights.element):
        return bias or filled((count,), 0, data.element)
    scale = float(np.float32(data.element.scales[0]) * np.float32(weights.element.scales[0]))
    element = Element(INT32.dtype, () if weights.element.scales[1:] else (scale,))
    if bias and bias.data is not None and bias.element.dtype == np.int32:
        return replace(bias, element=element)
    return bias or filled((count,), 0, element)


def _operands(b: Builder, node: Node, channel_axis: int = 0) -> tuple[Value, Value, Value]:
    image = node.input(0, rank=4)
    weights = _weights(b, image, node.input(1, rank=4))
    return image, weights, _bias(node.optional(2), weights.shape[channel_axis], image, weights)


def _window(node: Node) -> list[int]:
    return [padding_of(node), node.options.strideW, node.options.strideH]


def _dilation(node: Node) -> list[int]:
    """Left out where it does nothing, since that needs a lower feature level."""
    factors = [node.options.dilationWFactor, node.options.dilationHFactor]
    return [] if factors == [1, 1] else [_NHWC, *factors]


def _conv_2d(b: Builder, node: Node) -> Value:
    image, weights, bias = _operands(b, node)
    groups, rest = divmod(image.shape[3], max(weights.shape[3], 1))
    if groups <= 1 or rest:
        op, options = "CONV_2D", [node.activation(), *_dilation(node)]
    elif _dilation(node):
        raise NoMappingError("NNAPI has no convolution with both groups and dilation")
    else:
        op, options = "GROUPED_CONV_2D", [groups, node.activation(), _NHWC]
    return b.emit(op, image, weights, bias, *_window(node), *options, gives=node.element)


def _depthwise_conv_2d(b: Builder, node: Node) -> Value:
    image, weights, bias = _operands(b, node, channel_axis=3)
    multiplier = max(weights.shape[3] // max(image.shape[3], 1), 1)  # LiteRT ignores the option.
    options = [*_window(node), multiplier, node.activation(), *_dilation(node)]
    return b.emit(node.op, image, weights, bias, *options, gives=node.element)


def _spread(
    b: Builder,
    node: Node,
    operands: tuple[Value, Value, Value | None],
    shape: list[int],
    window: list[int],
    activation: int,
) -> Value:
    """LiteRT pads as the convolution from the result would. Any input is then cut to fit."""
    image, weights, bias = operands
    weights = _weights(b, image, weights)
    bias = _bias(bias, weights.shape[0], image, weights)
    padding, *strides = window
    if min(strides) < 1 or (shape[0], shape[3]) != (image.shape[0], weights.shape[0]):
        raise InvalidError(f"the strides {strides} and its operands cannot give the shape {shape}")
    pads, is_implicit = [], True
    for axis, stride in zip((2, 1), strides, strict=True):
        size, wanted = weights.shape[axis], shape[axis]
        cells = -(-(wanted if padding == SAME else wanted - size + 1) // stride)
        before = max((cells - 1) * stride + size - wanted, 0) // 2
        pads += [before, (image.shape[axis] - 1) * stride + size - wanted - before]
        is_implicit &= cells == image.shape[axis] and (padding == SAME or pads[-1] == 0)
    form = [shape, padding] if is_implicit else pads
    arguments = [image, weights, bias, *form, *strides, activation, _NHWC]
    return b.emit_many("TRANSPOSE_CONV_2D", arguments, [node.element])[0]


def _transpose_conv(b: Builder, node: Node) -> Value:
    operands = node.input(2, rank=4), node.input(1, rank=4), node.optional(3)
    return _spread(b, node, operands, node.integers(0, 4), _window(node), node.activation())


def _mediapipe_transpose_conv(b: Builder, node: Node) -> Value:
    """Its options are the C structure of TRANSPOSE_CONV."""
    layout, output = struct.Struct("<3i"), node.outputs[0]
    window = list(layout.unpack_from(node.options)) if len(node.options) >= layout.size else [0]
    if window[0] not in (SAME, VALID) or len(output.shape) != 4 or output.open_axes:
        raise NoMappingError("its options or its output's shape are not stated")
    operands = node.input(0, rank=4), node.input(1, rank=4), node.input(2)
    return _spread(b, node, operands, list(output.shape), window, int(Activation.NONE))


def _fully_connected(b: Builder, node: Node) -> Value:
    if node.options.weightsFormat:
        raise NoMappingError("its weights are shuffled")
    rows = node.input(0)
    weights = _weights(b, rows, node.input(1, rank=2))
    units, depth = weights.shape
    bias = _bias(node.optional(2), units, rows, weights)
    if bias.size == units:
        bias = b.reshaped(bias, (units,))
    count, rest = divmod(rows.size, max(depth, 1))
    shape = (*rows.shape[:-1], units) if node.options.keepNumDims else (count, units)
    if node.options.keepNumDims and rows.shape[-1:] != (depth,):
        raise InvalidError(f"its input is {list(rows.shape)}, must have rows of {depth}")
    if not weights.element.scales[1:] or weights.data is None or rest:
        rows = b.reshaped(rows, (1, rows.size)) if rows.rank < 2 else rows
        result = b.emit(node.op, rows, weights, bias, node.activation(), gives=node.element)
        return b.reshaped(result, shape)
    # Only NNAPI's convolutions take a scale for each channel.
    pixels = b.reshaped(rows, (count, 1, 1, depth))
    filters = replace(weights, shape=(units, 1, 1, depth))
    options = [VALID, 1, 1, node.activation()]
    return b.reshaped(b.emit("CONV_2D", pixels, filters, bias, *options, gives=node.element), shape)


def _batch_matmul(b: Builder, node: Node) -> Value:
    left, right = node.all_inputs(2)
    sides = [left, _weights(b, left, right)]
    batches = common_shape(left.shape[:-2], right.shape[:-2])
    if min(left.rank, right.rank) >= 2:
        sides = [b.broadcast(side, batches + side.shape[-2:]) for side in sides]
    transposes = bool(node.options.adjX), bool(node.options.adjY)
    return b.emit(node.op, sides[0], sides[1], *transposes, gives=node.element)


TABLE: Table = {
    "BATCH_MATMUL": _batch_matmul,
    "CONV_2D": _conv_2d,
    "DEPTHWISE_CONV_2D": _depthwise_conv_2d,
    "FULLY_CONNECTED": _fully_connected,
    "TRANSPOSE_CONV": _transpose_conv,
}
CUSTOM_TABLE: Table = {"Convolution2DTransposeBias": _mediapipe_transpose_conv}
