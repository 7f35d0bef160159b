"""A tensor's declaration and contents, in types that NNAPI has."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import TensorType

from nnconform.driver import Array
from nnconform.engines.litert.net import Element

from .errors import InvalidError, UnreadableError
from .graph import OUT_OF_SCOPE, Extents
from .sparse import densify

MOST_ELEMENTS = 1 << 28  # Of a constant that the reader computes.
_MOST_AXES = 32

_DTYPES = {
    TensorType.BOOL: np.bool_,
    TensorType.FLOAT16: np.float16,
    TensorType.FLOAT32: np.float32,
    TensorType.INT4: np.int8,
    TensorType.INT8: np.int8,
    TensorType.INT16: np.int16,
    TensorType.INT32: np.int32,
    TensorType.INT64: np.int32,
    TensorType.UINT8: np.uint8,
}


@dataclass(frozen=True, eq=False)
class Tensor:
    name: str
    element: Element
    shape: Extents
    open_axes: tuple[int, ...] = ()  # Where `shape` has only a default.
    data: Array | None = None
    is_variable: bool = False
    is_narrowed: bool = False  # From int64.


def _element(table: Any, shape: Extents) -> Element:
    if table.type not in _DTYPES:
        return OUT_OF_SCOPE
    dtype, quantization = np.dtype(_DTYPES[table.type]), table.quantization
    if quantization and quantization.details:
        return OUT_OF_SCOPE  # Such as scales for blocks.
    stated = quantization and quantization.scale is not None and quantization.scale.any()
    if dtype.kind not in "iu" or (
        dtype == np.int32 and (not stated or len(quantization.scale) > 1)
    ):
        return Element(dtype)
    if not stated:
        return Element(dtype, (1.0,))  # NNAPI has small integers only with a scale.
    scales = tuple(quantization.scale.tolist())
    zero_points = [0] if quantization.zeroPoint is None else quantization.zeroPoint.tolist() or [0]
    if len(scales) == 1:
        is_offset_legal = dtype.itemsize == 1 or zero_points[0] == 0
        return Element(dtype, scales, zero_points[0]) if is_offset_legal else OUT_OF_SCOPE
    axis = quantization.quantizedDimension
    if not 0 <= axis < len(shape) or len(scales) != shape[axis]:
        raise InvalidError(f"it has {len(scales)} scales for axis {axis} of {list(shape)}")
    if dtype != np.int8 or any(zero_points):
        return OUT_OF_SCOPE
    # A channel of zeros may have the scale 0, which NNAPI forbids.
    return Element(dtype, scales, 0, axis) if all(scales) else OUT_OF_SCOPE


def _stored_values(table: Any, raw: Array, count: int) -> Array:
    """Flat. A sparse tensor may have any number."""
    is_packed, is_wide = table.type == TensorType.INT4, table.type == TensorType.INT64
    dtype = np.dtype(np.int64 if is_wide else _DTYPES[table.type])
    if table.sparsity:
        count = 2 * len(raw) if is_packed else len(raw) // dtype.itemsize
    wanted = (count + 1) // 2 if is_packed else count * dtype.itemsize
    if len(raw) < wanted:  # LiteRT allows a longer buffer.
        raise InvalidError(f"it holds {len(raw)} bytes, must hold {wanted}")
    values: Array = raw[:wanted].view(dtype)
    return np.stack([values << 4, values], 1).ravel()[:count] >> 4 if is_packed else values


def _data(table: Any, raw: Array, shape: Extents) -> Array:
    values = _stored_values(table, raw, math.prod(shape))
    if not table.sparsity:
        return values.reshape(shape)
    if math.prod(shape) > MOST_ELEMENTS:
        raise UnreadableError(
            f"a sparse tensor has more than the limit of {MOST_ELEMENTS} elements"
        )
    return densify(values, shape, table.sparsity)


def read_tensor(table: Any, name: str, raw: Array | None) -> Tensor:
    """`raw` has the bytes of a constant."""
    shape = () if table.shape is None else tuple(table.shape.tolist())
    if len(shape) > _MOST_AXES:
        raise UnreadableError(f"tensor '{name}' has more than the limit of {_MOST_AXES} axes")
    if min(shape, default=0) < 0:
        raise InvalidError(f"its shape {list(shape)} has a negative extent")
    if math.prod(filter(None, shape)) >= 1 << 60:
        raise InvalidError(f"its shape {list(shape)} is too large for any memory")
    signature = [] if table.shapeSignature is None else table.shapeSignature.tolist()
    open_axes = tuple(axis for axis, extent in enumerate(signature) if extent < 0)
    element, data = _element(table, shape), None
    if raw is not None and element == OUT_OF_SCOPE:
        data = raw
    elif raw is not None:
        data = _data(table, raw, shape)
    is_narrowed = table.type == TensorType.INT64
    if is_narrowed and data is not None:
        wide, data = data, data.astype(np.int32)
        element = element if (wide == data).all() else OUT_OF_SCOPE
    return Tensor(name, element, shape, open_axes, data, table.isVariable, is_narrowed)
