"""Writes an example as the statements of its test, in the words of suite/common/spec_tests.h."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache

from nnconform.element_types import OPERAND_TYPES
from nnconform.generator.cpp import LINE_WIDTH, exact_string_literal
from nnconform.generator.example_graphs import Json
from nnconform.generator.op_sets import OpSet

_NOT_FINITE = {"nan": "kNotANumber", "inf": "kInfinity", "-inf": "-kInfinity"}
_ROW_INDENT = " " * 6


@cache
def _cpp_types(op_set: OpSet) -> dict[str, str]:
    return {op_set.type_name(t): t.cpp for t in OPERAND_TYPES if op_set.has_type(t)}


def _number(value: float | str) -> str:
    if isinstance(value, str):
        return _NOT_FINITE[value]
    return f"{value}.0L" if isinstance(value, int) and abs(value) >= 2**53 else repr(value)


def _braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def _rows(items: list[str], shape: list[int]) -> list[str]:
    """Each line holds a whole number of the tensor's innermost rows, if one fits."""
    room = LINE_WIDTH - len(_ROW_INDENT)
    lines: list[str] = []
    for axis in range(len(shape)):
        size = math.prod(shape[axis:])
        lines = [", ".join(items[i : i + size]) + "," for i in range(0, len(items), size)]
        if max(map(len, lines)) <= room and (axis >= len(shape) - 2 or size <= 8):
            return lines
    wrap = textwrap.TextWrapper(room, break_long_words=False, break_on_hyphens=False).wrap
    return [part for line in lines for part in wrap(line)]


def _statement(call: str, operand: Json, cpp_type: str) -> str:
    shape: list[int] = (
        operand["actual_shape"] if "actual_shape" in operand else operand.get("shape", [])
    )
    text = f"  {call}{cpp_type}{f', {_braces(shape)}' if shape else ''})"
    if "actual_shape" in operand:
        text += f".declared({_braces(operand.get('shape', []))})"
    if "scale" in operand or "zero_point" in operand:
        zero_point = f", {operand['zero_point']}" if "zero_point" in operand else ""
        text += f".quantized({operand.get('scale', 0)!r}{zero_point})"
    if channels := operand.get("channel_quant"):
        text += f".quantized_along({channels['dim']}, {_braces(channels['scales'])})"
    if operand.get("ignored"):
        return f"{text}.any_values();"
    if "data" not in operand:
        return f"{text};"
    if "String" in cpp_type:
        return f"{text}.strings({_braces(map(exact_string_literal, operand['data']))});"
    items = list(map(_number, operand["data"]))
    line = f"{text}.values({_braces(items)});"
    if len(line) <= LINE_WIDTH or len(items) < 2:
        return line + (f"  // {operand['means']}" if "means" in operand else "")
    rows = "".join(f"{_ROW_INDENT}{row}\n" for row in _rows(items, shape))
    return f"{text}.values({{\n{rows}  }});"


class _Writer:
    def __init__(self, graphs: list[Json], op_set: OpSet) -> None:
        self._graphs = graphs
        self._types = _cpp_types(op_set)

    def main(self) -> Iterator[str]:
        operands, (operation,) = self._graphs[0]["operands"], self._graphs[0]["operations"]
        for index in operation["inputs"]:
            yield from self._operand("test", operands[index]["lifetime"], operands[index])
        for name, index in operation.get("attributes", {}).items():
            verb = "graph_attribute" if operands[index]["lifetime"] == "subgraph" else "attribute"
            yield from self._operand("test", verb, operands[index] | {"name": name})
        for index in operation.get("captures", []):
            yield _statement(
                "test.captured(", operands[index], self._types[operands[index]["type"]]
            )
        for index in operation["outputs"]:
            verb = "omitted_output" if operands[index]["lifetime"] == "omitted" else "expect"
            yield from self._operand("test", verb, operands[index])

    def _operand(self, owner: str, verb: str, operand: Json) -> Iterator[str]:
        call = f"{owner}.{verb}({exact_string_literal(operand['name'])}"
        if operand["lifetime"] != "subgraph":
            yield _statement(f"{call}, ", operand, self._types[operand["type"]])
            return
        (number,) = operand["data"]
        yield f"  WrittenGraph& graph{number} = {call});"
        yield from self._subgraph(f"graph{number}", self._graphs[number])

    def _subgraph(self, owner: str, graph: Json) -> Iterator[str]:
        names = [exact_string_literal(operand["name"]) for operand in graph["operands"]]

        def listed(holder: Json, key: str) -> str:
            return _braces(names[index] for index in holder.get(key, []))

        for operand in graph["operands"]:
            yield from self._operand(owner, operand["lifetime"], operand)
        for operation in graph["operations"]:
            attributes = _braces(
                f"{exact_string_literal(name)}, {names[index]}"
                for name, index in operation.get("attributes", {}).items()
            )
            lists = [listed(operation, "inputs"), listed(operation, "outputs")]
            lists += [attributes, listed(operation, "captures")]
            while len(lists) > 2 and lists[-1] == "{}":
                lists.pop()
            op = exact_string_literal(operation["op"])
            yield f"  {owner}.operation({op}, {', '.join(lists)});"
        yield f"  {owner}.signature({listed(graph, 'inputs')}, {listed(graph, 'outputs')});"


def example_body(graphs: list[Json], op_set: OpSet) -> str:
    return "\n".join(_Writer(graphs, op_set).main())
