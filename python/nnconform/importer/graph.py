"""A model with the values of one example: what a variation changes, and a case is written from."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Literal

from .tensor_type import TensorType, Values

Lifetime = Literal["input", "output", "constant", "temporary", "omitted", "subgraph"]

# Stands for an operand in every variation of a graph. It is the spec's own object, if there is one.
Key = Hashable


@dataclass(frozen=True, eq=False)
class Tensor:
    name: str
    type: TensorType
    lifetime: Lifetime
    values: Values | None = None
    subgraph: "Graph | None" = None
    ignored: bool = False
    may_be_input: bool = True
    may_be_internal: bool = True
    hides_shape: bool = False


@dataclass(frozen=True)
class Step:
    """An operation. That name is taken by a method that specs call."""

    op: str
    inputs: tuple[Key, ...]
    outputs: tuple[Key, ...]


@dataclass(frozen=True, eq=False)
class Graph:
    tensors: dict[Key, Tensor]
    operations: tuple[Step, ...]
    inputs: tuple[Key, ...]
    outputs: tuple[Key, ...]
    relaxed: bool

    def with_tensors(self, changed: dict[Key, Tensor]) -> "Graph":
        return replace(self, tensors=self.tensors | changed)

    def keys_where(self, test: Callable[[Tensor], bool]) -> tuple[Key, ...]:
        return tuple(key for key, tensor in self.tensors.items() if test(tensor))
