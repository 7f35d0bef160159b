"""The 2-D pools."""

from collections.abc import Callable
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from nnconform.engines.common import Window, image_axes, read_pool

from ..net import FLOAT32, Net, Tensor
from ..node import Node, Table, Translation
from ..window import named_padding, paddings, strides


def _pool(net: Net, operator: str, image: Tensor, window: Window, **options: Any) -> Tensor:
    options |= {"filterHeight": window.height.size, "filterWidth": window.width.size}
    return net.emit(operator, image, **strides(window), **options)


def _padded_maximum(net: Net, op: Node, image: Tensor, window: Window) -> Tensor:
    element = image.element
    lowest = net.constant(-np.inf if element.is_float else np.iinfo(element.dtype).min, element)
    padded = net.emit("PADV2", image, net.constant(paddings(window)), lowest)
    return _pool(
        net,
        op.name,
        padded,
        window,
        padding=Padding.VALID,
        fusedActivationFunction=window.activation,
    )


def _padded_mean(net: Net, op: Node, image: Tensor, window: Window) -> Tensor:
    """Cells added by PAD would count, so the result is divided by that for an image of ones."""
    axes, source = image_axes(window.nchw), op.input("input")
    ones = np.ones((1, source.extent(axes.height), source.extent(axes.width), 1))
    diluted, share = (
        _pool(net, op.name, net.pad(cells, paddings(window)), window, padding=Padding.VALID)
        for cells in (net.convert(image, FLOAT32), net.constant(ones, FLOAT32))
    )
    return net.emit("DIV", diluted, share, fusedActivationFunction=window.activation)


def _pooling(with_any_padding: Callable[[Net, Node, Tensor, Window], Tensor]) -> Translation:
    def translate(net: Net, op: Node) -> Tensor:
        window = read_pool(op, resolve=False)
        image = net.to_nhwc(op.tensor("input"), window.nchw)
        padding = named_padding(window, op.input("input"))
        if padding is None:
            result = with_any_padding(net, op, image, window)
        else:
            options = {"padding": padding, "fusedActivationFunction": window.activation}
            result = _pool(net, op.name, image, window, **options)
        return net.from_nhwc(result, window.nchw)

    return translate


TABLE: Table = {
    "AVERAGE_POOL_2D": _pooling(_padded_mean),
    "L2_POOL_2D": _pooling(_padded_mean),
    "MAX_POOL_2D": _pooling(_padded_maximum),
}
