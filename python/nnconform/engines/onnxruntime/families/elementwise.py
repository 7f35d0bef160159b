"""Arithmetic, comparisons, activations and conversions."""

import numpy as np

from nnconform.engines.common import Activation, OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import activate


def _plain(operator: str) -> Translation:
    return lambda b, op: b.node(operator, *map(b.real, op.inputs))


def _rectifier(activation: Activation) -> Translation:
    return lambda b, op: activate(b.real(op.input("input")), activation)


def _arithmetic(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        result = b.node(operator, b.real(op.input("a")), b.real(op.input("b")))
        return activate(result, op.input("activation").as_activation())

    return translate


def _div(b: Builder, op: OperationView) -> Value:
    top, bottom = b.real(op.input("a")), b.real(op.input("b"))
    quotient = top / bottom
    if quotient.dtype == np.int32:
        # ONNX rounds toward zero, and NNAPI down.
        signs = b.node("Sign", top - quotient * bottom) * b.node("Sign", bottom)
        quotient += signs.clip(None, 0)
    return activate(quotient, op.input("activation").as_activation())


def _ordering(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        # ONNX does not order booleans.
        values = [b.real(operand) for operand in op.inputs]
        return b.node(operator, *(v.cast(np.int32) if v.dtype == np.bool_ else v for v in values))

    return translate


def _elu(b: Builder, op: OperationView) -> Value:
    alpha = op.input("alpha")
    if alpha.is_constant and alpha.as_float() >= 0:
        return b.node("Elu", b.real(op.input("input")), alpha=alpha.as_float())
    # Elu's alpha is an attribute, and NNAPI's formula differs from it for a negative one.
    x = b.wide(op.input("input"))
    return b.node("Relu", x) + ((b.node("Exp", x) - 1) * b.wide(alpha)).clip(None, 0)


def _prelu(b: Builder, op: OperationView) -> Value:
    data, alpha = op.operands("input", "alpha")
    codes = b.raw(data)
    # PRelu broadcasts only its slopes.
    if data.shape is None or None in data.shape or data.shape != op.output().shape:
        codes = b.node("Expand", codes, b.node("Shape", b.raw(alpha)))
    return b.node("PRelu", b.dequantize(codes, data), b.real(alpha))


def _select(b: Builder, op: OperationView) -> Value:
    chosen, other = (b.like(operand, op.output()) for operand in op.operands("a", "b"))
    return b.where(b.raw(op.input("condition")), chosen, other)


def _cast(b: Builder, op: OperationView) -> Value:
    value, wanted = b.raw(op.input("input")), op.output().dtype
    if wanted == np.uint8 and value.dtype != wanted:
        value = value.clip(0, 255)  # Cast does not saturate.
    return value.cast(wanted)


TRANSLATIONS: dict[str, Translation] = {
    "ABS": _plain("Abs"),
    "ADD": _arithmetic("Add"),
    "CAST": _cast,
    "DEQUANTIZE": lambda b, op: b.real(op.input("input")),
    "DIV": _div,
    "ELU": _elu,
    "EQUAL": _plain("Equal"),
    "EXP": _plain("Exp"),
    "FLOOR": _plain("Floor"),
    "GREATER": _ordering("Greater"),
    "GREATER_EQUAL": _ordering("GreaterOrEqual"),
    "HARD_SWISH": _plain("HardSwish"),
    "LESS": _ordering("Less"),
    "LESS_EQUAL": _ordering("LessOrEqual"),
    "LOG": _plain("Log"),
    "LOGICAL_AND": _plain("And"),
    "LOGICAL_NOT": _plain("Not"),
    "LOGICAL_OR": _plain("Or"),
    "LOGISTIC": _plain("Sigmoid"),
    "MAXIMUM": _plain("Max"),
    "MINIMUM": _plain("Min"),
    "MUL": _arithmetic("Mul"),
    "NEG": _plain("Neg"),
    "NOT_EQUAL": lambda b, op: b.node("Not", b.node("Equal", *map(b.real, op.inputs))),
    "POW": _plain("Pow"),
    "PRELU": _prelu,
    "QUANTIZE": lambda b, op: b.stored(b.real(op.input("input")), op.output()),
    "RELU": _rectifier(Activation.RELU),
    "RELU1": _rectifier(Activation.RELU1),
    "RELU6": _rectifier(Activation.RELU6),
    "RSQRT": lambda b, op: b.node("Reciprocal", b.node("Sqrt", b.real(op.input("input")))),
    "SELECT": _select,
    "SIN": _plain("Sin"),
    "SQRT": _plain("Sqrt"),
    "SUB": _arithmetic("Sub"),
    "TANH": _plain("Tanh"),
}
