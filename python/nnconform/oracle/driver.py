"""A driver that answers each case of one operation with that operation's oracle."""

import itertools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nnconform.driver import (
    Array,
    Driver,
    Execute,
    Execution,
    Graph,
    Model,
    Operation,
    Options,
    StartError,
    Unsupported,
)
from nnconform.driver.elements import TYPES
from nnconform.generator.mistakes import Mistakes, UsageError
from nnconform.generator.op_sets import OP_SETS
from nnconform.generator.signature import Signature, Slot
from nnconform.oracle.elements import Given, encode
from nnconform.oracle.function import load_oracles

_Places = list[tuple[Slot, int]]  # Each operand's slot and index.


def _paired(slots: list[Slot], indices: Sequence[int]) -> _Places | None:
    members = len(indices) - len(slots) + 1
    spread = [each for slot in slots for each in [slot] * (members if slot.spec.variadic else 1)]
    return list(zip(spread, indices, strict=True)) if len(spread) == len(indices) else None


def _places(signature: Signature, graph: Graph, operation: Operation, version: int) -> _Places:
    """Forms are told apart by operand count and type."""
    for form, row in itertools.product(signature.forms, range(len(signature.rows))):
        inputs = _paired(form.inputs, operation.inputs)
        outputs = _paired(form.outputs, operation.outputs)
        if version not in form.versions or inputs is None or outputs is None:
            continue
        places = inputs + outputs
        if all(
            slot.uses[row].type is TYPES[graph.operands[index].type] or "other" in slot.domains
            for slot, index in places
        ):
            named = {slot.spec.called or slot.name: slot for slot in signature.attributes}
            return places + [(named[name], index) for name, index in operation.attributes.items()]
    raise Unsupported("no form of the spec has these operands")


class OracleDriver(Driver):
    name = "oracle"
    op_sets = tuple(OP_SETS)

    def __init__(self, specs: Path, options: Options) -> None:
        self._in_float = options.choice("precision", ["double", "float"], "double") == "float"
        self.version = "in float32" if self._in_float else "in float64"
        mistakes = Mistakes()
        try:
            oracles = load_oracles(specs, mistakes)
        except (OSError, UsageError) as error:
            raise StartError(str(error)) from error
        if mistakes:
            raise StartError("\n".join(mistakes.messages()))
        self._oracles = {(each.signature.op_set.name, each.spec.op): each for each in oracles}

    def prepare(self, model: Model) -> Execute:
        graph = model.main
        if len(graph.operations) != 1:
            raise Unsupported("an oracle computes one operation")
        (operation,) = graph.operations
        oracle = self._oracles.get((model.op_set, operation.op))
        if oracle is None:
            raise Unsupported(f"the spec of {operation.op} names no `oracle`")
        versions = oracle.signature.versions
        version = max(each for each in versions if each <= (operation.version or versions[-1]))
        places = _places(oracle.signature, graph, operation, version)
        has_double = any(each.element.name == "float64" for each in graph.operands)
        real = np.float32 if self._in_float and not has_double else np.float64

        def execute(execution: Execution) -> list[Array]:
            fed = dict(zip(graph.inputs, execution.inputs, strict=True))
            given: dict[str, list[Given]] = {}
            for slot, index in places:
                operand = graph.operands[index]
                if (stored := fed.get(index, operand.data)) is not None:
                    given.setdefault(slot.name, []).append(Given(operand, stored))
            members = {
                name: iter(arrays) for name, arrays in oracle.compute(given, version, real).items()
            }
            results = {}
            for slot, index in (place for place in places if place[0].output):
                result = next(members.get(slot.name, iter(())), None)
                if result is None:
                    raise ValueError(f"the oracle gave no value for '{slot.name}'")
                results[index] = encode(slot, graph.operands[index], result)
            return [results[index] for index in graph.outputs]

        return execute
