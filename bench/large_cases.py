"""Cases of any size, whose answers follow from how they are made."""

from typing import Any

Json = dict[str, Any]


def _tensor(lifetime: str, data: list[int] | None = None, length: int = 1) -> Json:
    operand: Json = {"type": "TENSOR_FLOAT32", "shape": [length], "lifetime": lifetime}
    return operand if data is None else operand | {"data": data}


def _zero() -> Json:
    return {"type": "INT32", "lifetime": "constant", "data": [0]}


def _graph(operands: list[Json], operations: list[tuple[str, list[int], list[int]]]) -> Json:
    def having(lifetime: str) -> list[int]:
        return [index for index, each in enumerate(operands) if each["lifetime"] == lifetime]

    return {
        "operands": operands,
        "operations": [{"op": op, "inputs": ins, "outputs": outs} for op, ins, outs in operations],
        "inputs": having("input"),
        "outputs": having("output"),
    }


def chain_case(operations: int) -> Json:
    """Adds 1 to 0, that many times."""
    operands = [_tensor("constant", [1]), _zero(), _tensor("input", [0])]
    operands += [_tensor("temporary")] * (operations - 1) + [_tensor("output", [operations])]
    steps = [("ADD", [n + 2, 0, 1], [n + 3]) for n in range(operations)]
    return {"name": "chain", "graphs": [_graph(operands, steps)]}


def wide_case(parts: int) -> Json:
    """Splits a tensor into single elements, and joins them backwards."""
    values = list(range(parts))
    operands = [_tensor("input", values, parts), _zero(), _zero() | {"data": [parts]}]
    operands += [_tensor("output", values[::-1], parts)] + [_tensor("temporary")] * parts
    pieces = list(range(4, 4 + parts))
    steps = [("SPLIT", [0, 1, 2], pieces), ("CONCATENATION", [*pieces[::-1], 1], [3])]
    return {"name": "wide", "graphs": [_graph(operands, steps)]}


def nested_case(depth: int) -> Json:
    """Negates 2 inside that many conditions."""
    true = {"type": "TENSOR_BOOL8", "shape": [1], "lifetime": "constant", "data": [1]}
    graphs = []
    for level in range(depth):
        inner = {"type": "SUBGRAPH", "lifetime": "subgraph", "data": [level + 1]}
        fed, expected = ([2], [-2]) if level == 0 else (None, None)
        operands = [true, inner, _tensor("input", fed), _tensor("output", expected)]
        graphs.append(_graph(operands, [("IF", [0, 1, 1, 2], [3])]))
    graphs.append(_graph([_tensor("input"), _tensor("output")], [("NEG", [0], [1])]))
    return {"name": "nested", "graphs": graphs}
