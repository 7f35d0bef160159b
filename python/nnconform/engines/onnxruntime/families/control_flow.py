"""IF and WHILE."""

from collections.abc import Sequence

import numpy as np

from nnconform.driver import Graph
from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Scope, Value


def _call(b: Builder, graph: Graph, arguments: Sequence[Value]) -> list[Value]:
    return b.call(graph, dict(zip(graph.inputs, arguments, strict=True)))


def _if(b: Builder, op: OperationView) -> list[Value]:
    arguments = [b.raw(operand) for operand in op.operands("arguments")]

    def branch(name: str) -> Scope:
        return b.graph([], lambda: _call(b, b.subgraph(op.input(name)), arguments))

    results = [output.dtype for output in op.outputs]
    condition = b.raw(op.input("condition"))
    return b.multiple(
        "If",
        condition,
        results=results,
        then_branch=branch("then_graph"),
        else_branch=branch("else_graph"),
    )


def _while(b: Builder, op: OperationView) -> list[Value]:
    condition, body = b.subgraph(op.input("condition")), b.subgraph(op.input("body"))
    values = [b.raw(operand) for operand in op.operands("values")]
    carried, fixed = values[: len(body.outputs)], values[len(body.outputs) :]

    def test(state: Sequence[Value]) -> Value:
        return _call(b, condition, [*state, *fixed])[0].reshape()

    # Loop tests after each pass, and takes the first test as an input.
    def step(_count: Value, _going: Value, *state: Value) -> list[Value]:
        updated = _call(b, body, [*state, *fixed])
        return [test(updated), *updated]

    types = [value.dtype for value in carried]
    scope = b.graph([(np.int64, ()), (np.bool_, ()), *((dtype, None) for dtype in types)], step)
    return b.multiple("Loop", None, test(carried), *carried, results=types, body=scope)


TRANSLATIONS: dict[str, Translation] = {"IF": _if, "WHILE": _while}
