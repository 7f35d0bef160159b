"""Convolutions, pools and matrix products."""

from typing import Any

from nnconform.driver import Unsupported
from nnconform.engines.common import (
    OperationView,
    Window,
    image_axes,
    read_convolution,
    read_depthwise_convolution,
    read_grouped_convolution,
    read_pool,
    read_transposed_convolution,
)

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import activate, real_image, stored_image


def _attributes(window: Window) -> dict[str, Any]:
    axes = (window.height, window.width)
    dilations = [axis.dilation for axis in axes]
    return {
        "kernel_shape": [axis.size for axis in axes],
        "strides": [axis.stride for axis in axes],
        "dilations": dilations if dilations != [1, 1] else None,
        "pads": [axis.pad_before for axis in axes] + [max(axis.pad_after, 0) for axis in axes],
    }


def _finish(b: Builder, op: OperationView, window: Window, image: Value) -> Value:
    return stored_image(b, activate(image, window.activation), op.output(), window.nchw)


def _bias(b: Builder, op: OperationView) -> Value:
    data, weights, bias = op.inputs[:3]
    if not data.is_quantized:
        return b.raw(bias)
    if weights.channel_quant:
        return b.scaled(b.raw(bias), [data.scale * each for each in weights.channel_quant.scales])
    return b.scaled(b.raw(bias), data.scale * weights.scale)


def _convolve(
    b: Builder, op: OperationView, window: Window, order: tuple[int, ...] = (0, 3, 1, 2)
) -> Value:
    """`order` takes the filter to [O, C, KH, KW]."""
    image = real_image(b, op.input(0), window.nchw)
    weights = b.dequantize(b.raw(op.input(1)).transpose(*order), op.input(1), axis=0)
    result = b.node(
        "Conv", image, weights, _bias(b, op), group=window.groups, **_attributes(window)
    )
    return _finish(b, op, window, result)


def _depthwise(b: Builder, op: OperationView) -> Value:
    window = read_depthwise_convolution(op)
    window.groups = op.input(0).extent(image_axes(window.nchw).channels)
    return _convolve(b, op, window, (3, 0, 1, 2))


def _transposed(b: Builder, op: OperationView) -> Value:
    window = read_transposed_convolution(op)
    axes = (window.height, window.width)
    if any(-axis.pad_after >= axis.stride for axis in axes):
        raise Unsupported("ConvTranspose lengthens its output by less than a stride")
    result = b.node(
        "ConvTranspose",
        real_image(b, op.input(0), window.nchw),
        b.dequantize(b.raw(op.input(1)).transpose(3, 0, 1, 2), op.input(1), axis=1),
        _bias(b, op),
        output_padding=[max(-axis.pad_after, 0) for axis in axes],
        **_attributes(window),
    )
    return _finish(b, op, window, result)


def _pool(operator: str, **attributes: Any) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        window = read_pool(op)
        image = real_image(b, op.input(0), window.nchw)
        return _finish(b, op, window, b.node(operator, image, **_attributes(window), **attributes))

    return translate


def _l2_pool(b: Builder, op: OperationView) -> Value:
    # LpPool is the root of the sum, and this the root of the mean over the cells that exist.
    window = read_pool(op)
    image = real_image(b, op.input(0), window.nchw).cast("float32")
    mean = b.node("AveragePool", image * image, count_include_pad=0, **_attributes(window))
    return _finish(b, op, window, b.node("Sqrt", mean))


def _fully_connected(b: Builder, op: OperationView) -> Value:
    data, weights = op.inputs[:2]
    rows = b.dequantize(b.raw(data).reshape(-1, b.extent(weights, 1)), data)
    result = b.node("Gemm", rows, b.real(weights), _bias(b, op), transB=1)
    return activate(result, op.input(3).as_activation())


def _batch_matmul(b: Builder, op: OperationView) -> Value:
    def factor(position: int) -> Value:
        operand = op.input(position)
        codes = b.raw(operand)
        if op.flag(position + 2):
            last = operand.rank - 1
            codes = codes.transpose(*range(last - 1), last, last - 1)
        return b.dequantize(codes, operand)

    return b.node("MatMul", factor(0), factor(1))


TRANSLATIONS: dict[str, Translation] = {
    "AVERAGE_POOL_2D": _pool("AveragePool", count_include_pad=0),
    "BATCH_MATMUL": _batch_matmul,
    "CONV_2D": lambda b, op: _convolve(b, op, read_convolution(op)),
    "DEPTHWISE_CONV_2D": _depthwise,
    "FULLY_CONNECTED": _fully_connected,
    "GROUPED_CONV_2D": lambda b, op: _convolve(b, op, read_grouped_convolution(op)),
    "L2_POOL_2D": _l2_pool,
    "MAX_POOL_2D": _pool("MaxPool"),
    "TRANSPOSE_CONV_2D": _transposed,
}
