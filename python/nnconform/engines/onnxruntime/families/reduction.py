"""Reductions and rankings. Those that only pick elements work on codes."""

import numpy as np

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import at_least_1d, distinct_axes, rank_of


def _reduce(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        data, axes, keep = op.operands("input", "axes", "keep_dims")
        picks = operator in ("ReduceMax", "ReduceMin")
        value = b.like(data, op.output()) if picks else b.real(data)
        keepdims = int(keep.as_int() > 0)
        result = b.node(operator, value, distinct_axes(b, axes, data), keepdims=keepdims)
        return at_least_1d(b, b.stored(result, op.output()), op.output())

    return translate


def _arg_extreme(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        result = b.node(operator, b.raw(op.input("input")), axis=op.integer("axis"), keepdims=0)
        return at_least_1d(b, result, op.output())

    return translate


def _top_k(b: Builder, op: OperationView) -> list[Value]:
    # Of equal elements TopK puts the first ahead, and NNAPI the last, so the axis is reversed.
    data = op.input("input")
    values, indices = b.multiple(
        "TopK", b.raw(data).reverse(-1), [b.integer(op.input("k"))], results=[data.dtype, np.int64]
    )
    return [b.requantize(values, data, op.output()), b.extent(data, -1) - 1 - indices]


TRANSLATIONS: dict[str, Translation] = {
    "ARGMAX": _arg_extreme("ArgMax"),
    "ARGMIN": _arg_extreme("ArgMin"),
    "MEAN": _reduce("ReduceMean"),
    "RANK": lambda b, op: rank_of(b, op.input("input")),
    "REDUCE_ALL": _reduce("ReduceMin"),
    "REDUCE_ANY": _reduce("ReduceMax"),
    "REDUCE_MAX": _reduce("ReduceMax"),
    "REDUCE_MIN": _reduce("ReduceMin"),
    "REDUCE_PROD": _reduce("ReduceProd"),
    "REDUCE_SUM": _reduce("ReduceSum"),
    "TOPK_V2": _top_k,
}
