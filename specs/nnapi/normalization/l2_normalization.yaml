op: L2_NORMALIZATION
code: 11
summary: Scales each lane to a Euclidean length of 1.
doc: Along the axis, `output = input / sqrt(sum(input^2))`.
heavy: true
include: [lane_values]
types:
  - {T: float32, Unit: float32, since: 1}
  - {T: float16, Unit: float16, since: 3}
  - {T: quant8, Unit: {type: quant8, scale: 0.0078125, zero_point: 128}, since: 3}
  - {T: quant8_signed, Unit: {type: quant8_signed, scale: 0.0078125, zero_point: 0}, since: 4}
inputs:
  - {name: input, tensor: T, max_rank: 4, enforced: {rank: validation}}
  - {use: lane_axis, with: {trailing: true, default: -1, longest: 4096}}
outputs:
  - {name: output, tensor: Unit, shape: input.shape, compare: sum}
levels:
  - {when: input.rank != 4, since: 3, says: the input's rank is not 4}
sample:
  require: # No lane is zero, or so small that its squares vanish in half precision.
    - all(any(abs(x) >= 1 / 64 for x in lane) for lane in rows(by_lane, lane_length))
accuracy:
  # The root halves the sum's error. Adding a zero rounds nothing.
  terms: min(input.shape[lane_axis], len([x for x in input if x != 0])) // 2 + 4
notes:
  - A lane of zeros gives zeros from feature level 4, and is undefined below that.
  - Android's float reference divides by at least 1e-6. The documentation has no such floor, and
    this spec follows it.
examples:
  - name: last_axis
    doc: Without an axis, each pixel is normalized over its channels.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3, 2.25, -3.25, 0.75, 1.75], [3, -0.5, 1.75, -2, 2.25], [2.5, -2, -3, -2.25, -4]]],
         [[[-1.25, -2.5, 0.75, -2.75, 2],
           [-4, -1.75, -0.5, -3, -1.75],
           [1.75, -3.25, -2, 0.75, -3.75]]]]
    outputs:
      output:
        [[[[-0.56443252, 0.42332439, -0.61146856, 0.14110813, 0.3292523],
           [0.64888568, -0.10814761, 0.37851665, -0.43259046, 0.48666426],
           [0.39374962, -0.31499969, -0.47249954, -0.35437465, -0.62999938]]],
         [[[-0.27994626, -0.55989251, 0.16796775, -0.61588176, 0.44791401],
           [-0.71411495, -0.31242529, -0.089264369, -0.53558621, -0.31242529],
           [0.30815782, -0.57229309, -0.35218036, 0.13206764, -0.66033818]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 150}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: -40}
  - name: inner_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[-3.25, 1, -2.75, 2.5], [-2, 0.75, 1.25, -1.5], [2.75, -0.75, -1.75, -0.25]],
         [[3.25, 0.5, -0.5, 3.25], [-1.75, -3, -2.25, 2.5], [-3.5, -1.75, 0.25, -0.25]]]
      axis: 1
    outputs:
      output:
        [[[-0.6909422, 0.68599434, -0.78772636, 0.85435766],
          [-0.4251952, 0.51449576, 0.35805744, -0.51261459],
          [0.5846434, -0.51449576, -0.50128041, -0.085435766]],
         [[0.63891514, 0.1424941, -0.21566555, 0.79115481],
          [-0.34403123, -0.8549646, -0.97049496, 0.60858062],
          [-0.68806246, -0.49872935, 0.10783277, -0.060858062]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 70}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: 33}
  - name: first_axis
    doc: The lowest legal axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[3, 1.5]], [[-3.75, 1.5]]], [[[2.75, 3.25]], [[3, -4]]], [[[2, -1.5]], [[3.25, -1]]]]
      axis: -4
    outputs:
      output:
        [[[[0.66158142, 0.38649398]], [[-0.64669592, 0.34188173]]],
         [[[0.60644963, 0.83740361]], [[0.51735674, -0.91168461]]],
         [[[0.44105428, -0.38649398]], [[0.5604698, -0.22792115]]]]
  - name: small_values
    doc: An epsilon of the usual size, added to the sum of squares, would show.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[0.0234375, -0.03125, 0.0078125], [-0.015625, 0.0078125, 0.015625]]
    outputs:
      output: [[0.58834841, -0.78446454, 0.19611614], [-0.66666667, 0.33333333, 0.66666667]]
  - name: saturated
    doc: A result of 1 becomes the largest code, and the squares of the codes exceed 16 bits.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[0, 0, 2.5, 0], [0, -100, 0, 0], [-100, -100, -100, 27.5]]
    outputs:
      output:
        stored:
          [[128, 128, 255, 128], [128, 0, 128, 128], [55, 55, 55, 148]]
    types:
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 200}
  - name: zero_slice
    doc: A slice of zeros stays zero, where a plain division would give NaN.
    source: worked out from the formula
    since: 4
    inputs: {input: [[0, 0], [-3, 4]]}
    outputs: {output: [[0, 0], [-0.6, 0.8]]}
