op: PROBE_PICK
vendor: PROBE
code: 0x7ab00002
versions: [1, 3]
summary: Picks elements by index. From version 3, `mode` says what an index outside the data means.
types:
  - {T: float32}
  - {T: [int64, float8e4m3fn], since: 3}
inputs:
  - {name: data, tensor: T, shape: [N]}
  - {name: indices, tensor: int64, shape: [K]}
attributes:
  - {name: offsets, list: int64, doc: Added to the indices., shape: [K], default: "[0] * K"}
  - {name: mode, scalar: string, one_of: [wrap, clamp], default: wrap, since: 3}
outputs:
  - {name: picked, tensor: T, shape: [K], compare: moved}
rules:
  small-offsets:
    require: all(abs(n) < 1000 for n in offsets)
    says: each offset is below 1000
    violate: {offsets: "[1000] * K"}
sample:
  draw:
    N: extent(2, 7)
    offsets: "[pick(-3, 3) for i in range(K)]"
examples:
  - name: wrapped
    doc: As a double, the first index would be even.
    source: Python's integers
    inputs: {data: [1.5, -2], indices: [9007199254740993, 0, -1]}
    attributes: {offsets: [0, 0, 1]}
    outputs: {picked: [-2, 1.5, 1.5]}
    types: [float32, float8e4m3fn]
  - name: clamped
    source: Python's integers
    inputs: {data: [9223372036854775807, 5, -9007199254740993], indices: [-1, 3]}
    attributes: {mode: clamp}
    outputs: {picked: [9223372036854775807, -9007199254740993]}
    types: [int64]
