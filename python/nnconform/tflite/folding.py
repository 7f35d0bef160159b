"""Works out the nodes that give weights and shapes, which NNAPI wants as constants."""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from nnconform.driver import Array

from .errors import InvalidError, NoMappingError
from .graph import OUT_OF_SCOPE, Value, is_quantized
from .node import Node
from .shapes import new_shape, squeezed_axes, strided_index
from .tensors import MOST_ELEMENTS

_Fold: TypeAlias = Callable[..., Any]  # Takes the node, and then each input's array.

_MOST_COMPUTED = 1 << 20  # Elements. Arithmetic on more is left to the driver.


def dequantized(value: Value) -> Array:
    assert value.data is not None
    element = value.element
    if not element.scales:
        return value.data.astype(np.float32)
    scales = np.array(element.scales, np.float32)
    if len(scales) > 1:
        scales = scales.reshape(-1, *[1] * (value.rank - 1 - element.channel_axis))
    steps = value.data.astype(np.float32) - np.float32(element.zero_point)
    reals: Array = (steps * scales).reshape(value.shape)
    return reals


def _require_small(count: float, limit: int = _MOST_COMPUTED) -> None:
    if not count <= limit:
        raise NoMappingError("its result is too large to be a constant")


def _filled(shape: Any, value: Any) -> Array:
    _require_small(math.prod(map(int, shape)), MOST_ELEMENTS)
    return np.broadcast_to(value, shape)


def _range(node: Node, start: Array, limit: Array, step: Array) -> Array:
    count = (limit.item() - start.item()) / step.item()
    _require_small(count)
    values: Array = start + step * np.arange(math.ceil(count), dtype=start.dtype)
    return values


def _slice(node: Node, data: Array, begin: Array, sizes: Array) -> Array:
    ends = np.where(sizes == -1, data.shape, begin + sizes)
    if ((begin < 0) | (ends < begin) | (ends > data.shape)).any():
        raise ValueError("the slice lies outside the input")
    return data[tuple(map(slice, begin, ends))]


def _gather(node: Node, data: Array, indices: Array) -> Array:
    if node.options.batchDims:
        raise NoMappingError("it has batch axes")
    _require_small(data.size // max(data.shape[node.options.axis], 1) * indices.size)
    return np.take(data, indices, node.options.axis)


def _unfused(fold: _Fold) -> _Fold:
    def checked(node: Node, *arrays: Array) -> Any:
        if getattr(node.options, "fusedActivationFunction", 0):
            raise NoMappingError("it has an activation")
        return fold(node, *arrays)

    return checked


def _binary(function: Callable[[Array, Array], Any]) -> _Fold:
    def fold(node: Node, a: Array, b: Array) -> Any:
        _require_small(np.broadcast(a, b).size)
        return function(a, b)

    return _unfused(fold)


def _reduction(function: Callable[..., Any]) -> _Fold:
    def fold(node: Node, data: Array, axes: Array) -> Any:
        if data.dtype.kind == "f":
            raise NoMappingError("the order of its terms is the driver's")
        return function(data, tuple(set(axes.ravel().tolist())), keepdims=node.options.keepDims)

    return fold


# These need only the shape of their input.
_OF_SHAPE: dict[str, Callable[[Value], Any]] = {
    "RANK": lambda value: value.rank,
    "SHAPE": lambda value: value.shape,
    "ZEROS_LIKE": lambda value: _filled(value.shape, 0),
}

_OF_WEIGHTS: dict[str, Callable[[Value], Any]] = {
    "DENSIFY": lambda value: value.data,
    "DEQUANTIZE": dequantized,
}

_OF_CONSTANTS: dict[str, _Fold] = {
    "ADD": _binary(np.add),
    "BROADCAST_ARGS": lambda node, a, b: np.broadcast_shapes(a.tolist(), b.tolist()),
    "BROADCAST_TO": lambda node, data, shape: _filled(shape, data),
    "CAST": lambda node, data: data,
    "CONCATENATION": _unfused(lambda node, *parts: np.concatenate(parts, node.options.axis)),
    "DIV": _binary(np.divide),  # Integers are then truncated, as in LiteRT.
    "EQUAL": _binary(np.equal),
    "EXPAND_DIMS": lambda node, data, axis: np.expand_dims(data, axis.item()),
    "FILL": lambda node, shape, value: _filled(shape, value),
    "FLOOR_DIV": _binary(np.floor_divide),
    "FLOOR_MOD": _binary(np.mod),
    "GATHER": _gather,
    "GREATER": _binary(np.greater),
    "LESS": _binary(np.less),
    "MAXIMUM": _binary(np.maximum),
    "MINIMUM": _binary(np.minimum),
    "MUL": _binary(np.multiply),
    "NEG": lambda node, data: -data,
    "PACK": lambda node, *parts: np.stack(parts, node.options.axis),
    "RANGE": _range,
    "REDUCE_MAX": _reduction(np.max),
    "REDUCE_PROD": _reduction(np.prod),
    "RESHAPE": lambda node, data, *_: data.reshape(new_shape(node)),
    "SLICE": _slice,
    "SQUEEZE": lambda node, data: data.squeeze(tuple(squeezed_axes(node))),
    "STRIDED_SLICE": lambda node, data, *_: data[strided_index(node)],
    "SUB": _binary(np.subtract),
    "SUM": _reduction(np.sum),
    "TRANSPOSE": lambda node, data, order: data.transpose(order),
    "UNPACK": lambda node, data: list(np.moveaxis(data, node.options.axis, 0)),
}


def _fold(node: Node) -> Any:
    if node.op in _OF_SHAPE and not is_quantized(node.element):
        return _OF_SHAPE[node.op](node.input(0))
    inputs = [value for value in node.inputs if value]
    if not inputs or any(value.data is None or value.element == OUT_OF_SCOPE for value in inputs):
        return None
    if node.op in _OF_WEIGHTS:
        return _OF_WEIGHTS[node.op](node.input(0))
    elements = [node.element, *(value.element for value in inputs)]
    if node.op not in _OF_CONSTANTS or any(map(is_quantized, elements)):
        return None
    return _OF_CONSTANTS[node.op](node, *(value.data for value in inputs))


def fold(node: Node) -> list[Value] | None:
    """The node's results, if they are constants."""
    if node.element == OUT_OF_SCOPE:
        return None
    try:
        with np.errstate(all="ignore"):
            results = _fold(node)
            if results is None:
                return None
            arrays = [
                np.asarray(result).astype(node.element.dtype, copy=False)
                for result in (results if isinstance(results, list) else [results])
            ]
    except NoMappingError:
        return None
    except (ArithmeticError, IndexError, TypeError, ValueError) as error:
        raise InvalidError(f"it cannot be computed from its constants: {error}") from error
    element = node.input(0).element if node.op == "DENSIFY" else node.element
    return [Value(element, array.shape, array) for array in arrays]
