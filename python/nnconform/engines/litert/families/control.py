"""IF and WHILE."""

from ..net import Net, Tensor
from ..node import Node, Table


def _if(net: Net, op: Node) -> list[Tensor]:
    return net.emit_many(
        "IF",
        op.tensors("condition", "arguments"),
        op.elements(),
        thenSubgraphIndex=op.scope.subgraph(op.input("then_graph")),
        elseSubgraphIndex=op.scope.subgraph(op.input("else_graph")),
    )


def _while(net: Net, op: Node) -> list[Tensor]:
    values = op.tensors("values")
    return net.emit_many(
        "WHILE",
        values,
        [value.element for value in values],
        condSubgraphIndex=op.scope.subgraph(op.input("condition")),
        bodySubgraphIndex=op.scope.subgraph(op.input("body"), is_loop_body=True),
    )


TABLE: Table = {"IF": _if, "WHILE": _while}
