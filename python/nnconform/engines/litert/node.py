"""What a translation is given: an operation, with its inputs as LiteRT tensors."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias

from nnconform.engines.common import OperandView, OperationView

from .net import FLOAT16, FLOAT32, Element, Net, Tensor

# The operations whose LiteRT kernels take float16. The others run in float32, between two casts.
_TAKE_FLOAT16 = frozenset(
    {"CAST", "FILL", "IF", "LSH_PROJECTION", "RANK", "WHILE"}
    | {"ADD", "FLOOR", "LOGISTIC", "MAXIMUM", "MINIMUM", "MUL", "NEG", "SIN", "SOFTMAX", "TANH"}
    | {"EQUAL", "GREATER", "GREATER_EQUAL", "LESS", "LESS_EQUAL", "NOT_EQUAL", "SELECT"}
    | {"BATCH_TO_SPACE_ND", "CHANNEL_SHUFFLE", "CONCATENATION", "EMBEDDING_LOOKUP", "EXPAND_DIMS"}
    | {"GATHER", "MIRROR_PAD", "PAD", "PAD_V2", "RESHAPE", "RESIZE_NEAREST_NEIGHBOR", "REVERSE"}
    | {"SLICE", "SPACE_TO_BATCH_ND", "SQUEEZE", "STRIDED_SLICE", "TILE", "TRANSPOSE"}
)


class Scope(Protocol):
    """The graph that an operation is in."""

    net: Net

    def tensor(self, operand: OperandView) -> Tensor: ...

    def subgraph(self, operand: OperandView, is_loop_body: bool = False) -> int:
        """Translates the graph that the operand refers to, and returns its index in the file."""


class Node(OperationView):
    def __init__(self, view: OperationView, scope: Scope) -> None:
        self.name, self.inputs, self.outputs = view.name, view.inputs, view.outputs
        self.scope = scope

    def _computed_as(self, operand: OperandView) -> Element:
        element = Element.of(operand)
        return FLOAT32 if element == FLOAT16 and self.name not in _TAKE_FLOAT16 else element

    def _tensor(self, operand: OperandView) -> Tensor:
        return self.scope.net.convert(self.scope.tensor(operand), self._computed_as(operand))

    def tensor(self, name: str) -> Tensor:
        return self._tensor(self.input(name))

    def tensors(self, *names: str) -> list[Tensor]:
        """All the inputs, in order, if none is named."""
        return list(map(self._tensor, self.operands(*names) if names else self.inputs))

    def optionals(self, names: Iterable[str]) -> list[Tensor | None]:
        return [self.tensor(name) if self.has(name) else None for name in names]

    def element(self) -> Element:
        """The type to compute the first output in."""
        return self._computed_as(self.output())

    def elements(self) -> list[Element]:
        return [self._computed_as(output) for output in self.outputs]


# Returns the results in order. The caller converts them to the outputs' types, and drops any
# beyond the outputs that the operation lists.
Translation: TypeAlias = Callable[[Net, Node], Tensor | Sequence[Tensor]]
Table: TypeAlias = dict[str, Translation]


def direct(operator: str) -> Translation:
    """For an operator that takes just the operation's inputs."""
    return lambda net, op: net.emit_many(operator, op.tensors(), op.elements())


def at_least_1d(net: Net, op: Node, result: Tensor) -> Tensor:
    """Where an operator leaves no axis, LiteRT gives a scalar, and NNAPI the shape [1]."""
    declared = op.output().shape
    if declared is None:
        shape = net.emit("BROADCAST_ARGS", net.shape(result), net.constant([1]))
        return net.emit("RESHAPE", result, shape)
    return net.reshape(result, [-1]) if declared in ((1,), (None,)) else result
