"""Views of a valid model. Asking for something only known at run time raises Unsupported."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NoReturn

from nnconform.driver import Array, Graph, Operand, Operation, Unsupported

from .forms import Signature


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
    """Gives an operand by its name in the spec, or by position, which also serves an op pack."""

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

    @cached_property
    def _signature(self) -> Signature:
        types = ([operand.type for operand in each] for each in (self.inputs, self.outputs))
        return Signature(self.name, *types)

    @property
    def form(self) -> str:
        """One of the spec's `forms`, or "basic" if it names none."""
        return self._signature.form

    def takes(self, name: str) -> bool:
        """Whether the spec has this input, for a translation that serves several operations."""
        return self._signature.takes(name)

    def input(self, which: int | str) -> OperandView:
        return self.inputs[self._signature.position(which) if isinstance(which, str) else which]

    def output(self, which: int | str = 0) -> OperandView:
        position = self._signature.position(which, "output") if isinstance(which, str) else which
        return self.outputs[position]

    def operands(self, *names: str) -> list[OperandView]:
        """The inputs of these names that are listed, with each member of a variadic one."""
        return [self.inputs[at] for name in names for at in self._signature.positions(name)]

    def has(self, which: int | str) -> bool:
        """Whether an input is listed and not omitted."""
        listed = self.operands(which) if isinstance(which, str) else self.inputs[which:]
        return bool(listed) and not listed[0].is_omitted

    # The value of a constant, or the spec's default if the operation has none.

    def integer(self, name: str) -> int:
        return (
            self.input(name).as_int() if self.has(name) else int(self._signature.default_of(name))
        )

    def real(self, name: str) -> float:
        return self.input(name).as_float() if self.has(name) else self._signature.default_of(name)

    def flag(self, which: int | str) -> bool:
        """By position, it is false unless given."""
        return bool(self.integer(which) if isinstance(which, str) else self.int_or(which, 0))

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
