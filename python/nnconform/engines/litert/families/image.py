"""Resizing, and moving the blocks of an image."""

import numpy as np

from nnconform.engines.common import image_axes

from ..net import Net, Tensor
from ..node import Node, Table


def _size(net: Net, op: Node, nchw: bool) -> Tensor:
    """The output's height and width."""
    width, height = op.input(1), op.input(2)
    if width.is_float:
        axes = image_axes(nchw)
        extents = [op.input(0).extent(axes.height), op.input(0).extent(axes.width)]
        factors = [height.as_float(), width.as_float()]
        return net.constant(np.floor(np.array(extents, np.float32) * np.array(factors, np.float32)))
    if width.is_constant and height.is_constant:
        return net.constant([height.as_int(), width.as_int()])
    return net.emit("PACK", op.tensor(2), op.tensor(1), valuesCount=2, axis=0)


def _resize(net: Net, op: Node) -> Tensor:
    nchw = op.flag(3)
    image, size = net.to_nhwc(op.tensor(0), nchw), _size(net, op, nchw)
    result = net.emit(op.name, image, size, alignCorners=op.flag(4), halfPixelCenters=op.flag(5))
    return net.from_nhwc(result, nchw)


def _depth_blocks(net: Net, op: Node) -> Tensor:
    nchw = op.flag(2)
    result = net.emit(op.name, net.to_nhwc(op.tensor(0), nchw), blockSize=op.input(1).as_int())
    return net.from_nhwc(result, nchw)


def _batch_to_space(net: Net, op: Node) -> Tensor:
    nchw = op.flag(2)
    crops = net.constant([[0, 0], [0, 0]])
    result = net.emit(op.name, net.to_nhwc(op.tensor(0), nchw), op.tensor(1), crops)
    return net.from_nhwc(result, nchw)


def _space_to_batch(net: Net, op: Node) -> Tensor:
    nchw = op.flag(3)
    result = net.emit(op.name, net.to_nhwc(op.tensor(0), nchw), *op.tensors(1, 3))
    return net.from_nhwc(result, nchw)


TABLE: Table = {
    "BATCH_TO_SPACE_ND": _batch_to_space,
    "DEPTH_TO_SPACE": _depth_blocks,
    "RESIZE_BILINEAR": _resize,
    "RESIZE_NEAREST_NEIGHBOR": _resize,
    "SPACE_TO_BATCH_ND": _space_to_batch,
    "SPACE_TO_DEPTH": _depth_blocks,
}
