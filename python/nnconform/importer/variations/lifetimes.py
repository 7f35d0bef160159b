"""Variations that change where a tensor comes from, or what a driver is told of it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..errors import SpecError
from ..graph import Graph, Key, Step, Tensor
from ..tensor_type import make_type
from .base import OperandVariation, Variation

# The types that Android's tests pass through an ADD of zero.
_ADDED_TYPES = (
    "TENSOR_FLOAT32",
    "TENSOR_FLOAT16",
    "TENSOR_QUANT8_ASYMM",
    "TENSOR_QUANT8_ASYMM_SIGNED",
)


def _as_inputs(graph: Graph, keys: Iterable[Key]) -> Graph:
    fed = {key: replace(graph.tensors[key], lifetime="input") for key in keys}
    graph = graph.with_tensors(fed)
    return replace(graph, inputs=graph.keys_where(lambda tensor: tensor.lifetime == "input"))


class ParameterAsInputConverter(OperandVariation):
    def default_name(self) -> str:
        return "weight_as_input"

    def apply(self, graph: Graph) -> Graph:
        for _, tensor in self.identified(graph):
            if tensor.lifetime not in ("constant", "omitted"):
                raise SpecError(f"'{tensor.name}' is no Parameter, and cannot become an input")
        return _as_inputs(graph, dict(self.identified(graph)))


class AllTensorsAsInputsConverter(Variation):
    def default_name(self) -> str:
        return "all_tensors_as_inputs"

    def apply(self, graph: Graph) -> Graph | None:
        keys = graph.keys_where(
            lambda t: t.lifetime == "constant" and t.type.is_tensor and t.may_be_input
        )
        return _as_inputs(graph, keys) if keys and len(graph.operations) == 1 else None


def _can_be_added_to(tensor: Tensor) -> bool:
    shape = tensor.type.shape
    has_values = tensor.values is not None and tensor.values.size > 0
    return (
        tensor.type.name in _ADDED_TYPES
        and tensor.may_be_internal
        and len(shape) <= 4
        and has_values
    )


def _behind_additions(graph: Graph, ends: tuple[Key, ...]) -> Graph | None:
    """Makes these inputs or outputs temporaries, each joined to a new one by an ADD of zero."""
    moved = [key for key in ends if _can_be_added_to(graph.tensors[key])]
    if not moved or len(graph.operations) > 1:
        return None
    tensors, before, after = dict(graph.tensors), [], []
    for key in moved:
        old = tensors[key]
        end, zero, activation = object(), object(), object()
        zeros = np.full(1, old.type.zero_point, np.float64)
        addends = {
            zero: Tensor("zero", replace(old.type, shape=(1,)), "constant", zeros),
            activation: Tensor("activation", make_type("INT32"), "constant", np.zeros(1)),
        }
        tensors[key] = Tensor(old.name, old.type, "temporary")
        if old.lifetime == "input":
            tensors |= {end: old} | addends
            before.append(Step("ADD", (end, zero, activation), (key,)))
        else:
            tensors |= addends | {end: old}
            after.append(Step("ADD", (key, zero, activation), (end,)))
    return replace(
        graph,
        tensors=tensors,
        operations=(*before, *graph.operations, *after),
        inputs=(*(k for k in graph.inputs if k not in moved), *(add.inputs[0] for add in before)),
        outputs=(*(k for k in graph.outputs if k not in moved), *(add.outputs[0] for add in after)),
    )


# Android spells these two so.
class AllInputsAsInternalCoverter(Variation):
    def default_name(self) -> str:
        return "all_inputs_as_internal"

    def apply(self, graph: Graph) -> Graph | None:
        return _behind_additions(graph, graph.inputs)


class AllOutputsAsInternalCoverter(Variation):
    def default_name(self) -> str:
        return "all_outputs_as_internal"

    def apply(self, graph: Graph) -> Graph | None:
        return _behind_additions(graph, graph.outputs)


class DynamicOutputShapeConverter(Variation):
    def default_name(self) -> str:
        return "dynamic_output_shape"

    def apply(self, graph: Graph) -> Graph:
        hidden = {key: replace(graph.tensors[key], hides_shape=True) for key in graph.outputs}
        return graph.with_tensors(hidden)
