"""Views of a valid model. Asking for something only known at run time raises Unsupported."""

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import NoReturn

from nnconform.driver import Array, Graph, Operand, Operation, Unsupported


class Activation(IntEnum):
    """NNAPI's fused activation codes. Only recurrent operations have the last two."""

    NONE = 0
    RELU = 1
    RELU1 = 2
    RELU6 = 3
    TANH = 4
    SIGMOID = 6


ACTIVATION_RANGES = {
    Activation.NONE: (-math.inf, math.inf),
    Activation.RELU: (0.0, math.inf),
    Activation.RELU1: (-1.0, 1.0),
    Activation.RELU6: (0.0, 6.0),
}


@dataclass(frozen=True, eq=False)
class OperandView(Operand):
    index: int = -1  # In its graph.
    role: str = ""  # Names it in messages, such as "input 2".

    @classmethod
    def of(cls, graph: Graph, index: int, role: str) -> "OperandView":
        return cls(**{**vars(graph.operands[index]), "index": index, "role": role})

    @property
    def is_constant(self) -> bool:
        return self.lifetime == "constant"

    @property
    def is_omitted(self) -> bool:
        return self.lifetime == "omitted"

    @property
    def rank(self) -> int:
        if self.shape is None:
            self.refuse("has an unknown rank")
        return len(self.shape)

    @property
    def extents(self) -> tuple[int, ...]:
        return tuple(self.extent(axis) for axis in range(self.rank))

    def extent(self, axis: int) -> int:
        if self.shape is None:
            self.refuse("has an unknown rank")
        extent = self.shape[axis]
        if extent is None:
            self.refuse("has an unknown extent")
        return extent

    def wrap(self, axis: int) -> int:
        """Counts a negative axis from the end."""
        return axis + self.rank if axis < 0 else axis

    def array(self) -> Array:
        if self.data is None:
            self.refuse("is not a constant")
        return self.data

    def as_bool(self) -> bool:
        return bool(self.array().item())

    def as_int(self) -> int:
        return int(self.array().item())

    def as_ints(self) -> list[int]:
        return [int(value) for value in self.array().flat]

    def as_float(self) -> float:
        return float(self.array().item())

    def as_activation(self) -> Activation:
        return Activation(self.as_int())

    def refuse(self, predicate: str) -> NoReturn:
        """Raises Unsupported, with the role as the subject of `predicate`."""
        raise Unsupported(f"{self.role} {predicate}")


class OperationView:
    def __init__(self, graph: Graph, operation: Operation) -> None:
        self.name = operation.op
        self.inputs = [
            OperandView.of(graph, index, f"input {position}")
            for position, index in enumerate(operation.inputs)
        ]
        self.outputs = [
            OperandView.of(graph, index, f"output {position}")
            for position, index in enumerate(operation.outputs)
        ]

    def input(self, position: int) -> OperandView:
        return self.inputs[position]

    def output(self, position: int = 0) -> OperandView:
        return self.outputs[position]

    def has(self, position: int) -> bool:
        """Whether an input is listed and not omitted."""
        return position < len(self.inputs) and not self.inputs[position].is_omitted

    # These read trailing inputs, which may be left off the list.

    def flag(self, position: int) -> bool:
        return self.has(position) and self.inputs[position].as_bool()

    def int_or(self, position: int, fallback: int) -> int:
        return self.inputs[position].as_int() if self.has(position) else fallback


def needed_operations(graph: Graph) -> list[OperationView]:
    """The operations that an output of the graph depends on, in running order."""
    needed = set(graph.outputs)
    operations = []
    for operation in reversed(graph.operations):
        if needed.intersection(operation.outputs):
            needed.update(operation.inputs)
            operations.append(OperationView(graph, operation))
    return operations[::-1]
