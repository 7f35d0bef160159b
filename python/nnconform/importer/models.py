"""The models that a spec builds."""

import reprlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .errors import Lines, SpecError, current_lines
from .graph import Graph, Key, Step, Tensor
from .operands import Input, Internal, Operand, Output, implicit_parameter
from .recording import recording


def unwrapped(arguments: Sequence[Any]) -> Sequence[Any]:
    """A method that takes several operands also takes one list of them."""
    is_one_list = len(arguments) == 1 and isinstance(arguments[0], list | tuple)
    return arguments[0] if is_one_list else arguments


class SubgraphReference(Operand):
    lifetime = "subgraph"

    def __init__(self, name: str, model: "Model") -> None:
        if not isinstance(model, Model):
            raise SpecError(f"'{name}' refers to {reprlib.repr(model)}, must refer to a Model")
        super().__init__(name, ("SUBGRAPH",))
        self.model = model


class Model:
    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self._lines = current_lines()
        self._operands: dict[Operand, None] = {}  # In the order of their first use.
        self._operations: list[tuple[Step, Lines]] = []
        self._inputs: Sequence[Operand] | None = None
        self._outputs: Sequence[Operand] | None = None
        self._relaxed = False
        self._graph: Graph | None = None
        self._is_being_read = False
        recording.get().latest_model = self

    def Operation(self, op: str, *inputs: Any) -> "Model":
        if not isinstance(op, str):
            raise SpecError(f"Operation() starts with {op!r}, must start with a name")
        operands = [_as_operand(f"input {n} of {op}", given) for n, given in enumerate(inputs)]
        self._operands |= dict.fromkeys(operands)
        self._operations.append((Step(op, tuple(operands), ()), current_lines()))
        return self

    def To(self, *outputs: Any) -> "Model":
        if not self._operations or self._operations[-1][0].outputs:
            raise SpecError("To() must follow Operation()")
        operation, lines = self._operations[-1]
        written = self._use(outputs, (Output, Internal), "To")
        self._operations[-1] = replace(operation, outputs=written), lines
        return self

    def IdentifyInputs(self, *inputs: Any) -> "Model":
        self._inputs = self._use(inputs, (Input,), "IdentifyInputs")
        return self

    def IdentifyOutputs(self, *outputs: Any) -> "Model":
        self._outputs = self._use(outputs, (Output,), "IdentifyOutputs")
        return self

    def RelaxedExecution(self, isRelaxed: bool) -> "Model":
        self._relaxed = bool(isRelaxed)
        return self

    def IntroducedIn(self, version: str) -> "Model":
        """Has no effect, since the validator finds each model's feature level."""
        return self

    def graph(self) -> Graph:
        """For when the spec has ended. A model that is referred to twice stays one graph."""
        if self._graph is None:
            if self._is_being_read:
                raise SpecError("this model is its own subgraph", self._lines)
            self._is_being_read = True
            self._graph = self._read()
        return self._graph

    def _read(self) -> Graph:
        if not self._operations:
            raise SpecError("this model has no operation", self._lines)
        tensors: dict[Key, Tensor] = {operand: operand.tensor() for operand in self._operands}
        for operand in self._operands:
            if isinstance(operand, SubgraphReference):
                tensors[operand] = replace(tensors[operand], subgraph=operand.model.graph())
        return Graph(
            tensors,
            self._in_running_order(),
            self._listed(self._inputs, Input),
            self._listed(self._outputs, Output),
            self._relaxed,
        )

    def _use(
        self, arguments: Sequence[Any], kinds: tuple[type[Operand], ...], method: str
    ) -> tuple[Operand, ...]:
        operands = tuple(unwrapped(arguments))
        for operand in operands:
            if not isinstance(operand, kinds):
                wanted = " or ".join(kind.__name__ for kind in kinds)
                found = f"{type(operand).__name__} {reprlib.repr(operand)}"
                raise SpecError(f"{method}() is given the {found}, must be given an {wanted}")
        self._operands |= dict.fromkeys(operands)
        return operands

    def _listed(self, identified: Sequence[Operand] | None, kind: type[Operand]) -> tuple[Key, ...]:
        used = [operand for operand in self._operands if isinstance(operand, kind)]
        if identified is None:
            return tuple(used)
        if missing := [operand for operand in used if operand not in identified]:
            raise SpecError(f"Identify{kind.__name__}s() leaves out {missing[0]!r}", self._lines)
        return tuple(identified)

    def _in_running_order(self) -> tuple[Step, ...]:
        """A spec may list an operation before the one that computes its input."""
        waiting = list(self._operations)
        for operation, lines in waiting:
            if not operation.outputs:
                raise SpecError(f"{operation.op} has no outputs; give them with To()", lines)
        ordered = []
        while waiting:
            unwritten = {key for operation, _ in waiting for key in operation.outputs}
            ready = (entry for entry in waiting if unwritten.isdisjoint(entry[0].inputs))
            # A cycle stays as it is written, for a negative test or for the validator to name.
            entry = next(ready, waiting[0])
            waiting.remove(entry)
            ordered.append(entry[0])
        return tuple(ordered)


def _as_operand(name: str, given: Any) -> Operand:
    if isinstance(given, Operand):
        return given
    if isinstance(given, Model):
        return SubgraphReference(name, given)
    return implicit_parameter(name, given)
