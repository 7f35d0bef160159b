"""Convolutions and products of matrices."""

from typing import Any, NamedTuple

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from nnconform.engines.common import (
    Window,
    image_axes,
    read_convolution,
    read_depthwise_convolution,
    read_grouped_convolution,
    read_transposed_convolution,
)

from ..net import INT32, Element, Net, Tensor
from ..node import Node, Table
from ..window import named_padding, paddings, strides


class _Operands(NamedTuple):
    input: Tensor
    weights: Tensor
    bias: Tensor
    result: Element


def _operands(net: Net, op: Node, weights_name: str = "filter") -> _Operands:
    """The input, weights and bias, in the types that LiteRT's quantization scheme allows.

    That has per-channel weights only in int8, and weights with a zero point only in uint8.
    """
    data, weights, bias = op.tensors("input", weights_name, "bias")
    if data.element.is_float:
        return _Operands(data, weights, bias, op.element())
    signed = weights.element.dtype == np.int8 and weights.element.zero_point == 0
    scales = tuple(data.element.scales[0] * scale for scale in weights.element.scales)
    sums = Element(INT32.dtype, scales)
    return _Operands(
        net.with_sign(data, signed),
        net.with_sign(weights, signed),
        net.cast(bias, sums) if bias.data is None else net.constant(bias.data, sums),
        op.element().with_sign(signed),
    )


def _convolve(net: Net, op: Node, operator: str, window: Window, **options: Any) -> Tensor:
    image, weights, bias, element = _operands(net, op)
    image = net.to_nhwc(image, window.nchw)
    padding = named_padding(window, op.input("input"))
    if padding is None:
        image, padding = net.pad(image, paddings(window)), Padding.VALID
    result = net.emit(
        operator,
        image,
        weights,
        bias,
        gives=element,
        padding=padding,
        dilationHFactor=window.height.dilation,
        dilationWFactor=window.width.dilation,
        fusedActivationFunction=window.activation,
        **strides(window),
        **options,
    )
    return net.from_nhwc(result, window.nchw)


def _conv_2d(net: Net, op: Node) -> Tensor:
    return _convolve(net, op, "CONV_2D", read_convolution(op, resolve=False))


def _grouped_conv_2d(net: Net, op: Node) -> Tensor:
    # CONV_2D finds the groups from the depths of the image and the filter.
    return _convolve(net, op, "CONV_2D", read_grouped_convolution(op, resolve=False))


def _depthwise_conv_2d(net: Net, op: Node) -> Tensor:
    window = read_depthwise_convolution(op, resolve=False)
    return _convolve(net, op, "DEPTHWISE_CONV_2D", window, depthMultiplier=window.depth_multiplier)


def _spread(net: Net, operands: _Operands, shape: Tensor, window: Window) -> Tensor:
    return net.emit(
        "TRANSPOSE_CONV",
        shape,
        operands.weights,
        operands.input,
        operands.bias,
        gives=operands.result,
        padding=Padding.SAME if window.padding == "same" else Padding.VALID,
        fusedActivationFunction=window.activation,
        **strides(window),
    )


def _spread_and_crop(net: Net, op: Node, operands: _Operands, window: Window) -> Tensor:
    """Explicit padding is cut from the whole result. A negative one takes added input cells."""
    axes, source = image_axes(window.nchw), op.input("input")
    added, whole, kept = [], [], []
    for axis, position in ((window.height, axes.height), (window.width, axes.width)):
        reached = (source.extent(position) - 1) * axis.stride + axis.size
        cells = max(-(axis.pad_after // axis.stride), 0)
        added.append((0, cells))
        whole.append(reached + cells * axis.stride)
        kept.append(reached - axis.pad_before - axis.pad_after)
    if any(cells for _, cells in added):
        operands = operands._replace(input=net.pad(operands.input, [(0, 0), *added, (0, 0)]))
    rest = [*whole, op.input("filter").extent(0)]
    if source.shape and source.shape[0] is not None:
        shape = net.constant([source.shape[0], *rest])
    else:
        batches = net.slice(net.shape(operands.input), [0], [1])
        shape = net.concatenate([batches, net.constant(rest)], 0)
    result = _spread(net, operands, shape, window)
    if kept == whole:
        return result
    begin = [0, window.height.pad_before, window.width.pad_before, 0]
    return net.slice(result, begin, [-1, *kept, -1])


def _transpose_conv_2d(net: Net, op: Node) -> Tensor:
    window = read_transposed_convolution(op, resolve=False)
    operands = _operands(net, op)
    operands = operands._replace(input=net.to_nhwc(operands.input, window.nchw))
    if window.padding == "explicit":
        return net.from_nhwc(_spread_and_crop(net, op, operands, window), window.nchw)
    order = [0, *image_axes(window.nchw)]
    if op.input("output_shape").is_constant:
        shape = net.constant(op.input("output_shape").array()[order])
    else:
        shape = net.emit("GATHER", op.tensor("output_shape"), net.constant(order), axis=0)
    return net.from_nhwc(_spread(net, operands, shape, window), window.nchw)


def _fully_connected(net: Net, op: Node) -> Tensor:
    rows, weights, bias, element = _operands(net, op, "weights")
    activation = op.input("activation").as_activation()
    return net.emit(
        "FULLY_CONNECTED", rows, weights, bias, gives=element, fusedActivationFunction=activation
    )


def _batch_matmul(net: Net, op: Node) -> Tensor:
    if op.element() == INT32:
        op.input("a").refuse("is int32, which LiteRT's operator does not take")
    return net.emit(
        "BATCH_MATMUL",
        *op.tensors("a", "b"),
        gives=op.element(),
        adjX=op.flag("transpose_a"),
        adjY=op.flag("transpose_b"),
    )


TABLE: Table = {
    "BATCH_MATMUL": _batch_matmul,
    "CONV_2D": _conv_2d,
    "DEPTHWISE_CONV_2D": _depthwise_conv_2d,
    "FULLY_CONNECTED": _fully_connected,
    "GROUPED_CONV_2D": _grouped_conv_2d,
    "TRANSPOSE_CONV_2D": _transpose_conv_2d,
}
