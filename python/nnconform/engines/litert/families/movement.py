"""Operations that only rearrange elements."""

import numpy as np

from ..net import Net, Tensor
from ..node import Node, Table, at_least_1d, direct


def _channel_shuffle(net: Net, op: Node) -> Tensor:
    groups, axis = op.integer("groups"), op.integer("axis")
    order = np.arange(op.input("input").extent(axis)).reshape(groups, -1).T.ravel()
    return net.emit("GATHER", op.tensor("input"), net.constant(order), axis=axis)


def _concatenation(net: Net, op: Node) -> Tensor:
    element, pieces = op.element(), op.tensors("tensors")
    if element.dtype == np.int8:  # LiteRT's operator requantizes only uint8.
        pieces = [net.convert(piece, element) for piece in pieces]
    return net.emit("CONCATENATION", *pieces, gives=element, axis=op.integer("axis"))


def _gather(net: Net, op: Node) -> Tensor:
    return net.emit("GATHER", op.tensor("input"), op.tensor("indices"), axis=op.integer("axis"))


def _mirror_pad(net: Net, op: Node) -> Tensor:
    # LiteRT numbers the modes as NNAPI does.
    return net.emit("MIRROR_PAD", *op.tensors("input", "paddings"), mode=op.integer("mode"))


def _pack(net: Net, op: Node) -> Tensor:
    tensors = op.tensors("tensors")
    return net.emit("PACK", *tensors, valuesCount=len(tensors), axis=op.integer("axis"))


def _pad_v2(net: Net, op: Node) -> Tensor:
    element = op.element()
    if op.input("pad_value").is_constant:
        value = net.constant(op.input("pad_value").array().astype(element.dtype), element)
    else:
        value = net.cast(op.tensor("pad_value"), element)
    return net.emit("PADV2", *op.tensors("input", "paddings"), value)


def _split(net: Net, op: Node) -> list[Tensor]:
    inputs = [op.tensor("axis"), op.tensor("input")]
    return net.emit_many("SPLIT", inputs, op.elements(), numSplits=len(op.outputs))


def _squeeze(net: Net, op: Node) -> Tensor:
    axes = sorted(set(op.input("axes").as_ints())) if op.has("axes") else []
    return at_least_1d(net, op, net.emit("SQUEEZE", op.tensor("input"), squeezeDims=axes))


def _strided_slice(net: Net, op: Node) -> Tensor:
    begin_mask, end_mask, shrink_mask = map(op.integer, ("begin_mask", "end_mask", "shrink_mask"))
    result = net.emit(
        "STRIDED_SLICE",
        *op.tensors("input", "begin", "end", "strides"),
        beginMask=begin_mask,
        endMask=end_mask,
        shrinkAxisMask=shrink_mask,
    )
    return at_least_1d(net, op, result) if shrink_mask else result


def _transpose(net: Net, op: Node) -> Tensor:
    order = (
        op.tensor("permutation")
        if op.has("permutation")
        else net.constant(range(op.input("input").rank)[::-1])
    )
    return net.emit("TRANSPOSE", op.tensor("input"), order)


TABLE: Table = {
    "CHANNEL_SHUFFLE": _channel_shuffle,
    "CONCATENATION": _concatenation,
    "EXPAND_DIMS": direct("EXPAND_DIMS"),
    "GATHER": _gather,
    "MIRROR_PAD": _mirror_pad,
    "PACK": _pack,
    "PAD": direct("PAD"),
    "PAD_V2": _pad_v2,
    "RESHAPE": direct("RESHAPE"),
    "REVERSE": direct("REVERSE_V2"),
    "SLICE": direct("SLICE"),
    "SPLIT": _split,
    "SQUEEZE": _squeeze,
    "STRIDED_SLICE": _strided_slice,
    "TILE": direct("TILE"),
    "TRANSPOSE": _transpose,
}
