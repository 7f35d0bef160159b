"""Operators that only rearrange elements."""

from collections.abc import Sequence

import numpy as np

from nnconform.engines.litert.net import INT32

from ..builder import Builder, Table, direct
from ..errors import InvalidError, NoMappingError
from ..graph import Value, constant, is_quantized, scalar
from ..node import Node, wrap_axis
from ..shapes import Index, new_shape, squeezed_axes, strided_index


def _reshape(b: Builder, node: Node) -> Value:
    return b.emit("RESHAPE", node.input(0), new_shape(node) or [1], gives=node.element)


def _squeeze(b: Builder, node: Node) -> Value:
    data, axes = node.input(0), squeezed_axes(node)
    if axes and data.element != INT32:
        return b.emit("SQUEEZE", data, axes, gives=node.element)
    kept = [extent for axis, extent in enumerate(data.shape) if axis not in axes]
    return b.emit("RESHAPE", data, kept or [1], gives=node.element)


def _expand_dims(b: Builder, node: Node) -> Value:
    data = node.input(0)
    axis = wrap_axis(node.integer(1), data.rank + 1)
    if data.rank == 0:
        return b.emit("RESHAPE", data, [1], gives=node.element)
    return b.emit("EXPAND_DIMS", data, axis, gives=node.element)


def _concatenation(b: Builder, node: Node) -> Value:
    parts = node.like_inputs()
    if node.options.fusedActivationFunction:
        raise NoMappingError("it has an activation")
    axis = wrap_axis(node.options.axis, parts[0].rank)
    return b.emit_many("CONCATENATION", [*parts, axis], [node.element])[0]


def _pack(b: Builder, node: Node) -> Value:
    parts = node.like_inputs()
    axis = wrap_axis(node.options.axis, parts[0].rank + 1)
    packed = b.emit_many("PACK", [axis, *parts], [node.element])[0]
    return b.reshaped(packed, (len(parts),)) if all(p.rank == 0 for p in parts) else packed


def _pieces(b: Builder, node: Node, axis: int, sizes: Sequence[int]) -> list[Value]:
    data, start, pieces = node.input(0), 0, []
    if len(sizes) != len(node.outputs) or sum(sizes) != data.shape[axis] or min(sizes) < 0:
        raise InvalidError(f"its outputs do not cover the {data.shape[axis]} entries of its axis")
    for output, size in zip(node.outputs, sizes, strict=True):
        begin, extents = [0] * data.rank, list(data.shape)
        begin[axis], extents[axis] = start, size
        pieces.append(b.emit("SLICE", data, begin, extents, gives=output.element))
        start += size
    return pieces


def _unpack(b: Builder, node: Node) -> list[Value]:
    shape = node.input(0).shape
    axis = wrap_axis(node.options.axis, len(shape))
    pieces = _pieces(b, node, axis, [1] * len(node.outputs))
    return [b.reshaped(piece, shape[:axis] + shape[axis + 1 :]) for piece in pieces]


def _split_v(b: Builder, node: Node) -> list[Value]:
    shape, sizes = node.input(0).shape, node.integers(1)
    axis = wrap_axis(node.integer(2), len(shape))
    if -1 in sizes:
        sizes[sizes.index(-1)] = shape[axis] - sum(sizes) - 1
    return _pieces(b, node, axis, sizes)


def _split(b: Builder, node: Node) -> list[Value]:
    data = node.input(1)
    arguments = data, wrap_axis(node.integer(0), data.rank), node.options.numSplits
    return b.emit_many("SPLIT", arguments, [output.element for output in node.outputs])


def _with_list(b: Builder, node: Node) -> Value:
    """For an operator whose further inputs have an integer for each axis."""
    data, count = node.input(0), 2 if node.op == "SLICE" else 1
    lists = [node.integers(1 + position, data.rank) for position in range(count)]
    if node.op == "TRANSPOSE":
        lists = [[wrap_axis(axis, data.rank) for axis in lists[0]]]
    if node.op == "TILE" and 0 in lists[0]:
        raise NoMappingError("its result is empty")
    return b.emit(node.op, data, *lists, gives=node.element)


def _for_each_axis(index: Sequence[Index], rank: int) -> list[int | slice]:
    """Without new axes, and with the ellipsis spelled out."""
    entries = [entry for entry in index if isinstance(entry, int | slice)]
    at = [*(entry for entry in index if entry is not None), ...].index(...)
    return [*entries[:at], *[slice(None)] * (rank - len(entries)), *entries[at:]]


def _strided_slice(b: Builder, node: Node) -> Value:
    data, index = node.input(0), strided_index(node)
    try:
        shape = np.broadcast_to(False, data.shape)[index].shape
    except (IndexError, ValueError) as error:
        raise InvalidError(f"it cannot slice the shape {list(data.shape)}: {error}") from error
    if 0 in shape:
        raise NoMappingError("its result is empty")
    entries = _for_each_axis(index, data.rank)
    walks = [
        range(extent)[entry] if isinstance(entry, slice) else range(extent)[entry:][:1]
        for entry, extent in zip(entries, data.shape, strict=True)
    ]
    begin, steps = [walk.start for walk in walks], [walk.step for walk in walks]
    if set(steps) == {1} and (data.element == INT32 or data.rank > 4):
        result = b.emit("SLICE", data, begin, list(map(len, walks)), gives=node.element)
        return b.reshaped(result, shape)
    end = [walk.stop for walk in walks]
    end_mask = sum(1 << axis for axis, stop in enumerate(end) if stop < 0)
    shrink_mask = sum(1 << axis for axis, entry in enumerate(entries) if isinstance(entry, int))
    options = begin, end, steps, 0, end_mask, shrink_mask
    return b.reshaped(b.emit("STRIDED_SLICE", data, *options, gives=node.element), shape)


def _paddings(node: Node) -> Value:
    return constant(np.reshape(node.integers(1, 2 * node.input(0).rank), (-1, 2)))


def _pad(b: Builder, node: Node) -> Value:
    data, filler = node.input(0), node.optional(2)
    if not filler:
        return b.emit("PAD", data, _paddings(node), gives=node.element)
    if filler.data is None or filler.size != 1 or not filler.is_in_scope:
        raise NoMappingError("the value that it pads with is not one constant")
    if filler.element.dtype != data.element.dtype:
        raise InvalidError("the value that it pads with must have its input's type")
    number = filler.data.item()
    value = scalar(number) if is_quantized(data.element) else b.real(number, data)
    return b.emit("PAD_V2", data, _paddings(node), value, gives=node.element)


def _mirror_pad(b: Builder, node: Node) -> Value:
    # LiteRT numbers the modes as NNAPI does.
    return b.emit(node.op, node.input(0), _paddings(node), node.options.mode, gives=node.element)


def _reverse(b: Builder, node: Node) -> Value:
    data = node.input(0)
    if not node.integers(1):
        raise NoMappingError("it names no axis")
    for axis in node.integers(1):
        data = b.emit("REVERSE", data, [wrap_axis(axis, data.rank)], gives=node.element)
    return data


def _gather(b: Builder, node: Node) -> Value:
    data, indices = node.all_inputs(2)
    if node.options.batchDims:
        raise NoMappingError("it has batch axes")
    axis = wrap_axis(node.options.axis, data.rank)
    result = b.emit("GATHER", data, axis, indices, gives=node.element)
    return b.reshaped(result, data.shape[:axis] + indices.shape + data.shape[axis + 1 :])


def _broadcast_to(b: Builder, node: Node) -> Value:
    result = b.broadcast(node.input(0), tuple(node.integers(1)))
    return result if b.operations else b.emit("CAST", result)


TABLE: Table = {
    "BROADCAST_TO": _broadcast_to,
    "CONCATENATION": _concatenation,
    "EMBEDDING_LOOKUP": direct(2),
    "EXPAND_DIMS": _expand_dims,
    "GATHER": _gather,
    "MIRROR_PAD": _mirror_pad,
    "PACK": _pack,
    "PAD": _pad,
    "PADV2": _pad,
    "RESHAPE": _reshape,
    "REVERSE_V2": _reverse,
    "SLICE": _with_list,
    "SPLIT": _split,
    "SPLIT_V": _split_v,
    "SQUEEZE": _squeeze,
    "STRIDED_SLICE": _strided_slice,
    "TILE": _with_list,
    "TRANSPOSE": _with_list,
    "UNPACK": _unpack,
}
