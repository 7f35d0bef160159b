"""Turns the graphs that an example gives for its subgraph operands into the case format's."""

from typing import Any

from nnconform.element_types import Container, OperandType
from nnconform.generator import schema, spelling
from nnconform.generator.example_data import (
    Located,
    Quantization,
    check_quantization,
    read_literal,
    stored_values,
)
from nnconform.generator.mistakes import Place, SpecError, unknown
from nnconform.generator.op_sets import OpSet
from nnconform.generator.operand_types import TYPES

Json = dict[str, Any]


def declaration(op_set: OpSet, type_: OperandType, shape: list[int]) -> Json:
    """-1 in `shape` is an unknown extent."""
    operand: Json = {"type": op_set.type_name(type_)}
    if op_set.zero_is_unknown:
        return operand | ({"shape": [max(extent, 0) for extent in shape]} if shape else {})
    return operand | ({"shape": shape} if type_.container in ("tensor", "list") else {})


def _data_operand(operand: schema.GraphOperand, op_set: OpSet) -> Json:
    container: Container = "tensor" if operand.tensor else "list" if operand.list_ else "scalar"
    types = {name: type_ for name, type_ in TYPES[container].items() if op_set.has_type(type_)}
    name = spelling.type_name(operand.tensor or operand.list_ or operand.scalar or "", container)
    if name not in types or types[name].domain == "other":
        raise unknown(operand.at(), "type", name, types)
    quantization = Quantization(operand.scale, operand.zero_point)
    if types[name].quantized or operand.scale:
        check_quantization(quantization, types[name], operand.at())
    keys: Json = {"scale": operand.scale, "zero_point": operand.zero_point}
    keys = {key: value for key, value in keys.items() if value}
    if operand.data is None:
        return declaration(op_set, types[name], operand.shape) | keys
    literal = read_literal(Located(operand.written("data"), operand.at("data")))
    data = stored_values(literal, types[name], quantization, rounded=False)
    constant = keys | {"lifetime": "constant", "data": data}
    return declaration(op_set, types[name], literal.shape) | constant


def _index(names: dict[str, int], name: str, place: Place) -> int:
    if name not in names:
        raise unknown(place, "operand", name, names)
    return names[name]


def _indices(names: dict[str, int], owner: schema.Located, *keys: str) -> Json:
    return {
        key: [_index(names, name, owner.at(key, i)) for i, name in enumerate(getattr(owner, key))]
        for key in keys
    }


def _operation(names: dict[str, int], given: schema.GraphOperation, op_set: OpSet) -> Json:
    result = {"op": spelling.op_name(given.op) if op_set.has_codes else given.op}
    named = {
        key: _index(names, name, given.at("attributes", key))
        for key, name in given.attributes.items()
    }
    extras = _indices(names, given, "captures") | {"attributes": named}
    used = {key: value for key, value in extras.items() if value}
    return result | _indices(names, given, "inputs", "outputs") | used


def add_graph(graph: schema.Graph, graphs: list[Json], op_set: OpSet) -> Json:
    """Appends the graph and those nested in it, and returns the operand that refers to it."""
    reference = declaration(op_set, TYPES["subgraph"]["subgraph"], [])
    reference |= {"lifetime": "subgraph", "data": [len(graphs)]}
    operands: list[Json] = []
    names = {name: index for index, name in enumerate(graph.operands)}
    roles = dict.fromkeys(graph.outputs, "output") | dict.fromkeys(graph.inputs, "input")
    operations = [_operation(names, each, op_set) for each in graph.operations]
    lists = _indices(names, graph, "inputs", "outputs")
    graphs.append({"operands": operands, "operations": operations} | lists)
    for name, operand in graph.operands.items():
        if [operand.tensor, operand.scalar, operand.list_, operand.graph].count(None) != 3:
            raise SpecError(operand.at(), "an operand needs one of `tensor`, `scalar` and `graph`")
        inner = operand.graph
        built = add_graph(inner, graphs, op_set) if inner else _data_operand(operand, op_set)
        operands.append({"name": name, "lifetime": roles.get(name, "temporary")} | built)
    return reference
