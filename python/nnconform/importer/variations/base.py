import reprlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from ..errors import SpecError
from ..graph import Graph, Key, Tensor
from ..models import unwrapped
from ..operands import Operand

Self = TypeVar("Self", bound="OperandVariation")


class Variation:
    def __init__(self, name: str | None = None) -> None:
        self._name = name

    @property
    def name(self) -> str:
        """What it adds to a test's name."""
        return self.default_name() if self._name is None else self._name

    def default_name(self) -> str:
        return ""

    def apply(self, graph: Graph) -> Graph | None:
        """None if it does not apply, and then there is no such test."""
        raise NotImplementedError


class DefaultVariation(Variation):
    def apply(self, graph: Graph) -> Graph:
        return graph


class RelaxedModeConverter(Variation):
    def __init__(self, isRelaxed: bool = True, name: str | None = None) -> None:
        super().__init__(name)
        self._relaxed = bool(isRelaxed)

    def default_name(self) -> str:
        return "relaxed" if self._relaxed else "float"

    def apply(self, graph: Graph) -> Graph:
        return replace(graph, relaxed=self._relaxed)


class OperandVariation(Variation):
    """Changes the operands that a spec identifies, each by itself."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self._operands: list[Operand] = []

    def Identify(self: Self, *operands: Any) -> Self:
        self._operands = list(unwrapped(operands))
        for operand in self._operands:
            if not isinstance(operand, Operand):
                raise SpecError(f"a variation is given {reprlib.repr(operand)} for an operand")
        return self

    def apply(self, graph: Graph) -> Graph:
        return graph.with_tensors({key: self.change(old) for key, old in self.identified(graph)})

    def change(self, tensor: Tensor) -> Tensor:
        raise NotImplementedError

    def identified(self, graph: Graph) -> Iterator[tuple[Key, Tensor]]:
        if not self._operands:
            raise SpecError("the variation has no operands; give them with Identify()")
        for operand in self._operands:
            if operand not in graph.tensors:
                raise SpecError(f"the variation changes {operand!r}, which is not in the model")
            yield operand, graph.tensors[operand]


def with_value(scalar: Tensor, value: float) -> Tensor:
    return replace(scalar, values=np.array([value], np.float64))
