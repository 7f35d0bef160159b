op: InstanceNormalization
versions: [6, 22]
summary: Gives each channel of each image mean 0 and variance 1, then scales and shifts it.
doc: "`y = (x - mean) / sqrt(variance + epsilon) * scale + bias`"
heavy: true
include: [onnx_floats, onnx_standardize]
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3, enforced: {rank: never}}
  - {name: scale, tensor: T, shape: [C], constant: true}
  - {name: bias, tensor: T, shape: [C], constant: true}
outputs:
  - {name: y, tensor: T, shape: x.shape}
let:
  count: product(S)
sample:
  draw:
    N: extent(1, 2)
    S_rank: pick_from([1, 2, 3])
    S: reversed([extent(1, 12 // S_rank) for i in range(S_rank)])
    # Far from 0, a variance that is taken as a difference of squares cancels.
    centre: pick_from([0, 0, 0, 1000]) if x.bits > 16 else 0
  cases:
    long_sum: {S_rank: 2, S: 33, "S#1": 31, C: 2}
  layers:
    features: {S_rank: 2, S: 19, "S#1": 17, C: 131}
examples:
  - name: two_channels
    inputs:
      x: [[[[-2, 1.5], [-1.75, 0.5]], [[0.25, 0.75], [-1.25, -1.5]]]]
      scale: [2, -0.5]
      bias: [0.5, 1]
    outputs:
      y:
        [[[[-1.60724397, 3.11298252], [-1.27008493, 1.76434638]], [[0.641221514, 0.380291706],
         [1.42401094, 1.55447584]]]]
    source: onnx.reference and ONNX Runtime
standard_names: {input: x, B: bias}
