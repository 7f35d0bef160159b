# How the filters `w`, which are [M, G, *K], slide over `x`, which is [N, C, *S], in ONNX's convolutions.
params:
  per_filter: bias # An operand that has one element for each filter.
attributes:
  - use: onnx_window
  - {name: dilations, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
  - {name: group, scalar: int64, min: 1, default: 1}
  - {name: kernel_shape, list: int64, doc: The spatial extents of the filters., default: K}
let:
  taps: K
  spacing: dilations
  steps: "[window(S[i], spans[i], strides[i], before[i], after[i]) for i in range(axes)]"
rules:
  same-rank:
    require: w.rank == x.rank
    says: the filters have the input's rank
    violate: {w.shape: "w.shape + [1]"}
  some-taps:
    require: all(k >= 1 for k in K)
    says: a filter is not empty along a spatial axis
    violate: {w.shape: "w.shape[:-1] + [0]"}
    enforced: never
  kernel-shape:
    require: kernel_shape == K
    says: kernel_shape is the spatial extents of the filters
    violate: {kernel_shape: "replace(K, 0, K[0] - 1)"}
  channels:
    require: C == G * group
    says: the groups cover the input's channels
    violate: {x.shape: "[N, C + 1] + S"}
  whole-groups:
    require: M % group == 0
    says: each group has as many filters
    violate: {w.shape: "[M + 1, G] + K", "${per_filter}.shape": "[M + 1]"}
sample:
  draw:
    N: extent(1, 2)
    G: extent(1, 4)
    group: pick(1, 3)
    C: G * group
    per_group: extent(1, 3)
    M: per_group * group
    K: "[pick(1, 3) for i in range(spatial)]"
    kernel_shape: K
    dilations: "[pick(1, 2) for i in range(spatial)]"
    reach: "[dilations[i] * (K[i] - 1) for i in range(spatial)]"
    S: reversed([n + extent(1, 4) for n in reversed(reach)])
  cases:
    long_sum: {G: 256, spatial: 2, K: 3, "K#1": 3}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {spatial: 2, K: 2, "K#1": 2, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3, 5]}
    narrow_2x2_strided:
      {spatial: 2, K: 2, "K#1": 2, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3, 5]}
    narrow_3x3:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3, 5]}
    narrow_3x3_strided:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3, 5]}
  layers: # `S` and "S#1" are the width and the height beyond the filter's.
    stem:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 129, "S#1": 65, group: 1, G: 3, per_group: 24}
    residual:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 13, "S#1": 11, group: 1, G: 67, per_group: 131}
    projection:
      {spatial: 2, K: 1, "K#1": 1, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 19, "S#1": 14, group: 1, G: 264, per_group: 72}
    last_stage:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 4, "S#1": 3, group: 1, G: 256, per_group: 256}
    depthwise:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 33, "S#1": 12, group: 144, G: 1, per_group: 1}
harmless_faults:
  "*.kernel_shape": It only repeats the extents of the filters.
  off_by_one.group: No other number of groups fits the channels.
notes:
  - Version 1 says that SAME padding keeps the input's extents, which no stride above 1 can. Version
    11 gives the rule that this spec has for all versions.
