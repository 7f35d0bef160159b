op: MatMul
versions: [9, 13]
summary: Multiplies matrices, as NumPy's `matmul` does.
doc: >-
  The axes before the last two are broadcast. A vector counts as one row on the left and as one
  column on the right, and the result lacks that axis.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
types:
  - {T: [int32, int64, uint32, uint64]}
inputs:
  - {name: a, tensor: T, min_rank: 1}
  - {name: b, tensor: T, min_rank: 1}
outputs:
  - name: y
    tensor: T
    shape: batch + (left[-2:-1] if a.rank > 1 else []) + (right[-1:] if b.rank > 1 else [])
    compare: sum
let:
  left: a.shape if a.rank > 1 else [1] + a.shape
  right: b.shape if b.rank > 1 else b.shape + [1]
  batch: broadcast(left[:-2], right[:-2])
rules:
  inner-extents:
    require: left[-1] == right[-2]
    says: a has as many columns as b has rows
    violate: {a.shape: "a.shape[:-1] + [a.shape[-1] + 1]"}
  broadcastable:
    require: broadcastable(left[:-2], right[:-2])
    says: the axes before the last two broadcast against each other
    violate: {a.shape: "[2] + left[-2:]", b.shape: "[3] + right[-2:]"}
accuracy:
  terms: left[-1]
  exact_when: true
sample:
  draw:
    height: extent(1, 4)
    depth: extent(1, 5)
    width: extent(1, 4)
    a_rank: pick_from([1, 2, 3, 4])
    b_rank: pick_from([1, 2, 3, 4])
    batches: "[2] * max(a_rank - 4, 0) + [pick(2, 3), pick(1, 3)]"
    a_batches: "[1 if uniform(0, 1) < 0.3 else n for n in batches]"
    b_batches: "[1 if uniform(0, 1) < 0.3 else n for n in batches]"
    a.shape: (a_batches + [height, depth])[-a_rank:]
    b.shape: (b_batches + [depth, width])[-b_rank:] if b_rank > 1 else [depth]
    a.range: &factors "[max(a.lowest, -1000), 1000] if a.is_integer else [-4, 4]"
    b.range: *factors
  cases:
    long_sum: {depth: 1025, a_rank: 2, b_rank: 2}
    square: {height: 4, depth: 4, width: 4, a_rank: 2, b_rank: 2}
    tiles: {height: 19, depth: 37, width: 35, a_rank: 2, b_rank: 2}
  special_values: [nan]
  layers:
    feed_forward: {a_rank: 3, b_rank: 2, height: 19, depth: 384, width: 1536, "batches@1": 1}
    attention: {a_rank: 3, b_rank: 3, height: 64, depth: 32, width: 67, "batches@1": 12}
    tails: {a_rank: 2, b_rank: 2, height: 133, depth: 259, width: 131}
notes:
  - The standard does not say what an integer sum that overflows gives, so no case has one.
examples:
  - name: broadcast_batch
    inputs:
      a: [[[0, 0.5, -0.5], [1, -2, -1.25]], [[0.25, -0.25, -1.5], [-0.75, 0.75, 1.5]]]
      b: [[-1.75, 0], [-0.25, -1.25], [0.75, -0.5]]
    outputs:
      y: [[[-0.5, -0.375], [-2.1875, 3.125]], [[-1.5, 1.0625], [2.25, -1.6875]]]
    source: onnx.reference and ONNX Runtime
  - name: vectors
    doc: The product of two vectors has rank 0.
    inputs: {a: [1, 2, 3], b: [4, -5, 7]}
    outputs:
      y: 15
    source: onnx.reference and ONNX Runtime
