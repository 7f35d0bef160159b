op: EXAMPLE_RMS_NORM
vendor: EXAMPLE
code: 0x7e570001
summary: Divides each slice by its root mean square, and multiplies it by a weight.
doc: >-
  `output = input / sqrt(mean(input^2) + epsilon) * weight`. The mean is over the last axes of the
  input, as many as the weight has.
oracle: oracles.py:rms_norm
include: [floats]
inputs:
  - {name: input, tensor: T, max_rank: 5}
  - {name: weight, tensor: T, doc: A factor for each element of a slice., constant: true}
  - {name: epsilon, scalar: float32, doc: Keeps the divisor above 0., above: 0}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: sum}
let:
  width: weight.size
  half: input.roundoff > 0.0001
rules:
  weight-fits:
    require: weight.shape == input.shape[-weight.rank:]
    says: the weight's shape is the end of the input's
    violate: {weight.shape: "replace(weight.shape, -1, weight.shape[-1] + 1)"}
sample:
  draw:
    axes: pick(1, 2)
    slice_shape: reversed([extent(1, 6) for each_axis in range(axes)])
    outer_axes: pick(0, 3)
    outer_shape: "[extent(1, 3) for each_axis in range(outer_axes)]"
    input.shape: outer_shape + slice_shape
    weight.shape: slice_shape
    # In half precision a small square may be flushed, so epsilon has to outweigh it.
    epsilon: pick_from([0.125 if half else 0.00001, 0.25, 2])
  require: # The sum of squares does not overflow.
    - width * input.peak * input.peak < (60000 if half else 1e37)
  cases:
    long_sum: {axes: 1, slice_shape: 2048, outer_axes: 1}
accuracy:
  # The squares have one sign, so their sum is off by at most `width` roundings of itself, which the
  # root halves. The mean, epsilon, the root, the division and the weight add a few.
  terms: width // 2 + 6
examples:
  - name: last_axis
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[2.75, 0.75, 1.25, 2.5], [0.5, 1.75, 2, -1.75]], [[-2.75, -1.25, -1.25, 2.25], [2.5, -3,
         0, 2]]]
      weight: [1.5, -0.5, 0.75, 2]
      epsilon: 1e-05
    outputs:
      output:
        [[[2.0665376, -0.18786705, 0.46966763, 2.504894], [0.46568942, -0.54330432, 0.93137884,
         -2.1732173]], [[-2.078802, 0.31496999, -0.47245499, 2.267784], [1.7094069, 0.68376275, 0,
         1.8233673]]]
    types: [float32, float16]
  - name: two_axes
    doc: The weight's rank says how many axes a slice has.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[-2.25, 1.75, -2.5], [-0.25, 2, -1.25]], [[-1, -1.5, 1.25], [-1.5, 3, -0.25]]]
      weight: [[1, 0.5, -1.25], [2, -0.75, 0.25]]
      epsilon: 0.5
    outputs:
      output:
        [[[-1.1491963, 0.44690968, 1.596106], [-0.25537696, -0.76613088, -0.1596106]],
         [[-0.56011203, -0.42008403, -0.87517505], [-1.6803361, -1.2602521, -0.035007002]]]
    types: [float32, float16]
  - name: zeros
    doc: Epsilon is inside the root, and a slice of zeros stays zero.
    source: PyTorch 1.13 in float64
    inputs:
      input: [[0, 0, 0], [0.25, 0, -0.25]]
      weight: [1, 2, -3]
      epsilon: 0.25
    outputs:
      output: [[0, 0, 0], [0.46291005, 0, 1.3887301]]
    types: [float32, float16]
