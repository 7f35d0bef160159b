op: GatherND
versions: [11, 12, 13, 29]
summary: Picks a slice of a tensor for each row of indices.
doc: A row holds one index for each of the first axes after the batch axes.
include:
  - {use: onnx_indexed_types, with: {int32: 29, bfloat16_int32: 29}}
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: data, tensor: T, min_rank: 1}
  - {name: indices, tensor: Tind, doc: A negative one counts from the end., shape: ["*Q", K]}
attributes:
  - name: batch_dims
    scalar: int64
    doc: How many leading axes the data and the indices share.
    min: 0
    max: min(data.rank, indices.rank) - 1
    default: 0
    since: 12
outputs:
  - {name: output, tensor: T, shape: "Q + data.shape[batch_dims + K:]", compare: moved}
let:
  indexed: data.shape[batch_dims:batch_dims + K]
rules:
  same-batches:
    since: 12
    require: indices.shape[:batch_dims] == data.shape[:batch_dims]
    says: the data and the indices agree on the batch axes
    violate: {data.shape: "replace(data.shape, 0, data.shape[0] + 1)"}
  row-length:
    require: 1 <= K <= data.rank - batch_dims
    says: a row has at least one index, and at most one for each axis after the batch axes
    violate: {indices.shape: "Q + [data.rank + 1]"}
  indices-in-range:
    require: all(all(-n <= i < n for i, n in zip(row, indexed)) for row in rows(indices, K))
    says: each index lies within its axis
    violate: {indices: "replace(indices, -1, indexed[-1])"}
sample:
  draw:
    data.shape: dims
    batch_dims: pick(0, rank - 1)
    K: pick(1, rank - batch_dims)
    own_axes: pick(0, 2)
    Q: dims[:batch_dims] + reversed([extent(1, 3) for i in range(own_axes)])
    indices: >-
      [min(floor(uniform(-1, 1) * indexed[i % K]), indexed[i % K] - 1) for i in range(indices.size)]
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: elements
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0], [0, -1]]}
    outputs: {output: [4, 3]}
    types: [float32-int64, int64-int64]
  - name: batches
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], indices: [[1], [0]]}
    attributes: {batch_dims: 1}
    outputs: {output: [[3, 4], [5, 6]]}
