op: TensorScatter
versions: [24]
summary: Copies a cache, such as attention's keys, and overwrites a run of its sequence in each batch.
include:
  - onnx_any_type
  - {use: onnx_drawn_dims, with: {min_rank: 2, max_rank: 4}}
inputs:
  - {name: past_cache, tensor: T, min_rank: 2}
  - {name: update, tensor: T, shape: "replace(past_cache.shape, axis, written)"}
  - name: write_indices
    tensor: int64
    doc: Where the run starts in each batch, 0 by default.
    shape: ["past_cache.shape[0]"]
    optional: true
    trailing: true
attributes:
  - name: axis
    scalar: int64
    doc: The axis of the sequence.
    min: -past_cache.rank
    max: past_cache.rank - 1
    default: -2
  - name: mode
    scalar: string
    doc: A circular run goes on at the start of the sequence when it reaches the end.
    one_of: [linear, circular]
    default: linear
outputs:
  - {name: present_cache, tensor: T, shape: past_cache.shape, compare: moved}
let:
  along: wrap(axis, past_cache.rank)
  capacity: past_cache.shape[axis]
  written: update.shape[axis]
rules:
  not-the-batch:
    require: along != 0
    says: the sequence is not on the batch axis
    violate: {axis: 0, update.shape: past_cache.shape}
  update-fits:
    require: written <= capacity
    says: the update is no longer than the cache
    violate: {update.shape: "replace(update.shape, axis, capacity + 1)"}
  run-fits:
    when: mode == 'linear' and write_indices.present
    require: all(0 <= i <= capacity - written for i in write_indices)
    says: a linear run lies within the cache
    violate: {write_indices: "replace(write_indices, -1, capacity - written + 1)"}
unsettled:
  negative-start:
    when: write_indices.present and any(i < 0 for i in write_indices)
    says: whether a circular run may start at a negative index
sample:
  draw:
    past_cache.shape: dims
    axis.present: rank == 2 or flip()
    axis: pick(1, rank - 1) - (rank if pick(0, 1) == 1 else 0)
    update.shape: replace(dims, axis, pick(1, dims[axis]))
    write_indices: >-
      [round(uniform(0, capacity - written if mode == 'linear' else 3 * capacity)) for i in range(dims[0])]
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: prefill
    source: ONNX Runtime and onnx.reference
    inputs: {past_cache: [[[1, 2], [3, 4], [5, 6]]], update: [[[7, 8]]]}
    outputs: {present_cache: [[[7, 8], [3, 4], [5, 6]]]}
    types: [float32, int64]
  - name: appended
    source: ONNX Runtime and onnx.reference
    inputs: {past_cache: [[[1], [2], [3]], [[4], [5], [6]]], update: [[[7]], [[8]]], write_indices: [2, 1]}
    outputs: {present_cache: [[[1], [2], [7]], [[4], [8], [6]]]}
  - name: around
    source: ONNX Runtime and onnx.reference
    inputs: {past_cache: [[1, 2, 3], [4, 5, 6]], update: [[7, 8], [9, 10]], write_indices: [2, 4]}
    attributes: {axis: 1, mode: circular}
    outputs: {present_cache: [[8, 2, 7], [4, 9, 10]]}
