op: LOCAL_RESPONSE_NORMALIZATION
code: 13
summary: Damps each element by the squares of its neighbours along an axis.
doc: >-
  `output = input / (bias + alpha * sum(neighbour^2))^beta`. The window includes the element itself
  and is cut at the ends of the axis. Alpha is not divided by the window's size.
heavy: true
types:
  - {T: float32, since: 1}
  - {T: float16, since: 3}
inputs:
  - {name: input, tensor: T, max_rank: 4, enforced: {rank: validation}}
  - {name: radius, scalar: int32, doc: How far the window reaches on each side., min: 0}
  - {name: bias, scalar: T}
  - {name: alpha, scalar: T, doc: The factor on the sum of squares.}
  - {name: beta, scalar: T, doc: The exponent.}
  - {use: lane_axis, with: {trailing: true, default: -1}}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: sum}
let:
  window_size: min(2 * radius + 1, input.shape[lane_axis])
levels:
  - {when: input.rank != 4, since: 3, says: the input's rank is not 4}
rules:
  bias-not-zero:
    require: bias != 0
    says: the bias is not zero
    violate: {bias: 0}
    enforced: never
sample:
  draw:
    radius: pick(0, length + 1) if flip() else pick(1, 2)
    bias: uniform(0.5, 3)
    alpha: uniform(0.01, 1)
    beta: pick_from([0.5, 0.75, 1.0, 0.3, 1.4]) # Engines have special paths for the first three.
  cases:
    long_lane: {length: 300, input_rank: 2}
accuracy:
  # The power multiplies its base's error by beta, and may be taken through a logarithm.
  terms: >-
    3 + ceil(beta * (window_size + 3
                     + 2 * abs(log2(bias + alpha * window_size * input.peak * input.peak))))
examples:
  - name: last_axis
    doc: The window is cut at both ends, and whole in the middle.
    source: PyTorch 1.13 in float64, with its alpha multiplied by the window's size
    inputs:
      input:
        [[[[-1.75, -0.25, -4, 3, 2.25, 3.25, 3.25], [-2, -1.75, -4, 0, -1.25, 2, -2]]],
         [[[-0.5, -0.75, -2.75, -0.75, 2.25, -0.75, 3], [1.5, 3.5, 3.5, 2.25, -1, -3.75, 3.75]]]]
      radius: 2
      bias: 1.5
      alpha: 0.25
      beta: 0.75
    outputs:
      output:
        [[[[-0.44106591, -0.050081867, -0.72234441, 0.47507895, 0.30602132, 0.56539802,
            0.68024118],
           [-0.45193426, -0.39544247, -0.8690563, 0, -0.2655073, 0.72196387, -0.72196387]]],
         [[[-0.19156189, -0.27918869, -0.82244183, -0.2217092, 0.51256521, -0.21480603,
            0.87673992],
           [0.30990442, 0.64921193, 0.63662593, 0.33531558, -0.14514882, -0.66451994,
            0.73512977]]]]
    types: [float32, float16]
  - name: inner_axis
    source: PyTorch 1.13 in float64, with its alpha multiplied by the window's size
    inputs:
      input:
        [[[2.25, 0, 2.75], [0.25, -0.75, -1], [-2.25, 0.5, 2], [3, 4, -3]],
         [[-1, -3.75, -1.5], [1, 0.25, 2.75], [2, 0.25, -3.25], [-2.5, -4, -0.25]]]
      radius: 1
      bias: 2
      alpha: 0.125
      beta: 1.25
      axis: 1
    outputs:
      output:
        [[[0.66841949, 0, 0.67663501],
          [0.056778634, -0.29640353, -0.20375919],
          [-0.42892976, 0.085661039, 0.38325772],
          [0.57339298, 0.70026162, -0.59977207]],
         [[-0.36288737, -0.71488294, -0.34686953],
          [0.28238013, 0.047535554, 0.41418219],
          [0.43219959, 0.043979326, -0.5289464],
          [-0.56609701, -0.70538423, -0.055614812]]]
    types: [float32, float16]
  - name: wide_window
    doc: The window is wider than the axis, which is the lowest legal one.
    source: PyTorch 1.13 in float64, with its alpha multiplied by the window's size
    inputs:
      input:
        [[[[-1.25, 2.75]], [[-2.5, -3.5]]],
         [[[-3.25, -3.25]], [[-1, 1.5]]],
         [[[-2.75, -0.75]], [[2.25, -1.25]]]]
      radius: 5
      bias: 0.75
      alpha: 2
      beta: 0.5
      axis: -4
    outputs:
      output:
        [[[[-0.19733426, 0.44537698]], [[-0.49629167, -0.61042901]]],
         [[[-0.51306907, -0.52635461]], [[-0.19851667, 0.26161243]]],
         [[[-0.43413537, -0.12146645]], [[0.4466625, -0.21801036]]]]
  - name: no_neighbours
    source: PyTorch 1.13 in float64, with its alpha multiplied by the window's size
    inputs:
      input: [0.5, -1.5, 0, 2.25, 2.5]
      radius: 0
      bias: 3
      alpha: 0.5
      beta: 1
    outputs:
      output: [0.16, -0.36363636, 0, 0.40677966, 0.40816327]
