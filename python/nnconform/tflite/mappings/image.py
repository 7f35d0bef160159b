"""Pooling, resizing, and moving the blocks of an image."""

from ..builder import Builder, Table
from ..errors import NoMappingError
from ..graph import Value, constant
from ..node import Node
from .convolution import padding_of

_NHWC = False


def _pool(b: Builder, node: Node) -> Value:
    options = node.options
    window = [options.strideW, options.strideH, options.filterWidth, options.filterHeight]
    arguments = [padding_of(node), *window, node.activation()]
    return b.emit(node.op, node.input(0, rank=4), *arguments, gives=node.element)


def _resize(b: Builder, node: Node) -> Value:
    height, width = node.integers(1, 2)
    flags = [_NHWC, bool(node.options.alignCorners), bool(node.options.halfPixelCenters)]
    if not any(flags):  # The shorter forms need a lower feature level.
        flags = [] if node.op == "RESIZE_BILINEAR" else [_NHWC]
    return b.emit(node.op, node.input(0, rank=4), width, height, *flags, gives=node.element)


def _depth_blocks(b: Builder, node: Node) -> Value:
    return b.emit(node.op, node.input(0, rank=4), node.options.blockSize, gives=node.element)


def _batch_blocks(b: Builder, node: Node) -> tuple[Value, list[int], list[int]]:
    """The image, the block and the margins. A signal is an image of one column."""
    source = node.input(0)
    if source.rank != 3:
        return node.input(0, rank=4), node.integers(1, 2), node.integers(2, 4)
    image = b.reshaped(source, (*source.shape[:2], 1, source.shape[2]))
    return image, [*node.integers(1, 1), 1], [*node.integers(2, 2), 0, 0]


def _in_own_rank(b: Builder, node: Node, image: Value) -> Value:
    if image.element != node.element:
        raise NoMappingError("its tensors differ in type or quantization")
    is_signal = node.input(0).rank == 3
    return b.reshaped(image, (*image.shape[:2], image.shape[3])) if is_signal else image


def _space_to_batch(b: Builder, node: Node) -> Value:
    image, block, pads = _batch_blocks(b, node)
    return _in_own_rank(b, node, b.emit(node.op, image, block, constant([pads[:2], pads[2:]])))


def _batch_to_space(b: Builder, node: Node) -> Value:
    image, block, crops = _batch_blocks(b, node)
    whole = b.emit(node.op, image, block)
    if any(crops):
        top, bottom, left, right = crops
        batches, height, width, depth = whole.shape
        sizes = [batches, max(height - top - bottom, 0), max(width - left - right, 0), depth]
        whole = b.emit("SLICE", whole, [0, top, left, 0], sizes)
    return _in_own_rank(b, node, whole)


TABLE: Table = {
    "AVERAGE_POOL_2D": _pool,
    "BATCH_TO_SPACE_ND": _batch_to_space,
    "DEPTH_TO_SPACE": _depth_blocks,
    "L2_POOL_2D": _pool,
    "MAX_POOL_2D": _pool,
    "RESIZE_BILINEAR": _resize,
    "RESIZE_NEAREST_NEIGHBOR": _resize,
    "SPACE_TO_BATCH_ND": _space_to_batch,
    "SPACE_TO_DEPTH": _depth_blocks,
}
