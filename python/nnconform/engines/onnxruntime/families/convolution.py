"""Convolutions, pools and matrix products."""

from typing import Any

from nnconform.driver import Unsupported
from nnconform.engines.common import (
    OperandView,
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


def _bias(b: Builder, op: OperationView, weights: OperandView) -> Value:
    data, bias = op.operands("input", "bias")
    if not data.is_quantized:
        return b.raw(bias)
    if weights.channel_quant:
        return b.scaled(b.raw(bias), [data.scale * each for each in weights.channel_quant.scales])
    return b.scaled(b.raw(bias), data.scale * weights.scale)


def _convolve(
    b: Builder, op: OperationView, window: Window, order: tuple[int, ...] = (0, 3, 1, 2)
) -> Value:
    """`order` takes the filter to [O, C, KH, KW]."""
    image = real_image(b, op.input("input"), window.nchw)
    weights = b.dequantize(b.raw(op.input("filter")).transpose(*order), op.input("filter"), axis=0)
    result = b.node(
        "Conv",
        image,
        weights,
        _bias(b, op, op.input("filter")),
        group=window.groups,
        **_attributes(window),
    )
    return _finish(b, op, window, result)


def _depthwise(b: Builder, op: OperationView) -> Value:
    window = read_depthwise_convolution(op)
    window.groups = op.input("input").extent(image_axes(window.nchw).channels)
    return _convolve(b, op, window, (3, 0, 1, 2))


def _transposed(b: Builder, op: OperationView) -> Value:
    window = read_transposed_convolution(op)
    axes = (window.height, window.width)
    if any(-axis.pad_after >= axis.stride for axis in axes):
        raise Unsupported("ConvTranspose lengthens its output by less than a stride")
    result = b.node(
        "ConvTranspose",
        real_image(b, op.input("input"), window.nchw),
        b.dequantize(b.raw(op.input("filter")).transpose(3, 0, 1, 2), op.input("filter"), axis=1),
        _bias(b, op, op.input("filter")),
        output_padding=[max(-axis.pad_after, 0) for axis in axes],
        **_attributes(window),
    )
    return _finish(b, op, window, result)


def _pool(operator: str, **attributes: Any) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        window = read_pool(op)
        image = real_image(b, op.input("input"), window.nchw)
        return _finish(b, op, window, b.node(operator, image, **_attributes(window), **attributes))

    return translate


def _l2_pool(b: Builder, op: OperationView) -> Value:
    # LpPool is the root of the sum, and this the root of the mean over the cells that exist.
    window = read_pool(op)
    image = real_image(b, op.input("input"), window.nchw).cast("float32")
    mean = b.node("AveragePool", image * image, count_include_pad=0, **_attributes(window))
    return _finish(b, op, window, b.node("Sqrt", mean))


def _fully_connected(b: Builder, op: OperationView) -> Value:
    data, weights = op.operands("input", "weights")
    rows = b.dequantize(b.raw(data).reshape(-1, b.extent(weights, 1)), data)
    result = b.node("Gemm", rows, b.real(weights), _bias(b, op, weights), transB=1)
    return activate(result, op.input("activation").as_activation())


def _batch_matmul(b: Builder, op: OperationView) -> Value:
    def factor(name: str) -> Value:
        operand = op.input(name)
        codes = b.raw(operand)
        if op.flag(f"transpose_{name}"):
            last = operand.rank - 1
            codes = codes.transpose(*range(last - 1), last, last - 1)
        return b.dequantize(codes, operand)

    return b.node("MatMul", factor("a"), factor("b"))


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
