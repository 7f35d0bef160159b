"""Operations on each element, or on each pair of elements."""

from nnconform.engines.common import ACTIVATION_RANGES, Activation

from ..net import BOOL, FLOAT32, INT32, Net, Tensor
from ..node import Node, Table, Translation, direct


def _arithmetic(operator: str) -> Translation:
    # LiteRT numbers its activations as NNAPI does.
    return lambda net, op: net.emit(
        operator,
        *op.tensors("a", "b"),
        gives=op.element(),
        fusedActivationFunction=op.input("activation").as_activation(),
    )


def _div(net: Net, op: Node) -> Tensor:
    activation = op.input("activation").as_activation()
    if op.element() != INT32:
        return net.emit("DIV", *op.tensors("a", "b"), fusedActivationFunction=activation)
    quotient = net.emit("FLOOR_DIV", *op.tensors("a", "b"))
    if activation == Activation.NONE:
        return quotient
    # Neither FLOOR_DIV nor the RELU operators clamp integers.
    low, high = ACTIVATION_RANGES[activation]
    quotient = net.emit("MAXIMUM", quotient, net.constant(low))
    if activation == Activation.RELU:
        return quotient
    return net.emit("MINIMUM", quotient, net.constant(high))


def _extremum(operator: str) -> Translation:
    # LiteRT's operator is defined on operands of one quantization.
    return lambda net, op: net.emit(
        operator, *(net.convert(tensor, op.element()) for tensor in op.tensors())
    )


def _ordering(operator: str) -> Translation:
    def translate(net: Net, op: Node) -> Tensor:
        sides = [net.cast(side, INT32) if side.element == BOOL else side for side in op.tensors()]
        return net.emit(operator, *sides, gives=BOOL)

    return translate


def _select(net: Net, op: Node) -> Tensor:
    sides = [net.convert(side, op.element()) for side in op.tensors("a", "b")]
    return net.emit("SELECT", op.tensor("condition"), *sides, gives=op.element())


def _prelu(net: Net, op: Node) -> Tensor:
    """LiteRT's operator broadcasts only the slopes."""
    x, alpha = op.tensors()
    shape = op.input("input").shape
    if shape is None or None in shape or shape != op.output().shape:
        x = net.emit("BROADCAST_TO", x, net.emit("BROADCAST_ARGS", net.shape(x), net.shape(alpha)))
    return net.emit("PRELU", x, alpha, gives=op.element())


def _rsqrt(net: Net, op: Node) -> Tensor:
    return net.emit(
        "RSQRT", net.with_sign(op.tensor("input"), True), gives=op.element().with_sign(True)
    )


def _elu(net: Net, op: Node) -> Tensor:
    """LiteRT's ELU has an alpha of 1."""
    x, alpha = op.tensor("input"), op.input("alpha")
    if alpha.is_constant and alpha.as_float() == 1:
        return net.emit("ELU", x)
    zero = net.constant(0, FLOAT32)
    if alpha.is_constant and alpha.as_float() >= 0:
        curve = net.emit("ELU", net.emit("MINIMUM", x, zero))
    else:
        curve = net.emit("SUB", net.emit("EXP", x), net.constant(1, FLOAT32))
    negative_part = net.emit("MINIMUM", net.emit("MUL", curve, op.tensor("alpha")), zero)
    return net.emit("ADD", net.emit("RELU", x), negative_part)


def _convert(net: Net, op: Node) -> Tensor:
    return net.convert(op.tensor("input"), op.element())


TABLE: Table = {
    "ABS": direct("ABS"),
    "ADD": _arithmetic("ADD"),
    "CAST": direct("CAST"),
    "DEQUANTIZE": _convert,
    "DIV": _div,
    "ELU": _elu,
    "EQUAL": direct("EQUAL"),
    "EXP": direct("EXP"),
    "FLOOR": direct("FLOOR"),
    "GREATER": _ordering("GREATER"),
    "GREATER_EQUAL": _ordering("GREATER_EQUAL"),
    "HARD_SWISH": direct("HARD_SWISH"),
    "LESS": _ordering("LESS"),
    "LESS_EQUAL": _ordering("LESS_EQUAL"),
    "LOG": direct("LOG"),
    "LOGICAL_AND": direct("LOGICAL_AND"),
    "LOGICAL_NOT": direct("LOGICAL_NOT"),
    "LOGICAL_OR": direct("LOGICAL_OR"),
    "LOGISTIC": direct("LOGISTIC"),
    "MAXIMUM": _extremum("MAXIMUM"),
    "MINIMUM": _extremum("MINIMUM"),
    "MUL": _arithmetic("MUL"),
    "NEG": direct("NEG"),
    "NOT_EQUAL": direct("NOT_EQUAL"),
    "POW": direct("POW"),
    "PRELU": _prelu,
    "QUANTIZE": _convert,
    "RELU": direct("RELU"),
    "RELU1": direct("RELU_N1_TO_1"),
    "RELU6": direct("RELU6"),
    "RSQRT": _rsqrt,
    "SELECT": _select,
    "SIN": direct("SIN"),
    "SQRT": direct("SQRT"),
    "SUB": _arithmetic("SUB"),
    "TANH": direct("TANH"),
}
