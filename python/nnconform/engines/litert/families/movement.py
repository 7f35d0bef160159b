"""Operations that only rearrange elements."""

import numpy as np

from ..net import Net, Tensor
from ..node import Node, Table, at_least_1d, direct


def _channel_shuffle(net: Net, op: Node) -> Tensor:
    groups, axis = op.input(1).as_int(), op.input(2).as_int()
    order = np.arange(op.input(0).extent(axis)).reshape(groups, -1).T.ravel()
    return net.emit("GATHER", op.tensor(0), net.constant(order), axis=axis)


def _concatenation(net: Net, op: Node) -> Tensor:
    element, pieces = op.element(), op.tensors(0, -1)
    if element.dtype == np.int8:  # LiteRT's operator requantizes only uint8.
        pieces = [net.convert(piece, element) for piece in pieces]
    return net.emit("CONCATENATION", *pieces, gives=element, axis=op.input(-1).as_int())


def _gather(net: Net, op: Node) -> Tensor:
    return net.emit("GATHER", op.tensor(0), op.tensor(2), axis=op.input(1).as_int())


def _mirror_pad(net: Net, op: Node) -> Tensor:
    # LiteRT numbers the modes as NNAPI does.
    return net.emit("MIRROR_PAD", *op.tensors(0, 2), mode=op.input(2).as_int())


def _pack(net: Net, op: Node) -> Tensor:
    tensors = op.tensors(1)
    return net.emit("PACK", *tensors, valuesCount=len(tensors), axis=op.input(0).as_int())


def _pad_v2(net: Net, op: Node) -> Tensor:
    element = op.element()
    if op.input(2).is_constant:
        value = net.constant(op.input(2).array().astype(element.dtype), element)
    else:
        value = net.cast(op.tensor(2), element)
    return net.emit("PADV2", *op.tensors(0, 2), value)


def _split(net: Net, op: Node) -> list[Tensor]:
    inputs = [op.tensor(1), op.tensor(0)]
    return net.emit_many("SPLIT", inputs, op.elements(), numSplits=len(op.outputs))


def _squeeze(net: Net, op: Node) -> Tensor:
    axes = sorted(set(op.input(1).as_ints())) if op.has(1) else []
    return at_least_1d(net, op, net.emit("SQUEEZE", op.tensor(0), squeezeDims=axes))


def _strided_slice(net: Net, op: Node) -> Tensor:
    begin_mask, end_mask, shrink_mask = (op.input(position).as_int() for position in (4, 5, 6))
    result = net.emit(
        "STRIDED_SLICE",
        *op.tensors(0, 4),
        beginMask=begin_mask,
        endMask=end_mask,
        shrinkAxisMask=shrink_mask,
    )
    return at_least_1d(net, op, result) if shrink_mask else result


def _transpose(net: Net, op: Node) -> Tensor:
    order = op.tensor(1) if op.has(1) else net.constant(range(op.input(0).rank)[::-1])
    return net.emit("TRANSPOSE", op.tensor(0), order)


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
