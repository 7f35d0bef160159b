"""Operators that fold axes, or normalize along the last."""

from ..builder import Builder, Mapping, Table
from ..errors import NoMappingError
from ..graph import Value
from ..node import Node, wrap_axis

_LAST = -1


def _reduce(op: str) -> Mapping:
    def mapping(b: Builder, node: Node) -> Value:
        data, keeps = node.input(0), bool(node.options.keepDims)
        if data.rank == 0:
            raise NoMappingError("its input is a scalar")
        axes = sorted({wrap_axis(axis, data.rank) for axis in node.integers(1)})
        return b.emit(op, data, axes, int(keeps) if op == "MEAN" else keeps, gives=node.element)

    return mapping


def _index_of(op: str) -> Mapping:
    return lambda b, node: b.emit(
        op, node.input(0), wrap_axis(node.integer(1), node.input(0).rank), gives=node.element
    )


def _top_k(b: Builder, node: Node) -> list[Value]:
    if node.integer(1) == 0:
        raise NoMappingError("its result is empty")
    elements = [output.element for output in node.outputs]
    return b.emit_many(node.op, [node.input(0), node.integer(1)], elements)


def _softmax(b: Builder, node: Node) -> Value:
    data = node.input(0)
    return b.emit(node.op, data, b.real(node.options.beta, data), gives=node.element)


def _log_softmax(b: Builder, node: Node) -> Value:
    return b.emit(node.op, node.input(0), b.real(1, node.input(0)), _LAST, gives=node.element)


def _l2_normalization(b: Builder, node: Node) -> Value:
    if node.activation():
        raise NoMappingError("it has an activation")
    return b.emit(node.op, node.input(0), gives=node.element)


def _local_response_normalization(b: Builder, node: Node) -> Value:
    data, options = node.input(0, rank=4), node.options
    reals = [b.real(number, data) for number in (options.bias, options.alpha, options.beta)]
    return b.emit(node.op, data, options.radius, *reals, gives=node.element)


TABLE: Table = {
    **{op: _reduce(op) for op in ("MEAN", "REDUCE_ALL", "REDUCE_ANY")},
    **{op: _reduce(op) for op in ("REDUCE_MAX", "REDUCE_MIN", "REDUCE_PROD")},
    "ARG_MAX": _index_of("ARGMAX"),
    "ARG_MIN": _index_of("ARGMIN"),
    "L2_NORMALIZATION": _l2_normalization,
    "LOCAL_RESPONSE_NORMALIZATION": _local_response_normalization,
    "LOG_SOFTMAX": _log_softmax,
    "SOFTMAX": _softmax,
    "SUM": _reduce("REDUCE_SUM"),
    "TOPK_V2": _top_k,
}
