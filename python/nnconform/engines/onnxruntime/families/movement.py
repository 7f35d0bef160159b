"""Operations that rearrange, cut, join or pad tensors of any rank."""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import FIRST, LAST, Value
from .shared import at_least_1d, distinct_axes

_REFLECT = 0


def _data(b: Builder, op: OperationView) -> Value:
    return b.like(op.input("input"), op.output())


def _concatenation(b: Builder, op: OperationView) -> Value:
    tensors = [b.like(each, op.output()) for each in op.operands("tensors")]
    return b.node("Concat", *tensors, axis=op.integer("axis"))


def _pack(b: Builder, op: OperationView) -> Value:
    axis = op.integer("axis")
    return b.concat(
        [b.like(each, op.output()).unsqueeze(axis) for each in op.operands("tensors")], axis
    )


def _split(b: Builder, op: OperationView) -> list[Value]:
    data, count = op.input("input"), len(op.outputs)
    pieces = b.multiple(
        "Split",
        b.raw(data),
        results=[data.dtype] * count,
        axis=op.integer("axis"),
        num_outputs=count,
    )
    return [b.requantize(piece, data, out) for piece, out in zip(pieces, op.outputs, strict=True)]


def _squeeze(b: Builder, op: OperationView) -> Value:
    axes = [distinct_axes(b, op.input("axes"), op.input("input"))] if op.has("axes") else []
    return at_least_1d(b, b.node("Squeeze", _data(b, op), *axes), op.output())


def _transpose(b: Builder, op: OperationView) -> Value:
    return b.node(
        "Transpose",
        _data(b, op),
        perm=op.input("permutation").as_ints() if op.has("permutation") else None,
    )


def _channel_shuffle(b: Builder, op: OperationView) -> Value:
    data = op.input("input")
    groups, axis = b.integer(op.input("groups")), data.wrap(op.integer("axis"))
    extents = b.extents(data)
    grouped = [*extents[:axis], groups, extents[axis] // groups, *extents[axis + 1 :]]
    order = [*range(axis), axis + 1, axis, *range(axis + 2, len(grouped))]
    return _data(b, op).reshape(*grouped).transpose(*order).reshape(*extents)


def _slice(b: Builder, op: OperationView) -> Value:
    begin, sizes = b.indices(op.input("begin")), b.indices(op.input("sizes"))
    end = b.where(b.node("Less", sizes, 0), LAST, begin + sizes)
    return b.node("Slice", _data(b, op), begin, end)


def _strided_slice(b: Builder, op: OperationView) -> Value:
    axes = range(op.input("input").rank)
    begin, end, strides = map(b.indices, op.operands("begin", "end", "strides"))
    open_begin, open_end, shrunk = (
        [bool(mask.as_int() >> axis & 1) for axis in axes]
        for mask in op.operands("begin_mask", "end_mask", "shrink_mask")
    )
    forward = b.node("Greater", strides, 0)
    if any(open_begin):
        begin = b.where(b.constant(open_begin), b.where(forward, 0, b.vector([-1])), begin)
    if any(open_end):
        end = b.where(b.constant(open_end), b.where(forward, LAST, b.vector([FIRST])), end)
    result = b.node("Slice", _data(b, op), begin, end, axes, strides)
    if not any(shrunk):
        return result
    return at_least_1d(b, result.squeeze(*(axis for axis in axes if shrunk[axis])), op.output())


def _padded(b: Builder, op: OperationView, value: Value | None, mode: str = "constant") -> Value:
    paddings = b.integers(op.input("paddings"))
    return b.node("Pad", _data(b, op), [*paddings[::2], *paddings[1::2]], value, mode=mode)


def _pad(b: Builder, op: OperationView) -> Value:
    output = op.output()
    return _padded(b, op, b.constant(output.zero_point, output.dtype))


def _mirror_pad(b: Builder, op: OperationView) -> Value:
    if op.integer("mode") == _REFLECT:
        return _padded(b, op, None, "reflect")
    # Pad has no mode that repeats the edge cell.
    result, paddings = _data(b, op), b.integers(op.input("paddings"))
    for axis, extent in enumerate(b.extents(op.input("input"))):
        before, after = paddings[2 * axis : 2 * axis + 2]
        if (before, after) != (0, 0):
            mirror = result.reverse(axis)
            parts = [mirror.slice(axis, extent - before), result, mirror.slice(axis, 0, after)]
            result = b.concat(parts, axis)
    return result


TRANSLATIONS: dict[str, Translation] = {
    "CHANNEL_SHUFFLE": _channel_shuffle,
    "CONCATENATION": _concatenation,
    "EXPAND_DIMS": lambda b, op: _data(b, op).unsqueeze(b.integer(op.input("axis"))),
    "GATHER": lambda b, op: _data(b, op).gather(b.raw(op.input("indices")), op.integer("axis")),
    "MIRROR_PAD": _mirror_pad,
    "PACK": _pack,
    "PAD": _pad,
    "PAD_V2": lambda b, op: _padded(b, op, b.raw(op.input("pad_value")).cast(op.output().dtype)),
    "RESHAPE": lambda b, op: b.node(
        "Reshape", _data(b, op), b.indices(op.input("shape")), allowzero=1
    ),
    "REVERSE": lambda b, op: _data(b, op).reverse(b.integer(op.input("axis"))),
    "SLICE": _slice,
    "SPLIT": _split,
    "SQUEEZE": _squeeze,
    "STRIDED_SLICE": _strided_slice,
    "TILE": lambda b, op: b.node("Tile", _data(b, op), b.indices(op.input("multiples"))),
    "TRANSPOSE": _transpose,
}
