op: TopK
versions: [1, 10, 11, 24]
summary: Finds the k largest or smallest elements along an axis, and their indices.
doc: Of equal elements, the one with the lower index comes first.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 24}}
  - onnx_one_axis
types:
  - {T: [int32, int64, int8, int16, uint8, uint16, uint32, uint64], since: 11}
inputs:
  - {name: input, tensor: T, min_rank: 1}
  - {name: k, tensor: int64, shape: [1], min: 0, max: lane_length, constant: true, since: 10}
attributes:
  - {name: old_k, called: k, scalar: int64, min: 0, max: lane_length, until: 1}
  - name: axis
    scalar: int64
    doc: A negative one counts from the end.
    min: -input.rank
    max: input.rank - 1
    default: -1
  - {name: largest, scalar: int64, doc: "If 0, the smallest elements are found.", default: 1, since: 11}
  - {name: ordered, called: sorted, scalar: int64, doc: "If 0, the results may come in any order.", default: 1, since: 11}
outputs:
  - {name: values, tensor: T, shape: "replace(input.shape, lane_axis, count)", compare: moved}
  - {name: indices, tensor: int64, shape: "replace(input.shape, lane_axis, count)", compare: exact}
let:
  count: k[0] if version >= 10 else old_k
unsettled:
  any-order:
    when: ordered == 0 and count > 1
    says: the order of results that are not sorted
  none:
    when: count == 0
    says: what a k of 0 gives, where a positive one is asked for
sample:
  draw:
    axis.present: chosen_axis != input_rank - 1 or flip()
    axis: chosen_axis
    largest: pick_from([0, 1])
    ordered: pick_from([0, 1])
    wanted: pick(1, max(length, 1)) if ordered != 0 else 1
    k: "[wanted]"
    old_k: wanted
  cases:
    long_lane: {length: 1001, input_rank: 2, wanted: 37, ordered: 1}
    full_sort: {length: 130, input_rank: 1, wanted: 130, ordered: 1}
harmless_faults:
  "*.ordered": Sorted results are right whether or not they were asked for.
notes:
  - The standard does not say where a NaN goes. Here it is larger than every number.
examples:
  - name: attribute
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {old_k: 3}
    outputs: {values: [[7, 7, 2], [9, 3, -1]], indices: [[2, 3, 0], [1, 0, 2]]}
  - name: ties
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], k: [3]}
    outputs: {values: [[7, 7, 2], [9, 3, -1]], indices: [[2, 3, 0], [1, 0, 2]]}
  - name: smallest
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]], k: [1]}
    attributes: {axis: 0, largest: 0}
    outputs: {values: [[2, -1, -1, -1]], indices: [[0, 0, 1, 1]]}
standard_names: {X: input}
