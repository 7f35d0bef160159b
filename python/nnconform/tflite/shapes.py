"""What the operators that change shapes mean, for both folding and mapping."""

from types import EllipsisType
from typing import TypeAlias

from .errors import InvalidError
from .node import Node, wrap_axis

Index: TypeAlias = int | slice | EllipsisType | None


def new_shape(node: Node) -> list[int]:
    """Of RESHAPE. It may hold a -1."""
    given, output = node.optional(1), node.outputs[0]
    if given and given.rank == 1 and given.element.dtype.kind == "i":
        is_declared = given.data is None and output.shape and not output.open_axes
        return list(output.shape) if is_declared else node.integers(1)
    option = [] if node.options.newShape is None else node.options.newShape.tolist()
    return [] if option == [0] else option  # Early converters wrote [0] for a scalar.


def squeezed_axes(node: Node) -> list[int]:
    shape, named = node.input(0).shape, node.options.squeezeDims
    if named is None or len(named) == 0:
        return [axis for axis, extent in enumerate(shape) if extent == 1]
    return sorted({wrap_axis(axis, len(shape)) for axis in named.tolist()})


def strided_index(node: Node) -> tuple[Index, ...]:
    """Of STRIDED_SLICE, as NumPy takes it."""
    options, begin = node.options, node.integers(1)
    end, strides = node.integers(2, len(begin)), node.integers(3, len(begin))
    if 0 in strides:
        raise InvalidError("a stride is 0")

    def entry(position: int) -> Index:
        bit, first = 1 << position, begin[position]
        if options.ellipsisMask & bit:
            return ...
        if options.newAxisMask & bit:
            return None
        if options.shrinkAxisMask & bit:
            return 0 if options.beginMask & bit else first
        return slice(
            None if options.beginMask & bit else first,
            None if options.endMask & bit else end[position] + (first if options.offset else 0),
            strides[position],
        )

    return tuple(map(entry, range(len(begin))))
