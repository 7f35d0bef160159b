"""Turns a finished graph into ONNX's messages."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper, printer

from nnconform.driver import Shape

from .nodes import OPSET, Node, Scope, Value

_IR_VERSION = 10
_MOST_VALUES_SHOWN = 8


def _declaration(value: Value, shape: Shape) -> onnx.ValueInfoProto:
    element = helper.np_dtype_to_tensor_dtype(value.dtype)
    return helper.make_tensor_value_info(value.name, element, shape)


def _attribute(value: Any) -> Any:
    if isinstance(value, Scope):
        return _graph(value)
    if isinstance(value, np.dtype):
        return helper.np_dtype_to_tensor_dtype(value)
    if isinstance(value, np.ndarray):
        return numpy_helper.from_array(value)
    return value


def _node(node: Node) -> onnx.NodeProto:
    attributes = {key: _attribute(value) for key, value in node.attributes.items()}
    return helper.make_node(
        node.operator, node.inputs, node.outputs, domain=node.domain, **attributes
    )


def _graph(scope: Scope) -> onnx.GraphProto:
    # Outputs declare no shape, so the ones that are reported are the engine's own.
    return helper.make_graph(
        [_node(node) for node in scope.nodes],
        "graph",
        [_declaration(value, shape) for value, shape in scope.inputs.items()],
        [_declaration(value, None) for value in scope.outputs],
        [numpy_helper.from_array(data, name) for name, data in scope.constants.items()],
    )


@cache
def _opset_for(operator: str) -> int:
    """Ours, or the first later one that has the operator."""
    versions = range(OPSET, onnx.defs.onnx_opset_version() + 1)
    return next((version for version in versions if onnx.defs.has(operator, version)), OPSET)


def model_proto(scope: Scope) -> onnx.ModelProto:
    nodes = list(scope.all_nodes())
    version = max((_opset_for(node.operator) for node in nodes if not node.domain), default=OPSET)
    opsets = [helper.make_opsetid("", version)]
    opsets += [helper.make_opsetid(domain, 1) for domain in {node.domain for node in nodes} - {""}]
    return helper.make_model(_graph(scope), opset_imports=opsets, ir_version=_IR_VERSION)


def model_text(scope: Scope) -> str:
    """In ONNX's own syntax, with the values of large constants left out."""
    model = model_proto(scope)
    large = [each for each in model.graph.initializer if math.prod(each.dims) > _MOST_VALUES_SHOWN]
    for each in large:
        model.graph.input.append(
            helper.make_tensor_value_info(each.name, each.data_type, each.dims)
        )
        model.graph.initializer.remove(each)
    text: str = printer.to_text(model.graph)
    # The constants share the first line with the inputs, where they could not be read.
    return text.replace("}, ", "},\n    ")


def infer_shapes(scope: Scope, declared: Mapping[Value, Shape]) -> dict[str, Shape]:
    """What ONNX's shape inference knows of the values in an unfinished graph, by name."""
    model = model_proto(scope)
    model.graph.value_info.extend(_declaration(value, shape) for value, shape in declared.items())
    graph = onnx.shape_inference.infer_shapes(model, data_prop=True).graph
    return {
        info.name: tuple(
            dim.dim_value if dim.HasField("dim_value") else None
            for dim in info.type.tensor_type.shape.dim
        )
        for info in (*graph.input, *graph.value_info)
        if info.type.tensor_type.HasField("shape")
    }
