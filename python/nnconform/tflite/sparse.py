"""Expands a tensor that is stored as the schema's SparsityParameters describe."""

from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import DimensionType

from nnconform.driver import Array

from .errors import InvalidError
from .graph import Extents


def _listed(values: Any) -> list[int]:
    return [] if values is None else [int(value) for value in values]


def _vector(table: Any) -> Array:
    return np.asarray([] if table is None or table.values is None else table.values, np.int64)


def _extents_in_blocks(shape: Extents, sparsity: Any, order: list[int]) -> list[int]:
    """How many blocks each axis has, and then the extents of a block."""
    extents = list(shape)
    for position, axis in enumerate(_listed(sparsity.blockMap)):
        side = sparsity.dimMetadata[order.index(len(shape) + position)].denseSize
        if not 0 <= axis < len(shape) or side < 1 or extents[axis] % side:
            raise InvalidError("its sparse blocks do not divide its shape")
        extents[axis] //= side
        extents.append(side)
    return extents


def _descend(places: Array, level: Any, extent: int) -> Array:
    """From the flat places of the stored rows, those of their stored entries along one axis."""
    if level.format == DimensionType.DENSE:
        return np.ravel(places[:, None] * extent + np.arange(extent))
    segments, indices = _vector(level.arraySegments), _vector(level.arrayIndices)
    counts = np.diff(segments)
    if len(counts) != len(places) or (counts < 0).any() or counts.sum() != len(indices):
        raise InvalidError("its sparse segments do not match its rows and indices")
    if ((indices < 0) | (indices >= extent)).any():
        raise InvalidError("a sparse index is outside its shape")
    entries: Array = np.repeat(places, counts) * extent + indices
    return entries


def densify(stored: Array, shape: Extents, sparsity: Any) -> Array:
    order, blocked = _listed(sparsity.traversalOrder), _listed(sparsity.blockMap)
    levels = sparsity.dimMetadata or []
    if sorted(order) != list(range(len(shape) + len(blocked))) or len(levels) != len(order):
        raise InvalidError("its sparse traversal order does not name each axis once")
    extents = _extents_in_blocks(shape, sparsity, order)
    places = np.zeros(1, np.int64)
    for axis, level in zip(order, levels, strict=True):
        places = _descend(places, level, extents[axis])
    if len(places) != len(stored):
        raise InvalidError(f"it holds {len(stored)} values, but has {len(places)} sparse indices")
    traversed = np.zeros([extents[axis] for axis in order], stored.dtype)
    traversed.flat[places] = stored
    # Each axis of a block goes right after the axis that it divides.
    owners = [*range(len(shape)), *blocked]
    axes = [order.index(axis) for axis in sorted(range(len(order)), key=owners.__getitem__)]
    return np.asarray(traversed.transpose(axes).reshape(shape))
