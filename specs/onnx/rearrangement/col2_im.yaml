op: Col2Im
versions: [18]
summary: Adds up the blocks that a sliding window would cut from an image, each at its place.
doc: A column of the input is one block, with all its channels. What falls on the padding is dropped.
include: [onnx_any_type]
inputs:
  - {name: input, tensor: T, shape: [N, R, L]}
  - {name: image_shape, tensor: int64, shape: [K], min: 0, constant: true, enforced: {rank: never}}
  - {name: block_shape, tensor: int64, shape: [K], min: 1, constant: true, enforced: {rank: never}}
attributes:
  - {name: dilations, list: int64, shape: [K], min: 1, default: "[1] * K"}
  - name: pads
    list: int64
    doc: The padding before each spatial axis, and then that after each.
    shape: [2 * K]
    min: 0
    default: "[0] * (2 * K)"
    enforced: {min: never}
  - {name: strides, list: int64, shape: [K], min: 1, default: "[1] * K"}
outputs:
  - {name: output, tensor: T, shape: "[N, R // taps] + image_shape", compare: sum}
let:
  taps: product(block_shape)
  spans: "[dilations[i] * (block_shape[i] - 1) + 1 for i in range(K)]"
  steps: "[window(image_shape[i], spans[i], strides[i], pads[i], pads[K + i]) for i in range(K)]"
rules:
  whole-channels:
    require: R % taps == 0
    says: a column holds a whole block for each channel
    violate: {input.shape: "[N, R + 1, L]"}
  one-column-each:
    require: all(n >= 0 for n in steps) and L == product(steps)
    says: there is one column for each place of the window
    violate: {input.shape: "[N, R, L + 1]"}
unsettled:
  added-booleans:
    when: input.type == 'bool' and any(strides[i] < spans[i] for i in range(K))
    says: how booleans are added where blocks overlap
accuracy:
  # A pixel lies under each tap at most once.
  terms: taps
  exact_when: true
sample:
  draw:
    K: pick(2, 3)
    N: extent(1, 2)
    block_shape: "[pick(1, 3 if K == 2 else 2) for i in range(K)]"
    dilations: "[pick(1, 2) for i in range(K)]"
    strides.present: flip() or input.type == 'bool'
    strides: "[spans[i] if input.type == 'bool' else pick(1, 3) for i in range(K)]"
    pads: "[pick(0, spans[i % K] - 1) for i in range(2 * K)]"
    image_shape: reversed([n - 1 + extent(1, 4) for n in reversed(spans)])
    R: extent(1, 2) * taps
    L: product(steps)
    span: input.highest / 10 if input.is_integer else 4
    input.range: ["max(-span, input.lowest)", span]
notes:
  - The standard asks for at least two spatial axes. Fewer are accepted, but no case has them.
  - The standard does not say what an integer sum that overflows gives, so no case has one.
examples:
  - name: overlapping
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1, 2], [3, 4], [5, 6], [7, 8]]], image_shape: [2, 3], block_shape: [2, 2]}
    outputs: {output: [[[[1, 5, 4], [5, 13, 8]]]]}
  - name: every_attribute
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1, 2, 3, 4], [5, 6, 7, 8]]], image_shape: [3, 3], block_shape: [1, 2]}
    attributes: {dilations: [1, 2], pads: [0, 1, 0, 0], strides: [2, 1]}
    outputs: {output: [[[[2, 5, 6], [0, 0, 0], [4, 7, 8]]]]}
  - name: one_block
    doc: The block's first row lies on the padding.
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[[1], [2], [3], [4]]], image_shape: [1, 2], block_shape: [2, 2]}
    attributes: {pads: [1, 0, 0, 0], strides: [3, 3]}
    outputs: {output: [[[[3, 4]]]]}
  - name: three_axes
    doc: There are two images.
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], image_shape: [1, 3, 1], block_shape: [1, 2, 1]}
    outputs: {output: [[[[[1], [5], [4]]]], [[[[5], [13], [8]]]]]}
