"""Tables, hashes and generators."""

from ai_edge_litert.schema_py_generated import LSHProjectionType

from ..net import FLOAT32, INT32, Net, Tensor
from ..node import Node, Table, direct

_SPARSE_WITHOUT_OFFSETS = 1
_DENSE = 2


def _lsh_projection(net: Net, op: Node) -> Tensor:
    # The input's bytes are what is hashed, so it alone keeps its type.
    inputs = [net.convert(op.tensor("seeds"), FLOAT32), op.tensor("input")]
    if op.has("weights"):
        inputs.append(net.convert(op.tensor("weights"), FLOAT32))
    kind = op.integer("kind")
    projection = LSHProjectionType.DENSE if kind == _DENSE else LSHProjectionType.SPARSE
    result = net.emit("LSH_PROJECTION", *inputs, gives=INT32, type=projection)
    if kind != _SPARSE_WITHOUT_OFFSETS:
        return result
    functions, bits = op.input("seeds").extents
    if functions > 1 and functions << bits > 2**31:
        op.input("seeds").refuse("has too many bits for the offsets that LiteRT always adds")
    return net.emit("SUB", result, net.constant([index << bits for index in range(functions)]))


def _random_multinomial(net: Net, op: Node) -> Tensor:
    seed, seed2 = op.input("seeds").as_ints()
    return net.emit(
        "MULTINOMIAL", *op.tensors("logits", "sample_count"), gives=INT32, seed=seed, seed2=seed2
    )


TABLE: Table = {
    "EMBEDDING_LOOKUP": direct("EMBEDDING_LOOKUP"),
    "FILL": direct("FILL"),
    "HASHTABLE_LOOKUP": direct("HASHTABLE_LOOKUP"),
    "LSH_PROJECTION": _lsh_projection,
    "RANDOM_MULTINOMIAL": _random_multinomial,
}
