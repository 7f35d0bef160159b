"""What a mapping is given: an operator of the file, with its inputs as values of the graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from nnconform.engines.common import Activation
from nnconform.engines.litert.net import Element

from .errors import InvalidError, NoMappingError
from .graph import Value
from .tensors import Tensor


def wrap_axis(axis: int, rank: int) -> int:
    if not -rank <= axis < rank:
        raise InvalidError(f"the axis is {axis}, must be from {-rank} to {rank - 1}")
    return axis % rank


@dataclass(frozen=True)
class Node:
    op: str
    inputs: Sequence[Value | None]
    outputs: Sequence[Tensor]
    options: Any

    @property
    def element(self) -> Element:
        """Of its first output."""
        return self.outputs[0].element

    def optional(self, position: int) -> Value | None:
        return self.inputs[position] if position < len(self.inputs) else None

    def input(self, position: int, rank: int | None = None) -> Value:
        value = self.optional(position)
        if value is None:
            raise InvalidError(f"input {position} is missing")
        if rank is not None and value.rank != rank:
            raise InvalidError(f"input {position} has rank {value.rank}, must have {rank}")
        return value

    def all_inputs(self, count: int | None = None) -> list[Value]:
        if count is not None and len(self.inputs) != count:
            raise InvalidError(f"it has {len(self.inputs)} input(s), must have {count}")
        return [self.input(position) for position in range(max(len(self.inputs), 1))]

    def like_inputs(self, count: int | None = None) -> list[Value]:
        """All the inputs, which must have one type."""
        values = self.all_inputs(count)
        types = sorted({value.element.dtype.name for value in values if value.is_in_scope})
        if types[1:]:
            raise InvalidError(f"its inputs are {' and '.join(types)}, must have one type")
        return values

    def integers(self, position: int, count: int | None = None) -> list[int]:
        value = self.input(position)
        if value.size == 0 and not count:
            return []
        if value.data is None or not value.is_in_scope:
            raise NoMappingError(f"input {position} is not a constant of 32-bit integers")
        if value.element.dtype.kind != "i":
            raise InvalidError(f"input {position} is {value.element.dtype}, must hold integers")
        if count is not None and value.size != count:
            raise InvalidError(f"input {position} has {value.size} values, must have {count}")
        numbers: list[int] = value.data.ravel().tolist()
        return numbers

    def integer(self, position: int) -> int:
        return self.integers(position, 1)[0]

    def activation(self) -> int:
        # LiteRT numbers these as NNAPI does.
        code: int = self.options.fusedActivationFunction
        if not Activation.NONE <= code <= Activation.RELU6:
            raise NoMappingError(f"NNAPI cannot fuse activation {code}")
        return code
