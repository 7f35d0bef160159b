op: Transpose
versions: [1, 13, 21, 23, 24, 25]
summary: Reorders the axes of a tensor.
include: [onnx_any_type, onnx_drawn_dims]
inputs:
  - {name: data, tensor: T}
attributes:
  - name: perm
    list: int64
    doc: Axis `i` of the output is axis `perm[i]` of the input. By default the axes are reversed.
    shape: [data.rank]
    default: reversed(range(data.rank))
outputs:
  - {name: transposed, tensor: T, shape: "[data.shape[i] for i in perm]", compare: moved}
rules:
  permutation:
    require: sorted(perm) == range(len(perm))
    says: perm lists each axis once
    violate: {perm: "[0] * data.rank"}
sample:
  draw:
    data.shape: dims
    perm.present: flip() and rank > 0
    perm: shuffled(range(rank))
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  off_by_one.perm: Shifting every axis leaves no permutation.
examples:
  - name: rotated
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2, 3], [4, 5, 6]]]}
    attributes: {perm: [2, 0, 1]}
    outputs: {transposed: [[[1, 4]], [[2, 5]], [[3, 6]]]}
    types: [float32, int64]
  - name: reversed
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2, 3], [4, 5, 6]]]}
    outputs: {transposed: [[[1], [4]], [[2], [5]], [[3], [6]]]}
