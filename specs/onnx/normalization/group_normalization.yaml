op: GroupNormalization
versions: [18, 21]
summary: Gives each group of channels of each image mean 0 and variance 1, then scales and shifts it.
doc: >-
  `y = (x - mean) / sqrt(variance + epsilon) * scale + bias`. Version 18 has a scale and a bias for each
  group, and version 21 has them for each channel.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 18}}
  - onnx_standardize
  - {use: onnx_stash, with: {since: 21}}
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 2, enforced: {rank: never}}
  - {name: scale, tensor: T, shape: [factors], constant: true, enforced: {rank: never}}
  - {name: bias, tensor: T, shape: [factors], constant: true, enforced: {rank: never}}
attributes:
  - {name: num_groups, scalar: int64, min: 1}
outputs:
  - {name: y, tensor: T, shape: x.shape}
let:
  factors: C if version >= 21 else num_groups
  count: C // num_groups * product(S)
rules:
  whole-groups:
    require: C % num_groups == 0
    says: each group has as many channels
    violate: {x.shape: "[N, C + 1] + S", scale.shape: &more "[C + 1 if version >= 21 else num_groups]", bias.shape: *more}
disputed:
  deprecated:
    when: version == 18
    says: version 18, which is deprecated
sample:
  draw:
    N: extent(1, 2)
    num_groups: pick(1, 3)
    per_group: extent(1, 4)
    C: num_groups * per_group
    S_rank: pick_from([1, 2, 3])
    S: reversed([extent(1, 3) for i in range(S_rank)])
    stash_type: 11 if x.bits == 64 and flip() else 1
  require:
    # In sixteenths, each group's mean is at most three times its deviation.
    - >-
      epsilon >= 0.25 or x.size == 0
      or all(10 * sum(group) * sum(group) <= 9 * count * sum([v * v for v in group])
             for group in rows([floor(16 * v) for v in x], count))
  cases:
    long_sum: {S_rank: 2, S: 17, "S#1": 15, per_group: 4}
  layers:
    features: {S_rank: 2, S: 11, "S#1": 9, num_groups: 32, per_group: 10}
harmless_faults:
  ignore.stash_type: The reference computes in float64 whatever this says, and more precision is not wrong.
notes:
  - ONNX's own expansion of the op takes the variance as a difference of squares, which cancels far from
    0. So no case has a mean that is much larger than its deviation.
  - The standard has deprecated version 18, so an engine may decline it.
examples:
  - name: each_channel
    since: 21
    inputs:
      x: [[[-1.25, 1.5], [-1, -1.5], [0.25, 0], [1.75, 0.5]]]
      scale: [2, -0.5, 1, 3]
      bias: [0.5, 1, 0, -1]
    attributes: {num_groups: 2}
    outputs:
      y:
        [[[-0.642179149, 3.92653745], [1.18171032, 1.38937926], [-0.557079867, -0.928466446],
         [4.01371881, -1.55707987]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: each_group
    until: 18
    inputs:
      x: [[[1.25, 0.25], [1.75, -2], [-1.75, 0], [0.75, -0.25]]]
      scale: [2, -0.5]
      bias: [0.5, 1]
    attributes: {num_groups: 2}
    outputs:
      y:
        [[[1.80188597, 0.413207602], [2.49622516, -2.71131873], [1.79168785, 0.827893946],
         [0.414839418, 0.965578789]]]
    source: NumPy, onnx.reference and ONNX Runtime
