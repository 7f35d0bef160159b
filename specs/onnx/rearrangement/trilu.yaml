op: Trilu
versions: [14]
summary: Keeps the upper or the lower triangle of each matrix, and zeroes the rest.
include: [onnx_any_type]
inputs:
  - {name: input, tensor: T, shape: ["*B", R, C]}
  - name: k
    tensor: int64
    doc: How far the last diagonal that is kept lies above the main one, 0 by default.
    optional: true
    trailing: true
    constant: true
attributes:
  - {name: upper, scalar: int64, doc: "If 0, the lower triangle is kept.", default: 1}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: moved}
used_once: [B]
let:
  diagonal: k[0] if k.present else 0
rules:
  one-diagonal:
    when: k.present
    require: k.size == 1
    says: k has one element
    violate: {k.shape: [2]}
sample:
  draw:
    B_rank: pick(0, 2)
    upper: pick_from([0, 1])
    k.shape: []
    k: "[pick(-R - 1, C + 1)]"
  special_values: [nan, infinity, signed_zeros]
notes:
  - "`k` is a scalar in the standard. Exporters also give it the shape [1], which is accepted."
examples:
  - name: upper
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    outputs: {output: [[1, 2, 3], [0, 5, 6]]}
    types: [float32, int64]
  - name: strictly_lower
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 1], [2, 3]]], k: -1}
    attributes: {upper: 0}
    outputs: {output: [[[0, 0], [3, 0], [5, 6]], [[0, 0], [9, 0], [2, 3]]]}
