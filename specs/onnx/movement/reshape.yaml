op: Reshape
versions: [5, 13, 14, 19, 21, 23, 24, 25]
summary: Gives a tensor another shape, and keeps its elements in order.
include:
  - {use: onnx_any_type, with: {float8: 19}}
inputs:
  - {name: data, tensor: T}
  - name: shape
    tensor: int64
    doc: >-
      The output's extents. A -1 stands for whatever keeps the number of elements, and a 0 for the
      input's extent on that axis.
    shape: [K]
    constant: true
    min: -1
    enforced: {rank: never}
attributes:
  - {name: allowzero, scalar: int64, doc: "If 1, a 0 in `shape` is an extent of 0.", default: 0, since: 14}
outputs:
  - {name: reshaped, tensor: T, shape: extents, compare: moved}
let:
  stated: "[data.shape[i] if shape[i] == 0 and allowzero == 0 else shape[i] for i in range(K)]"
  others: product([n for n in stated if n != -1])
  extents: "[data.size // others if n == -1 else n for n in stated]"
rules:
  copies-an-axis:
    require: allowzero != 0 or 0 not in shape[data.rank:]
    says: a 0 stands on an axis that the input has
    violate: {shape: "data.shape + [0]"}
  one-open-extent:
    require: len([n for n in shape if n == -1]) <= 1
    says: at most one extent is -1
    violate: {shape: "[-1] * K"}
  open-extent-is-decided:
    require: -1 not in shape or others != 0
    says: a -1 does not stand beside an extent of 0
    violate: {data.shape: "[0, 2]", shape: [0, -1]}
    # The standard forbids it only with allowzero.
    enforced: never
  same-size:
    require: product(extents) == data.size
    says: the new shape has as many elements as the input
    violate: {shape: "replace(extents, 0, extents[0] + 1)"}
sample:
  draw:
    # Both shapes deal the same factors out to their axes, so that axes both merge and split.
    data_rank: pick(0, 4)
    K: pick(0, 4)
    factors: "[extent(1, 4) for i in range(4 if data_rank > 0 and K > 0 else 0)]"
    sources: "[pick(0, data_rank - 1) for factor in factors]"
    targets: "[pick(0, K - 1) for factor in factors]"
    dims: "[product([n for n, axis in zip(factors, sources) if axis == i]) for i in range(data_rank)]"
    data.shape: dims
    wanted: "[product([n for n, axis in zip(factors, targets) if axis == i]) for i in range(K)]"
    allowzero: pick_from([0, 1])
    copies: flip() and allowzero == 0
    copied: "[0 if copies and i < data_rank and wanted[i] == dims[i] else wanted[i] for i in range(K)]"
    open_extent: flip() and K > 0
    shape: replace(copied, pick(0, max(K - 1, 0)), -1) if open_extent else copied
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  off_by_one.shape: Shifting every extent changes their product, or makes one illegal.
examples:
  - name: regroup
    doc: The elements stay in row-major order.
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2, 3], [4, 6, 0]], shape: [3, 2]}
    outputs: {reshaped: [[1, 2], [3, 4], [6, 0]]}
    types: [float32, float16, float64, bfloat16, int64, uint8, float8e4m3fn, int4, float4e2m1]
  - name: copied_and_open
    source: NumPy and ONNX Runtime
    inputs: {data: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], shape: [0, 1, -1]}
    outputs: {reshaped: [[[1, 2, 3, 4]], [[5, 6, 7, 8]]]}
  - name: to_rank_zero
    source: NumPy and ONNX Runtime
    inputs: {data: [[9007199254740993]], shape: {shape: [0]}}
    outputs: {reshaped: 9007199254740993}
    types: [int64]
  - name: real_zero
    doc: With allowzero, the 0 does not copy the input's 3.
    source: NumPy and ONNX Runtime
    inputs: {data: {shape: [0, 3]}, shape: [3, 0]}
    attributes: {allowzero: 1}
    outputs: {reshaped: {shape: [3, 0], declared: [-1, -1]}}
  - name: two_real_zeros
    doc: Both readings of a 0 give a valid shape here.
    source: NumPy and ONNX Runtime
    inputs: {data: {shape: [0, 3]}, shape: [0, 0]}
    attributes: {allowzero: 1}
    outputs: {reshaped: {shape: [0, 0], declared: [-1, -1]}}
  - name: two_copied_extents
    source: onnx.reference and ONNX Runtime
    inputs: {data: {shape: [0, 3]}, shape: [0, 0]}
    attributes: {allowzero: 0}
    outputs: {reshaped: {shape: [0, 3], declared: [-1, -1]}}
