"""An ONNX graph under construction, as plain Python objects."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike

from nnconform.driver import Array, Shape

# A model has this opset unless it holds a later operator.
# From 22 on, the engine has no kernels for RoiAlign, MaxRoiPool or Multinomial.
OPSET = 21
# As the end of a Slice, these reach the far edge of an axis.
LAST = 2**63 - 1
FIRST = -(2**63)

# Any other operator gives the type of its first input, unless it is told a `dtype`.
_RESULT_TYPES: dict[str, DTypeLike] = {
    **dict.fromkeys(["Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"], np.bool_),
    **dict.fromkeys(["ArgMax", "ArgMin", "NonMaxSuppression", "Shape", "Size"], np.int64),
}


@dataclass(frozen=True, eq=False)
class Value:
    """A tensor in the graph. Its operators and methods add nodes."""

    nodes: Nodes = field(repr=False)
    name: str
    dtype: np.dtype[Any]

    def __add__(self, other: Value | float) -> Value:
        return self.nodes.node("Add", self, other)

    def __sub__(self, other: Value | float) -> Value:
        return self.nodes.node("Sub", self, other)

    def __rsub__(self, other: float) -> Value:
        return self.nodes.node("Sub", other, self)

    def __mul__(self, other: Value | float) -> Value:
        return self.nodes.node("Mul", self, other)

    def __truediv__(self, other: Value | float) -> Value:
        return self.nodes.node("Div", self, other)

    def __rfloordiv__(self, other: int) -> Value:
        return self.nodes.node("Div", other, self)

    def __neg__(self) -> Value:
        return self.nodes.node("Neg", self)

    __radd__ = __add__
    __rmul__ = __mul__
    __floordiv__ = __truediv__  # For extents, which are not negative.

    def cast(self, dtype: DTypeLike) -> Value:
        wanted = np.dtype(dtype)
        if wanted == self.dtype:
            return self
        return self.nodes.node("Cast", self, to=wanted, result=wanted)

    def clip(self, low: float | None, high: float | None) -> Value:
        return self.nodes.node("Clip", self, low, high)

    def reshape(self, *extents: Dim) -> Value:
        return self.nodes.node("Reshape", self, extents, allowzero=1)

    def transpose(self, *order: int) -> Value:
        return self.nodes.node("Transpose", self, perm=order)

    def slice(self, axis: Dim, start: Dim, end: Dim = LAST) -> Value:
        return self.nodes.node("Slice", self, [start], [end], [axis])

    def reverse(self, axis: Dim) -> Value:
        return self.nodes.node("Slice", self, [-1], [FIRST], [axis], [-1])

    def squeeze(self, *axes: Dim) -> Value:
        return self.nodes.node("Squeeze", self, axes)

    def unsqueeze(self, *axes: Dim) -> Value:
        return self.nodes.node("Unsqueeze", self, axes)

    def gather(self, indices: Value, axis: int = 0) -> Value:
        return self.nodes.node("Gather", self, indices, axis=axis)


# An integer that is known now, or at run time as an int64 tensor of shape [1].
Dim: TypeAlias = int | Value
# A number takes the type of the node's first tensor, a sequence is int64, and None is left out.
Input: TypeAlias = Value | Array | float | Sequence[Dim] | None


@dataclass
class Node:
    operator: str
    domain: str
    inputs: list[str]
    outputs: list[str]
    attributes: dict[str, Any]


@dataclass
class Scope:
    """The main graph, or the body of a control-flow node."""

    inputs: dict[Value, Shape] = field(default_factory=dict)
    constants: dict[str, Array] = field(default_factory=dict)
    nodes: list[Node] = field(default_factory=list)
    outputs: list[Value] = field(default_factory=list)

    def all_nodes(self) -> Iterator[Node]:
        """With those of the graphs inside it."""
        for node in self.nodes:
            yield node
            for attribute in node.attributes.values():
                if isinstance(attribute, Scope):
                    yield from attribute.all_nodes()


class Nodes:
    def __init__(self) -> None:
        self.scope = Scope()
        self._numbers = itertools.count()

    def value(self, dtype: DTypeLike) -> Value:
        return Value(self, f"v{next(self._numbers)}", np.dtype(dtype))

    def constant(self, data: Any, dtype: DTypeLike | None = None) -> Value:
        array = np.asarray(data, dtype)
        value = self.value(array.dtype)
        self.scope.constants[value.name] = array
        return value

    def vector(self, items: Sequence[Dim]) -> Value:
        if not any(isinstance(item, Value) for item in items):
            return self.constant(items, np.int64)
        parts = [item if isinstance(item, Value) else self.vector([item]) for item in items]
        return self.concat(parts, 0)

    def concat(self, parts: Sequence[Value], axis: int) -> Value:
        return parts[0] if len(parts) == 1 else self.node("Concat", *parts, axis=axis)

    def where(self, condition: Value, chosen: Value | float, other: Value) -> Value:
        if not isinstance(chosen, Value):
            chosen = self.constant(chosen, other.dtype)
        return self.node("Where", condition, chosen, other, result=other.dtype)

    def node(
        self, operator: str, *inputs: Input, result: DTypeLike | None = None, **attributes: Any
    ) -> Value:
        """Adds a node with one output, whose type is `result` if it is not the usual one."""
        if result is None:
            result = _RESULT_TYPES.get(operator) or _first_type(inputs)
        return self.multiple(operator, *inputs, results=[result], **attributes)[0]

    def multiple(
        self,
        operator: str,
        *inputs: Input,
        results: Sequence[DTypeLike],
        domain: str = "",
        **attributes: Any,
    ) -> list[Value]:
        """Adds a node with an output for each type in `results`."""
        names = [self._input_name(item, inputs) for item in inputs]
        outputs = [self.value(dtype) for dtype in results]
        self.scope.nodes.append(
            Node(operator, domain, names, [output.name for output in outputs], attributes)
        )
        return outputs

    def graph(
        self, inputs: Sequence[tuple[DTypeLike, Shape]], body: Callable[..., Sequence[Value]]
    ) -> Scope:
        """Collects what `body` adds, given a value for each input. It may use outer values."""
        outer, self.scope = self.scope, Scope()
        inner = self.scope
        inner.inputs = {self.value(dtype): shape for dtype, shape in inputs}
        # An output needs a node of its own, as it may be an input or another output.
        inner.outputs = [self.node("Identity", output) for output in body(*inner.inputs)]
        self.scope = outer
        return inner

    def _input_name(self, item: Input, siblings: Sequence[Input]) -> str:
        if item is None:
            return ""
        if isinstance(item, Value):
            return item.name
        if isinstance(item, Sequence):
            return self.vector(item).name
        if isinstance(item, np.ndarray):
            return self.constant(item).name
        return self.constant(item, _first_type(siblings)).name


def _first_type(inputs: Sequence[Input]) -> np.dtype[Any]:
    tensors = (item for item in inputs if isinstance(item, Value | np.ndarray))
    return next((tensor.dtype for tensor in tensors), np.dtype(np.int64))
