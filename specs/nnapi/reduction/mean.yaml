op: MEAN
code: 31
summary: Averages a tensor over some of its axes.
heavy: true
include:
  - {use: float_and_quant8, with: {since: 2}}
  - {use: reduce, with: {compare: sum, flag: int32, keeps: keep_dims > 0, longest: 4096}}
sample:
  draw:
    keep_dims: pick_from([-1, 0, 1, 2])
  special_values: [nan, infinity, zeros]
accuracy:
  terms: folded + 1
  exact_when: true
  may_truncate: Android's reference does.
harmless_faults:
  wrap.output: A mean lies between its inputs, whose quantization it shares.
  truncate.output: A truncated mean is a right one.
notes:
  - "`keep_dims` is an integer here, and is set only when it is positive."
  - Android's reference checks the range of the axes only when `keep_dims` is not set. The negative
    tests therefore come from an example where it is not.
  - Android's reference truncates a quantized mean. This spec rounds it, which is within a step.
examples:
  - name: inner_axis
    source: NumPy
    inputs:
      input:
        [[[2.75, 0.5, -2.25, 1.75], [1, 0.5, -3.75, -1], [-3.25, -0.5, -4.25, 2.5]],
         [[2, 4, -0.75, 0.5], [0.5, -1.25, -2, 3.5], [3.5, -2, 4.25, 3.25]]]
      axes: [1]
      keep_dims: 0
    outputs:
      output: [[0.16666667, 0.16666667, -3.4166667, 1.0833333], [2, 0.25, 0.5, 2.4166667]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 150}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -35}
  - name: separate_axes
    doc: The axes are out of order and not adjacent, and they are kept.
    source: NumPy
    inputs:
      input:
        [[[[-3.75, -2.25, -5], [6, 6, 2.75]],
          [[2.5, -3.5, -4], [5.5, 5, 4.25]],
          [[6, 5.5, 3], [3.5, -1, -1]]],
         [[[-3, 4.25, -4.75], [3.5, 3.25, -1.5]],
          [[-4.5, 5, 2.5], [6, -4.75, -2]],
          [[2.75, 6, 0.75], [2.25, -3, 6]]]]
      axes: [-1, 1]
      keep_dims: 2
    outputs:
      output: [[[[-0.16666667], [3.4444444]]], [[[1], [1.0833333]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 60}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 80}
  - name: repeated_axes
    doc: One axis is named three times. An extent of 1 that is not reduced stays.
    source: NumPy
    inputs:
      input: [[[-5, 5, -6, 3]], [[3.5, 4.75, -1, -4]], [[1.75, 3, 1.25, -1.5]]]
      axes: [0, -3, 0]
      keep_dims: 0
    outputs:
      output: [[0.083333333, 4.25, -1.9166667, -0.83333333]]
  - name: all_axes
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[-1.25, 3.5, 4], [-3.75, 4, 1.75]]
      axes: [1, 0]
      keep_dims: 0
    outputs:
      output: [1.375]
  - name: image
    doc: A global average pool. A negative `keep_dims` is not set.
    source: NumPy
    inputs:
      input:
        [[[[-5, 0.5], [-2.25, -0.25], [5, -4]], [[1, -5], [0.25, 1.75], [-4.75, -5.75]]],
         [[[3.75, -5.25], [0, -5.25], [-1, 5.25]], [[-5.25, -5.75], [-0.5, 1.75], [6, 5.75]]]]
      axes: [1, 2]
      keep_dims: -1
    outputs:
      output: [[-0.95833333, -2.125], [0.5, -0.58333333]]
  - name: beyond_float16
    doc: A running sum in float16 would overflow or stall.
    source: NumPy
    inputs:
      input: [[70000.5, 0.25, 1.75, 3], [2048, 1, 1, 1.5]]
      axes: [1]
      keep_dims: 1
    outputs:
      output: [[17501.375], [512.875]]
