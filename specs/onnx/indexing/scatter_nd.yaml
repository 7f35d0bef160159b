op: ScatterND
versions: [11, 13, 16, 18, 29]
summary: Copies a tensor and updates a slice of it for each row of indices.
doc: A row holds one index for each of the first axes.
include:
  - {use: onnx_indexed_types, with: {int32: 29, bfloat16_int32: 29}}
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: data, tensor: T, min_rank: 1}
  - {name: indices, tensor: Tind, doc: A negative one counts from the end., shape: ["*Q", K]}
  - {name: updates, tensor: T, shape: "Q + data.shape[K:]"}
attributes:
  - use: onnx_scatter_reduction
outputs:
  - {name: output, tensor: T, shape: data.shape, compare: sum}
let:
  indexed: data.shape[:K]
  strides: "[product(indexed[j + 1:]) for j in range(K)]"
  most_updates: product(Q)
  collide: >-
    most_updates > 1 if K == 0 else
    not distinct([sum(wrap(row[j], indexed[j]) * strides[j] for j in range(K)) for row in rows(indices, K)])
rules:
  row-length:
    require: K <= data.rank
    says: a row has at most one index for each axis
    violate: {indices.shape: "Q + [data.rank + 1]", updates.shape: Q}
  indices-in-range:
    require: K == 0 or all(all(-n <= i < n for i, n in zip(row, indexed)) for row in rows(indices, K))
    says: each index lies within its axis
    violate: {indices: "replace(indices, -1, indexed[-1])"}
sample:
  draw:
    data.shape: dims
    K: pick(0 if version >= 29 else 1, rank)
    cells: product(indexed)
    own_axes: pick(0, 2)
    wanted: reversed([extent(1, 3) for i in range(own_axes)])
    Q: wanted if reduction != 'none' or product(wanted) <= cells else [cells]
    order: shuffled(range(cells))
    targets: >-
      [order[i] if reduction == 'none' else order[floor(uniform(0, min(cells, most_updates))) % cells]
       for i in range(most_updates)]
    indices: >-
      [targets[i // K] // strides[i % K] % indexed[i % K] - (indexed[i % K] if uniform(0, 1) < 0.4 else 0)
       for i in range(indices.size)]
examples:
  - name: rows
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4], [5, 6]], indices: [[-1], [0]], updates: [[7, 8], [9, 10]]}
    outputs: {output: [[9, 10], [3, 4], [7, 8]]}
    types: [float32-int64, int64-int64]
  - name: flags
    source: ONNX Runtime and onnx.reference
    inputs: {data: [true, false, false], indices: [[2], [0]], updates: [true, false]}
    outputs: {output: [false, false, true]}
    types: [bool-int64]
  - name: total
    doc: Two updates go to one element.
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2], [3, 4]], indices: [[1, 0], [0, 1], [1, 0]], updates: [10, 20, 30]}
    attributes: {reduction: add}
    outputs: {output: [[1, 22], [43, 4]]}
