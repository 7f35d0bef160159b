"""Operators on each element, or on each pair of elements."""

import numpy as np

from nnconform.engines.common import Activation
from nnconform.engines.litert.net import BOOL, INT32, Element

from ..builder import Builder, Table, common_shape, direct, filled
from ..errors import NoMappingError
from ..graph import Value, constant, is_quantized
from ..node import Node

_UNFUSED = int(Activation.NONE)


def _refuse_quantized(node: Node) -> None:
    if is_quantized(node.element):
        raise NoMappingError("it takes several of NNAPI's operations, which would each round")


def _require_one_scale(node: Node, values: list[Value]) -> None:
    if any(value.element != node.element for value in values):
        raise NoMappingError("its tensors differ in type or quantization")


def _fused(b: Builder, node: Node) -> Value:
    return b.emit(node.op, *node.like_inputs(2), node.activation(), gives=node.element)


def _div(b: Builder, node: Node) -> Value:
    if node.element == INT32:
        raise NoMappingError("LiteRT rounds a quotient toward zero, and NNAPI rounds it down")
    return _fused(b, node)


def _floor_div(b: Builder, node: Node) -> Value:
    quotient = b.emit("DIV", *node.like_inputs(2), _UNFUSED)
    return quotient if node.element == INT32 else b.emit("FLOOR", quotient)


def _add_n(b: Builder, node: Node) -> Value:
    total = node.like_inputs()[0]
    _refuse_quantized(node)
    for term in [node.input(1), *node.all_inputs()[2:]]:
        total = b.emit("ADD", total, term, _UNFUSED)
    return total


def _square(b: Builder, node: Node) -> Value:
    return b.emit("MUL", node.input(0), node.input(0), _UNFUSED, gives=node.element)


def _squared_difference(b: Builder, node: Node) -> Value:
    _refuse_quantized(node)
    difference = b.emit("SUB", *node.like_inputs(2), _UNFUSED)
    return b.emit("MUL", difference, difference, _UNFUSED)


def _leaky_relu(b: Builder, node: Node) -> Value:
    data, alpha = node.input(0), node.options.alpha
    if not is_quantized(data.element):
        slope = filled((1,), alpha, data.element)
    else:  # One step of the slope's own size holds it exactly.
        element = Element(data.element.dtype, (abs(alpha) or 1.0,), zero_point=1)
        slope = constant([1 + (alpha > 0) - (alpha < 0)], element)
    return b.emit("PRELU", data, slope, gives=node.element)


def _relu_0_to_1(b: Builder, node: Node) -> Value:
    return b.emit("RELU1", b.emit("RELU", node.input(0)), gives=node.element)


def _ceil(b: Builder, node: Node) -> Value:
    return b.emit("NEG", b.emit("FLOOR", b.emit("NEG", node.input(0))))


def _elu(b: Builder, node: Node) -> Value:
    return b.emit("ELU", node.input(0), b.real(1, node.input(0)), gives=node.element)


def _extremum(b: Builder, node: Node) -> Value:
    _require_one_scale(node, node.like_inputs(2))  # LiteRT compares stored numbers.
    return b.emit(node.op, *node.all_inputs())


def _comparison(b: Builder, node: Node) -> Value:
    return b.emit(node.op, *node.like_inputs(2), gives=node.element)


def _select(b: Builder, node: Node) -> Value:
    condition, *sides = node.all_inputs(3)
    _require_one_scale(node, sides)
    if node.op == "SELECT" and condition.rank == 1 and sides[0].rank > 1:
        if condition.data is None:
            raise NoMappingError("its condition picks whole rows")
        condition = b.reshaped(condition, condition.shape + (1,) * (sides[0].rank - 1))
    shape = common_shape(condition.shape, *(side.shape for side in sides))
    operands = [b.broadcast(value, shape) for value in (condition, *sides)]
    return b.emit("SELECT", *operands, gives=node.element)


def _cast(b: Builder, node: Node) -> Value:
    source, target = node.input(0), node.element
    if source.element.dtype == target.dtype:
        return b.emit("CAST", source, gives=target)
    if source.element == BOOL:
        sides = (filled(source.shape, number, target) for number in (1, 0))
        return b.emit("SELECT", source, *sides, gives=target)
    if target == BOOL:
        return b.emit("NOT_EQUAL", source, filled((1,), 0, source.element), gives=BOOL)
    if target.dtype == np.uint8:
        raise NoMappingError("LiteRT wraps a value that is out of range, and NNAPI clamps it")
    return b.emit("CAST", source, gives=target)


def _quantize(b: Builder, node: Node) -> Value:
    source = node.input(0)
    reals = b.as_float(source) if is_quantized(source.element) else source
    return b.emit("QUANTIZE", reals, gives=node.element)


def _dequantize(b: Builder, node: Node) -> Value:
    op = "CAST" if node.input(0).element.is_float else "DEQUANTIZE"
    return b.emit(op, node.input(0), gives=node.element)


ARITHMETIC: Table = {
    **dict.fromkeys(("ABS", "EXP", "FLOOR", "LOG", "NEG", "RSQRT", "SIN", "SQRT"), direct(1)),
    **dict.fromkeys(("HARD_SWISH", "LOGISTIC", "RELU", "RELU6", "TANH"), direct(1)),
    **dict.fromkeys(("ADD", "MUL", "SUB"), _fused),
    "ADD_N": _add_n,
    "CEIL": _ceil,
    "DIV": _div,
    "ELU": _elu,
    "LEAKY_RELU": _leaky_relu,
    "POW": direct(2),
    "PRELU": direct(2),
    "RELU_0_TO_1": _relu_0_to_1,
    "RELU_N1_TO_1": direct(1, "RELU1"),
    "SQUARE": _square,
    "SQUARED_DIFFERENCE": _squared_difference,
}

TABLE: Table = {
    **ARITHMETIC,
    **dict.fromkeys(("EQUAL", "GREATER", "GREATER_EQUAL"), _comparison),
    **dict.fromkeys(("LESS", "LESS_EQUAL", "NOT_EQUAL"), _comparison),
    "CAST": _cast,
    "DEQUANTIZE": _dequantize,
    "FLOOR_DIV": _floor_div,
    "LOGICAL_AND": direct(2),
    "LOGICAL_NOT": direct(1),
    "LOGICAL_OR": direct(2),
    "MAXIMUM": _extremum,
    "MINIMUM": _extremum,
    "QUANTIZE": _quantize,
    "SELECT": _select,
    "SELECT_V2": _select,
}
