"""Operations that fold axes."""

from ai_edge_litert.schema_py_generated import TensorType

from ..net import INT32, Net, Tensor
from ..node import Node, Table, Translation, at_least_1d, direct


def _reduce(operator: str) -> Translation:
    def translate(net: Net, op: Node) -> Tensor:
        keeps = op.integer("keep_dims") > 0
        result = net.emit(operator, *op.tensors("input", "axes"), keepDims=keeps)
        return result if keeps else at_least_1d(net, op, result)

    return translate


def _index_of(operator: str) -> Translation:
    return lambda net, op: at_least_1d(
        net, op, net.emit(operator, *op.tensors(), gives=INT32, outputType=TensorType.INT32)
    )


TABLE: Table = {
    "ARGMAX": _index_of("ARG_MAX"),
    "ARGMIN": _index_of("ARG_MIN"),
    "MEAN": _reduce("MEAN"),
    "RANK": direct("RANK"),
    "REDUCE_ALL": _reduce("REDUCE_ALL"),
    "REDUCE_ANY": _reduce("REDUCE_ANY"),
    "REDUCE_MAX": _reduce("REDUCE_MAX"),
    "REDUCE_MIN": _reduce("REDUCE_MIN"),
    "REDUCE_PROD": _reduce("REDUCE_PROD"),
    "REDUCE_SUM": _reduce("SUM"),
    "TOPK_V2": direct("TOPK_V2"),
}
