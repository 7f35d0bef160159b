"""Table lookups, and operations that make tensors."""

import numpy as np

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value

_EXACT_IN_FLOAT32 = 2**24


def _hashtable_lookup(b: Builder, op: OperationView) -> list[Value]:
    queries, keys, values = op.operands("queries", "keys", "values")
    matches = b.node("Equal", b.raw(queries).unsqueeze(1), b.raw(keys)).cast(np.uint8)
    # A miss matches an extra last row, of zeros.
    rows = b.node("ArgMax", b.node("Pad", matches, [0, 1], 1, [1]), axis=1, keepdims=0)
    table = b.node("Pad", b.like(values, op.output()), [0, 1], 0, [0])
    return [table.gather(rows), b.node("ReduceMax", matches, [1], keepdims=0)]


def _random_multinomial(b: Builder, op: OperationView) -> Value:
    # Without a seed the engine picks one, as NNAPI does for two zeros.
    first, second = op.input("seeds").as_ints()
    seed = float((first * 4099 + second) % _EXACT_IN_FLOAT32) if first or second else None
    count = op.integer("sample_count")
    return b.node(
        "Multinomial", b.real(op.input("logits")), sample_size=count, seed=seed, result=np.int32
    )


TRANSLATIONS: dict[str, Translation] = {
    "EMBEDDING_LOOKUP": lambda b, op: b.like(op.input("table"), op.output()).gather(
        b.raw(op.input("indices"))
    ),
    "FILL": lambda b, op: b.node(
        "Expand", b.raw(op.input("value")), b.indices(op.input("extents"))
    ),
    "HASHTABLE_LOOKUP": _hashtable_lookup,
    "RANDOM_MULTINOMIAL": _random_multinomial,
}
