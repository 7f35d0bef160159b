"""IF and WHILE."""

from ..net import Net, Tensor
from ..node import Node, Table


def _if(net: Net, op: Node) -> list[Tensor]:
    return net.emit_many(
        "IF",
        [op.tensor(0), *op.tensors(3)],
        op.elements(),
        thenSubgraphIndex=op.scope.subgraph(op.input(1)),
        elseSubgraphIndex=op.scope.subgraph(op.input(2)),
    )


def _while(net: Net, op: Node) -> list[Tensor]:
    values = op.tensors(2)
    return net.emit_many(
        "WHILE",
        values,
        [value.element for value in values],
        condSubgraphIndex=op.scope.subgraph(op.input(0)),
        bodySubgraphIndex=op.scope.subgraph(op.input(1), is_loop_body=True),
    )


TABLE: Table = {"IF": _if, "WHILE": _while}
