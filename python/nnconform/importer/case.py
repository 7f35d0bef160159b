"""Writes a test in the case format."""

import math
from typing import Any

import numpy as np

from .errors import SpecError
from .examples import Example
from .graph import Graph, Tensor
from .tensor_type import Values

Json = dict[str, Any]

# Android allows three steps to its one quantized network, MobileNet, and one step to its other
# tests, which have a handful of operations.
_OPERATIONS_OF_A_NETWORK = 20


def make_case(name: str, example: Example, main: Graph) -> Json:
    graphs = _with_subgraphs(main)
    case: Json = {"format": 1, "name": name, "expect": "pass"}
    if example.expects_failure:
        case["expect"] = "error"
    else:
        _check_ranks_are_known(main)
        case["tolerance"] = _tolerance(example, graphs)
    own_steps = example.model.graph().operations
    if len(main.operations) > len(own_steps):  # Those that a variation adds are not under test.
        case["x_nnconform"] = {"op": own_steps[-1].op}
    if main.relaxed:
        case["relaxed"] = True
    return case | {"graphs": [_graph(graph, graphs) for graph in graphs]}


def _check_ranks_are_known(main: Graph) -> None:
    """A spec has no other place than the declaration for the shape of an example's values."""
    for tensor in (main.tensors[key] for key in (*main.inputs, *main.outputs)):
        has_values = tensor.values is not None and tensor.values.size > 0
        if tensor.type.is_tensor and not tensor.type.shape and has_values:
            raise SpecError(f"the {tensor.lifetime} '{tensor.name}' is a tensor, and needs a shape")


def _with_subgraphs(graph: Graph) -> list[Graph]:
    subgraphs = [tensor.subgraph for tensor in graph.tensors.values() if tensor.subgraph]
    below = (found for subgraph in subgraphs for found in _with_subgraphs(subgraph))
    return [graph, *dict.fromkeys(below)]


def _tolerance(example: Example, graphs: list[Graph]) -> Json:
    """Android's. A case that states none is judged by nnconform's own bounds."""
    types = {tensor.type.name for graph in graphs for tensor in graph.tensors.values()}
    is_half = graphs[0].relaxed or "TENSOR_FLOAT16" in types
    is_network = len(example.model.graph().operations) >= _OPERATIONS_OF_A_NETWORK
    tolerance = {
        "atol": 5 * 2**-10 if is_half else 1e-5,
        "rtol": 5 * 2**-10 if is_half else 5 * 2**-23,
        "steps": 3 if is_network else 1,
    }
    if example.distribution_tolerance:
        tolerance["distribution"] = example.distribution_tolerance
    return tolerance


def _graph(graph: Graph, graphs: list[Graph]) -> Json:
    index = {key: position for position, key in enumerate(graph.tensors)}
    return {
        "operands": [_operand(t, graphs, graph is graphs[0]) for t in graph.tensors.values()],
        "operations": [
            {
                "op": step.op,
                "inputs": [index[key] for key in step.inputs],
                "outputs": [index[key] for key in step.outputs],
            }
            for step in graph.operations
        ],
        "inputs": [index[key] for key in graph.inputs],
        "outputs": [index[key] for key in graph.outputs],
    }


def _operand(tensor: Tensor, graphs: list[Graph], is_in_main: bool) -> Json:
    type = tensor.type
    operand: Json = {"type": type.name}
    if type.shape:
        operand["shape"] = [0] * len(type.shape) if tensor.hides_shape else type.shape
    if tensor.hides_shape:
        operand["actual_shape"] = type.shape
    if type.scale:
        operand["scale"] = type.scale
    if type.zero_point:
        operand["zero_point"] = type.zero_point
    if type.channels and not type.channels.hide:
        operand["channel_quant"] = {"dim": type.channels.channelDim, "scales": type.channels.scales}
    operand["lifetime"] = tensor.lifetime
    if tensor.subgraph:
        operand["data"] = [graphs.index(tensor.subgraph)]
    is_fed = is_in_main and tensor.lifetime in ("input", "output")
    if not is_fed and tensor.lifetime != "constant":
        return operand
    if tensor.values is None or (tensor.lifetime == "input" and not tensor.values.size):
        return operand | {"absent": True}
    if tensor.ignored:
        return operand | {"ignored": True, "data": [0] * type.size}
    return operand | {"data": _data(tensor, tensor.values)}


def _data(tensor: Tensor, values: Values) -> list[Any]:
    kind = tensor.type.kind
    if kind.domain == "float":
        # Nine digits tell any two float32 values apart.
        return [float(f"{x:.9g}") if math.isfinite(x) else str(x) for x in values.tolist()]
    fits = (values >= kind.lowest) & (values <= kind.highest) & (values == np.trunc(values))
    if not fits.all():
        wrong = values[~fits][0]
        raise SpecError(f"'{tensor.name}' is {kind.c_name}, which cannot hold {wrong:.12g}")
    return [int(x) for x in values.tolist()]
