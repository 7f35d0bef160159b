"""Resizing, and moving the blocks of an image."""

import numpy as np

from nnconform.engines.common import image_axes

from ..net import Net, Tensor
from ..node import Node, Table


def _size(net: Net, op: Node, nchw: bool) -> Tensor:
    """The output's height and width."""
    if op.form == "factors":
        axes = image_axes(nchw)
        extents = [op.input("input").extent(axes.height), op.input("input").extent(axes.width)]
        factors = [op.real("height_factor"), op.real("width_factor")]
        return net.constant(np.floor(np.array(extents, np.float32) * np.array(factors, np.float32)))
    width, height = op.operands("out_width", "out_height")
    if width.is_constant and height.is_constant:
        return net.constant([height.as_int(), width.as_int()])
    return net.emit("PACK", op.tensor("out_height"), op.tensor("out_width"), valuesCount=2, axis=0)


def _resize(net: Net, op: Node) -> Tensor:
    nchw = op.flag("nchw")
    image, size = net.to_nhwc(op.tensor("input"), nchw), _size(net, op, nchw)
    result = net.emit(
        op.name,
        image,
        size,
        alignCorners=op.flag("align_corners"),
        halfPixelCenters=op.flag("half_pixel_centers"),
    )
    return net.from_nhwc(result, nchw)


def _depth_blocks(net: Net, op: Node) -> Tensor:
    nchw = op.flag("nchw")
    result = net.emit(op.name, net.to_nhwc(op.tensor("input"), nchw), blockSize=op.integer("block"))
    return net.from_nhwc(result, nchw)


def _batch_to_space(net: Net, op: Node) -> Tensor:
    nchw = op.flag("nchw")
    crops = net.constant([[0, 0], [0, 0]])
    result = net.emit(op.name, net.to_nhwc(op.tensor("input"), nchw), op.tensor("block"), crops)
    return net.from_nhwc(result, nchw)


def _space_to_batch(net: Net, op: Node) -> Tensor:
    nchw = op.flag("nchw")
    result = net.emit(
        op.name, net.to_nhwc(op.tensor("input"), nchw), *op.tensors("block", "paddings")
    )
    return net.from_nhwc(result, nchw)


TABLE: Table = {
    "BATCH_TO_SPACE_ND": _batch_to_space,
    "DEPTH_TO_SPACE": _depth_blocks,
    "RESIZE_BILINEAR": _resize,
    "RESIZE_NEAREST_NEIGHBOR": _resize,
    "SPACE_TO_BATCH_ND": _space_to_batch,
    "SPACE_TO_DEPTH": _depth_blocks,
}
