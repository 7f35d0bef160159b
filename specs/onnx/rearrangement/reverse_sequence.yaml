op: ReverseSequence
versions: [10, 28]
summary: Reverses the first steps of each sequence in a batch, and copies the others.
include:
  - {use: onnx_plain_types, with: {bfloat16: 28}}
  - {use: onnx_drawn_dims, with: {min_rank: 2, max_rank: 4, max_extent: 5}}
inputs:
  - {name: input, tensor: T, min_rank: 2}
  - name: sequence_lens
    tensor: int64
    doc: How many steps of each sequence to reverse.
    shape: ["input.shape[batch_axis]"]
attributes:
  - {name: batch_axis, scalar: int64, min: 0, max: 1, default: 1, enforced: {min: never}}
  - {name: time_axis, scalar: int64, min: 0, max: 1, default: 0, enforced: {min: never}}
outputs:
  - {name: y, tensor: T, shape: input.shape, compare: moved}
let:
  steps: input.shape[time_axis]
rules:
  different-axes:
    require: batch_axis != time_axis
    says: batch and time are different axes
    violate: {time_axis: batch_axis}
  lengths-in-range:
    require: all(0 <= n <= steps for n in sequence_lens)
    says: each length lies between 0 and the number of steps
    violate: {sequence_lens: "replace(sequence_lens, -1, steps + 1)"}
    # The standard gives no range.
    enforced: never
sample:
  draw:
    input.shape: dims
    batch_first: flip()
    batch_axis.present: batch_first or pick(0, 1) == 1
    time_axis.present: batch_first or pick(0, 1) == 1
    batch_axis: 0 if batch_first else 1
    time_axis: 1 if batch_first else 0
    sequence_lens: "[round(uniform(0, steps)) for i in range(sequence_lens.size)]"
  special_values: [nan, infinity, signed_zeros]
harmless_faults:
  "off_by_one.*_axis": Batch and time would be one axis, or one of them would be illegal.
examples:
  - name: time_first
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], sequence_lens: [3, 1, 2]}
    outputs: {y: [[7, 2, 6], [4, 5, 3], [1, 8, 9]]}
    types: [float32, int64]
  - name: batch_first
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]]], sequence_lens: [2, 3]}
    attributes: {batch_axis: 0, time_axis: 1}
    outputs: {y: [[[3, 4], [1, 2], [5, 6]], [[11, 12], [9, 10], [7, 8]]]}
