"""Makes the operations of one node.

The validator judges each operation as it is made, and gives its shapes. So what NNAPI allows, and
what shape an operation gives, is written only in the specs.
"""

import math
import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from nnconform.driver.wire import Header
from nnconform.engines.litert.net import BOOL, FLOAT32, INT32, Element

from .errors import InvalidError, NoMappingError
from .folding import dequantized
from .graph import OUT_OF_SCOPE, Extents, Graph, Operation, Value, constant, scalar
from .node import Node
from .tensors import MOST_ELEMENTS

Validate: TypeAlias = Callable[[Header, bytes], Header]
# A number is a scalar, and a list is a constant of integers.
Argument: TypeAlias = Value | bool | int | float | Sequence[int]

_MOST_AXES = 4  # Of the operations that limit them.
# NNAPI's rules that are not LiteRT's, by their ids. The others are about shapes that cannot work.
_OWN_RULES = re.compile(
    r"\.(type|empty|zero_point|no-integer-activation|one-sampling-flag|bias-not-zero|beta\.min)$"
    r"|^[A-Z].*(scale|reachable|channel-dim)|^(operand\.size|limit\.)"
)


class BrokenRuleError(InvalidError):
    """The last operation of the builder shows what is wrong with the node."""


def _as_value(argument: Argument) -> Value:
    if isinstance(argument, Value):
        return argument
    if isinstance(argument, bool | float):
        return scalar(argument, BOOL if isinstance(argument, bool) else FLOAT32)
    try:
        return scalar(argument) if isinstance(argument, int) else constant(argument)
    except OverflowError as error:
        raise NoMappingError("an extent is beyond 32 bits") from error


def _alone(operation: Operation) -> Graph:
    """Weights become inputs, since no rule reads their values."""
    fed = [
        value
        for value in dict.fromkeys(operation.inputs)
        if value.form == "tensor" and (value.data is None or value.element.dtype != np.int32)
    ]
    return Graph([operation], fed, list(operation.outputs))


class Builder:
    def __init__(self, validate: Validate) -> None:
        self._validate = validate
        self.operations: list[Operation] = []
        self.remarks: list[str] = []  # How the operations differ from what LiteRT computes.

    def emit_many(
        self, op: str, arguments: Sequence[Argument], gives: Sequence[Element]
    ) -> list[Value]:
        inputs = list(map(_as_value, arguments))
        outputs = [Value(element, (), form="unshaped") for element in gives]
        if not all(value.is_in_scope for value in inputs) or OUT_OF_SCOPE in gives:
            raise NoMappingError("a tensor is empty, or has a type that NNAPI lacks")
        operation = Operation(op, inputs, outputs)
        answer = self._validate(*_alone(operation).serialize())
        is_wide = any(value.rank > _MOST_AXES for value in inputs)
        for error in answer["errors"]:
            if _OWN_RULES.search(error["rule"]) or (is_wide and error["rule"].endswith(".rank")):
                raise NoMappingError(f"NNAPI has the rule {error['rule']}")
        self.operations.append(operation)
        if answer["errors"]:
            raise BrokenRuleError(f"it breaks the rule {answer['errors'][0]['rule']}")
        for output, shape in zip(outputs, answer["shapes"], strict=True):
            if shape is None or 0 in shape:
                raise NoMappingError("its result is empty, or has a shape that is not fixed")
            output.shape, output.form = tuple(shape), "tensor"
        return outputs

    def emit(self, op: str, first: Value, *others: Argument, gives: Element | None = None) -> Value:
        """Adds an operation with one result, by default of its first input's element type."""
        return self.emit_many(op, [first, *others], [gives or first.element])[0]

    def reshaped(self, value: Value, shape: Extents) -> Value:
        """Adds an operation only where one is needed."""
        if (value.shape or (1,)) == (shape or (1,)):
            return value
        if value.data is not None and not value.element.scales[1:] and value.is_in_scope:
            return Value(value.element, shape, value.data.reshape(shape), value.name)
        return self.emit("RESHAPE", value, shape or (1,))

    def broadcast(self, value: Value, shape: Extents) -> Value:
        if common_shape(value.shape, shape) != shape:
            raise InvalidError(f"{list(value.shape)} does not broadcast to {list(shape)}")
        aligned = (1,) * (len(shape) - value.rank) + value.shape
        if value.element == BOOL and value.shape != shape:  # NNAPI cannot move booleans.
            return self.emit("LOGICAL_OR", value, filled(shape, False, BOOL))
        value = self.reshaped(value, aligned)
        if aligned == shape:
            return value
        return self.emit(
            "TILE", value, [n // max(m, 1) for n, m in zip(shape, aligned, strict=True)]
        )

    def as_float(self, value: Value) -> Value:
        if value.data is not None and value.is_in_scope:
            return Value(FLOAT32, value.shape, dequantized(value), value.name)
        return self.emit("DEQUANTIZE", value, gives=FLOAT32)

    def real(self, number: float, like: Value) -> Value:
        """A scalar of the tensor's float type."""
        return scalar(number, like.element if like.element.is_float else FLOAT32)


def common_shape(*shapes: Extents) -> Extents:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError as error:
        listed = " and ".join(str(list(shape)) for shape in shapes)
        raise InvalidError(f"the shapes {listed} do not broadcast") from error


def filled(shape: Extents, number: float, element: Element = INT32) -> Value:
    if element == OUT_OF_SCOPE:
        raise NoMappingError("a tensor has a type that NNAPI lacks")
    if math.prod(shape) > MOST_ELEMENTS:
        raise NoMappingError("it needs too large a constant")
    return constant(np.broadcast_to(np.asarray(number, element.dtype), shape), element)


Mapping: TypeAlias = Callable[[Builder, Node], Value | Sequence[Value]]
Table: TypeAlias = dict[str, Mapping]


def direct(count: int, op: str | None = None) -> Mapping:
    """For an operation that takes just the operator's inputs. Its name is the same by default."""
    return lambda b, node: b.emit(op or node.op, *node.all_inputs(count), gives=node.element)
