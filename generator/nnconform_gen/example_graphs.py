"""Turns the graphs that an example gives for its subgraph operands into the case format's."""

from typing import Any

from nnconform_gen import schema, spelling
from nnconform_gen.example_data import (
    Located,
    Quantization,
    check_quantization,
    read_literal,
    stored_values,
)
from nnconform_gen.mistakes import SpecError, unknown
from nnconform_gen.operand_types import TYPES, Container

Json = dict[str, Any]


def _data_operand(operand: schema.GraphOperand) -> Json:
    container: Container = "tensor" if operand.tensor else "scalar"
    types = TYPES[container]
    name = spelling.type_name(operand.tensor or operand.scalar or "", container)
    if name not in types or types[name].domain == "other":
        raise unknown(operand.at(), "type", name, types)
    quantization = Quantization(operand.scale, operand.zero_point)
    if types[name].quantized or operand.scale:
        check_quantization(quantization, types[name], operand.at())
    result: Json = {"type": types[name].nnapi, "shape": operand.shape}
    result |= {"scale": operand.scale, "zero_point": operand.zero_point}
    if operand.data is not None:
        literal = read_literal(Located(operand.written("data"), operand.at("data")))
        data = stored_values(literal, types[name], quantization, rounded=False)
        result |= {"shape": literal.shape, "lifetime": "constant", "data": data}
    return {key: value for key, value in result.items() if value}


def _indices(names: dict[str, int], owner: schema.Graph | schema.GraphOperation) -> Json:
    lists = {"inputs": owner.inputs, "outputs": owner.outputs}
    for key, listed in lists.items():
        for position, name in enumerate(listed):
            if name not in names:
                raise unknown(owner.at(key, position), "operand", name, names)
    return {key: [names[name] for name in listed] for key, listed in lists.items()}


def add_graph(graph: schema.Graph, graphs: list[Json]) -> Json:
    """Appends the graph and those nested in it, and returns the operand that refers to it."""
    reference = {"type": "SUBGRAPH", "lifetime": "subgraph", "data": [len(graphs)]}
    operands: list[Json] = []
    names = {name: index for index, name in enumerate(graph.operands)}
    roles = dict.fromkeys(graph.outputs, "output") | dict.fromkeys(graph.inputs, "input")
    operations = [{"op": each.op} | _indices(names, each) for each in graph.operations]
    graphs.append({"operands": operands, "operations": operations} | _indices(names, graph))
    for name, operand in graph.operands.items():
        if [operand.tensor, operand.scalar, operand.graph].count(None) != 2:
            raise SpecError(operand.at(), "an operand needs one of `tensor`, `scalar` and `graph`")
        role = roles.get(name, "temporary")
        built = add_graph(operand.graph, graphs) if operand.graph else _data_operand(operand)
        operands.append(built if "lifetime" in built else built | {"lifetime": role})
    return reference
