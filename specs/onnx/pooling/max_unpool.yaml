op: MaxUnpool
versions: [9, 11, 22]
summary: Puts the results of a MaxPool back where they came from, among zeros.
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
  - {name: indices, tensor: int64, doc: Where each element goes in the flattened output., shape: [N, C, "*S"]}
  - name: output_shape
    tensor: int64
    doc: By default the output is the smallest input that the pool could have had.
    shape: [x.rank]
    min: 0
    optional: true
    trailing: true
    constant: true
attributes:
  - {name: kernel_shape, list: int64, shape: [axes], min: 1, enforced: {min: never, shape: never}}
  - {name: pads, list: int64, shape: [2 * axes], min: 0, default: "[0] * (2 * axes)", enforced: {min: never}}
  - {name: strides, list: int64, shape: [axes], min: 1, default: "[1] * axes", enforced: {min: never}}
outputs:
  - {name: y, tensor: T, shape: result, compare: moved}
let:
  axes: len(S)
  smallest: "[(S[i] - 1) * strides[i] + kernel_shape[i] - pads[i] - pads[axes + i] for i in range(axes)]"
  result: output_shape if output_shape.present else [N, C] + smallest
rules:
  something-left:
    require: all(n >= 0 for n in result)
    says: the padding is no larger than what it is cut from
    violate: {pads: "[product(result) + 1] * (2 * axes)"}
    enforced: never
  same-planes:
    when: output_shape.present
    require: output_shape[:2] == [N, C]
    says: the output has the input's batches and channels
    violate: {output_shape: "replace(output_shape, 1, C + 1)"}
    enforced: never
  index-in-range:
    require: all(0 <= i < product(result) for i in indices)
    says: each index lies in the output
    violate: {indices: "replace(indices, 0, product(result))"}
unsettled:
  repeated-index:
    when: not distinct(indices)
    says: which of two elements with one index is kept
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 3)
    S_rank: pick_from([1, 2, 3])
    S: reversed([extent(1, 3) for i in range(S_rank)])
    kernel_shape: "[pick(1, 3) for i in range(axes)]"
    strides: "[pick(1, 3) for i in range(axes)]"
    pads: "[pick(0, (kernel_shape[i % axes] - 1) // 2) for i in range(2 * axes)]"
    output_shape: "[N, C] + [smallest[i] + pick(0, strides[i] - 1) for i in range(axes)]"
    room: product(result[2:])
    indices: >-
      flatten([[plane * room + i for i in shuffled(range(room))[:product(S)]] for plane in range(N * C)])
harmless_faults:
  off_by_one.output_shape: No other batches and channels fit the input.
examples:
  - name: smallest
    inputs: {x: [[[[5, 6], [7, 8]]]], indices: [[[[1, 7], [12, 10]]]]}
    attributes: {kernel_shape: [2, 2], strides: [2, 2], pads: [0, 0, 0, 0]}
    outputs:
      y: [[[[0, 5, 0, 0], [0, 0, 0, 6], [0, 0, 8, 0], [7, 0, 0, 0]]]]
    source: onnx.reference and ONNX Runtime
  - name: given_shape
    inputs: {x: [[[5, 6], [7, 8]]], indices: [[[1, 2], [5, 8]]], output_shape: [1, 2, 5]}
    attributes: {kernel_shape: [2], strides: [2]}
    outputs:
      y: [[[0, 5, 6, 0, 0], [7, 0, 0, 8, 0]]]
    source: onnx.reference and ONNX Runtime
  - name: padded
    inputs: {x: [[[5, 6]]], indices: [[[0, 1]]]}
    attributes: {kernel_shape: [4], strides: [4], pads: [1, 1]}
    outputs:
      y: [[[5, 6, 0, 0, 0, 0]]]
    source: onnx.reference and ONNX Runtime
standard_names: {I: indices}
