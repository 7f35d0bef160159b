op: STRIDED_SLICE
code: 35
summary: Takes evenly spaced elements along each axis, as a Python slice does.
doc: A negative begin or end counts from the end of its axis, and both are then clamped to it. Bit i
  of a mask belongs to axis i, and bits beyond the rank are ignored.
include:
  - {use: float_and_quant8, with: {since: 2}}
  - {use: drawn_dims, with: {max_rank: 4}}
inputs:
  - {name: input, tensor: T, shape: ["*S"], max_rank: 4, enforced: {rank: validation}}
  - {name: begin, tensor: int32, shape: [input.rank], constant: true}
  - {name: end, tensor: int32, shape: [input.rank], constant: true, doc: It is not included.}
  - {name: strides, tensor: int32, shape: [input.rank], constant: true}
  - {name: begin_mask, scalar: int32, doc: Axes that ignore `begin` and start as early as they can.}
  - {name: end_mask, scalar: int32, doc: Axes that ignore `end` and go as far as they can.}
  - {name: shrink_mask, scalar: int32, doc: Axes that the output leaves out.}
outputs:
  - name: output
    tensor: T
    shape: "[lengths[i] for i in axes if not bit(shrink_mask, i)]"
    quantized_like: input
    compare: moved
    enforced: {scale: never, zero_point: never}
let:
  axes: range(input.rank)
  # A walk lies within [0, n] forwards, and within [-1, n - 1] backwards.
  low: "[0 if stride > 0 else -1 for stride in strides]"
  high: "[S[i] + low[i] for i in axes]"
  starts: >-
    [(low[i] if strides[i] > 0 else high[i]) if bit(begin_mask, i)
     else clamp(wrap(begin[i], S[i]), low[i], high[i]) for i in axes]
  stops: >-
    [(high[i] if strides[i] > 0 else low[i]) if bit(end_mask, i)
     else clamp(wrap(end[i], S[i]), low[i], high[i]) for i in axes]
  lengths: "[max(0, ceil_div(stops[i] - starts[i], strides[i])) for i in axes]"
rules:
  nonzero-strides:
    require: 0 not in strides
    says: no stride is 0
    violate: {strides: "replace(strides, -1, 0)"}
  shrunk-length:
    require: all(lengths[i] == 1 for i in axes if bit(shrink_mask, i))
    says: the slice has one element along each axis that is left out
    violate: {shrink_mask: 1}
  shrunk-forwards:
    require: all(strides[i] > 0 for i in axes if bit(shrink_mask, i))
    says: each axis that is left out has a positive stride
    violate:
      begin: replace(begin, 0, 1)
      end: replace(end, 0, 0)
      strides: replace(strides, 0, -1)
      shrink_mask: 1
    enforced: never
unsettled:
  end-before-begin:
    when: any((stops[i] - starts[i]) * strides[i] < 0 for i in axes)
    says: what a walk gives whose end lies before its begin
sample:
  draw:
    # The input is built round a walk that takes `dims` elements, unless a mask lengthens it.
    shrunk: "[uniform(0, 1) < 0.2 for i in range(rank)]"
    steps: "[1 if shrunk[i] else pick_from([-3, -2, -1, 1, 2, 3]) for i in range(rank)]"
    spans: "[1 if shrunk[i] else (dims[i] - 1) * abs(steps[i]) + 1 for i in range(rank)]"
    offsets: "[pick(0, 2) for i in range(rank)]"
    S: "[offsets[i] + spans[i] + pick(0, 2) for i in range(rank)]"
    firsts: "[offsets[i] + (0 if steps[i] > 0 else spans[i] - 1) for i in range(rank)]"
    limits: >-
      [firsts[i] + (spans[i] + pick(0, abs(steps[i]) - 1)) * (1 if steps[i] > 0 else -1)
       for i in range(rank)]
    strides: steps
    # A position inside the axis can also be counted from the end, and one before it has to be.
    negative_begin: "[flip() and not shrunk[i] for i in range(rank)]"
    negative_end: "[flip() and not shrunk[i] and limits[i] < S[i] for i in range(rank)]"
    begin: "[firsts[i] - (S[i] if negative_begin[i] else 0) for i in range(rank)]"
    end: "[limits[i] - (S[i] if negative_end[i] or limits[i] < 0 else 0) for i in range(rank)]"
    bits: "[1, 2, 4, 8]"
    begin_mask: sum(bits[i] for i in range(rank) if not shrunk[i] and uniform(0, 1) < 0.3)
    end_mask: sum(bits[i] for i in range(rank) if not shrunk[i] and uniform(0, 1) < 0.3)
    shrink_mask: sum(bits[i] for i in range(rank) if shrunk[i])
  require: [0 not in dims]
  special_values: [nan, infinity, signed_zeros]
notes:
  - The documentation mentions neither negative indices nor clamping. The CTS vectors need both.
  - Android's reference needs a positive stride on an axis that is left out. The documentation does
    not say so.
  - A begin of -1 with an end of 0 is an empty slice, so its axis cannot be left out, although it
    fits the documentation's pattern of end = begin + 1. No test depends on that.
  - Android's reference does not check the output's quantization.
examples:
  - name: forwards
    doc: Neither stride divides the distance from begin to end.
    source: NumPy
    inputs:
      input:
        [[-2.25, -2, -1.75, -1.5, -1.25, -1],
         [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75],
         [1, 1.25, 1.5, 1.75, 2, 2.25],
         [2.5, 2.75, 3, 3.25, 3.5, 3.75]]
      begin: [1, 0]
      end: [4, 5]
      strides: [2, 3]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 0
    outputs:
      output: [[-0.75, 0.25], [2.5, 3.25]]
    types:
      - float32
      - float16
      - {row: quant8, quantization: {input: {scale: 0.25, zero_point: 100}}}
      - {row: quant8_signed, quantization: {input: {scale: 0.125, zero_point: -9}}}
  - name: backwards
    doc: Negative indices count from the end, and negative strides walk towards 0.
    source: NumPy
    inputs:
      input:
        [[[-2.75, -2.5, -2.25, -2, -1.75],
          [-1.5, -1.25, -1, -0.75, -0.5],
          [-0.25, 0.25, 0.5, 0.75, 1]],
         [[1.25, 1.5, 1.75, 2, 2.25], [2.5, 2.75, 3, 3.25, 3.5], [3.75, 4, 4.25, 4.5, 4.75]]]
      begin: [-2, 2, -1]
      end: [2, 0, -5]
      strides: [1, -1, -3]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 0
    outputs:
      output: [[[1, 0.25], [-0.5, -1.25]], [[4.75, 4], [3.5, 2.75]]]
  - name: clamped
    doc: Indices beyond either end are clamped, in both directions.
    source: NumPy
    inputs:
      input:
        [[-1.5, -1.25, -1, -0.75, -0.5],
         [-0.25, 0.25, 0.5, 0.75, 1],
         [1.25, 1.5, 1.75, 2, 2.25]]
      begin: [-9, 7]
      end: [8, -20]
      strides: [2, -2]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 0
    outputs:
      output: [[-0.5, -1, -1.5], [2.25, 1.75, 1.25]]
  - name: masks
    doc: The two masks differ, and each overrides an index in both directions.
    source: NumPy
    inputs:
      input:
        [[[[-4.75, -4.5, -4.25], [-4, -3.75, -3.5], [-3.25, -3, -2.75]],
          [[-2.5, -2.25, -2], [-1.75, -1.5, -1.25], [-1, -0.75, -0.5]]],
         [[[-0.25, 0.25, 0.5], [0.75, 1, 1.25], [1.5, 1.75, 2]],
          [[2.25, 2.5, 2.75], [3, 3.25, 3.5], [3.75, 4, 4.25]]],
         [[[4.5, 4.75, 5], [5.25, 5.5, 5.75], [6, 6.25, 6.5]],
          [[6.75, 7, 7.25], [7.5, 7.75, 8], [8.25, 8.5, 8.75]]]]
      begin: [2, 1, 0, 1]
      end: [2, 1, 0, 2]
      strides: [1, -1, -1, 1]
      begin_mask: 5
      end_mask: 10
      shrink_mask: 0
    outputs:
      output:
        [[[[-0.75, -0.5], [-1.5, -1.25]], [[-3, -2.75], [-3.75, -3.5]]],
         [[[4, 4.25], [3.25, 3.5]], [[1.75, 2], [1, 1.25]]]]
  - name: shrunk
    doc: Of two axes of length 1, only the one in the mask is left out.
    source: NumPy
    inputs:
      input:
        [[[-2.25, -2, -1.75, -1.5], [-1.25, -1, -0.75, -0.5], [-0.25, 0.25, 0.5, 0.75]],
         [[1, 1.25, 1.5, 1.75], [2, 2.25, 2.5, 2.75], [3, 3.25, 3.5, 3.75]]]
      begin: [1, -2, 1]
      end: [2, -1, 4]
      strides: [1, 1, 1]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 2
    outputs:
      output: [[2.25, 2.5, 2.75]]
  - name: all_shrunk
    doc: With no axis left, the shape is [1].
    source: NumPy
    inputs:
      input: [[-0.75, -0.5, -0.25], [0.25, 0.5, 0.75]]
      begin: [1, 1]
      end: [2, 2]
      strides: [1, 1]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 3
    outputs:
      output: [0.5]
  - name: empty_result
    doc: The end lies before the begin.
    source: NumPy
    inputs:
      input: [[-0.75, -0.5], [-0.25, 0.25], [0.5, 0.75]]
      begin: [2, 0]
      end: [1, 2]
      strides: [1, 1]
      begin_mask: 0
      end_mask: 0
      shrink_mask: 0
    outputs:
      output: {shape: [0, 2]}
