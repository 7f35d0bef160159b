op: DeformConv
versions: [19, 22]
summary: Convolves a batch of images, with each tap moved by its own offset.
doc: A tap that lands between pixels is interpolated linearly, and the image is surrounded by zeros.
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
  - {name: w, tensor: T, doc: The filters., shape: [M, G, "*K"], min_rank: 3, constant: true}
  - name: offset
    tensor: T
    doc: "For each offset group, tap and spatial axis, how far the tap is moved."
    shape: "[N, offset_group * product(K) * axes] + steps"
  - {name: bias, tensor: T, shape: [M], optional: true, trailing: true, constant: true}
  - name: mask
    tensor: T
    doc: A factor for each offset group and tap.
    shape: "[N, offset_group * product(K)] + steps"
    optional: true
    trailing: true
attributes:
  - {name: pads, list: int64, shape: [2 * axes], min: 0, default: "[0] * (2 * axes)", enforced: {min: never}}
  - {name: strides, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
  - {name: dilations, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
  - {name: group, scalar: int64, min: 1, default: 1}
  - {name: offset_group, scalar: int64, doc: How many equal runs of channels have their own offsets., min: 1, default: 1}
  - {name: kernel_shape, list: int64, doc: The spatial extents of the filters., default: K}
outputs:
  - {name: y, tensor: T, shape: "[N, M] + steps"}
let:
  axes: len(S)
  spans: "[dilations[i] * (K[i] - 1) + 1 for i in range(axes)]"
  steps: "[window(S[i], spans[i], strides[i], pads[i], pads[axes + i]) for i in range(axes)]"
  products: G * product(K)
rules:
  kernel-shape:
    require: kernel_shape == K and len(K) == axes and 0 not in K
    says: the filters have an extent above 0 for each spatial axis, which kernel_shape repeats
    violate: {kernel_shape: "replace(K, 0, K[0] + 1)"}
    enforced: never
  channels:
    require: C == G * group
    says: the groups cover the input's channels
    violate: {w.shape: "[M, G + 1] + K"}
  whole-groups:
    require: M % group == 0 and C % offset_group == 0
    says: each group has as many filters, and each offset group as many channels
    violate: {x.shape: "[N, G * (M + 1)] + S", group: M + 1}
accuracy:
  # The sum, and the roundings of each sample's weights and corners.
  terms: products + 1 + 4 * axes
  # Adding an offset to a tap's position rounds by up to n * u along an axis of n, where the slope is up to
  # twice the largest element. These errors are independent. Quarters are added exactly.
  extra: >-
    0 if all(4 * v == floor(4 * v) for v in offset) and 4 * (max(S) + max(pads)) * x.roundoff < 1
    else 4 * sqrt(products) * sum(S) * x.roundoff * x.peak * w.peak * (mask.peak if mask.present else 1)
sample:
  draw:
    spatial: pick_from([2, 2, 1, 3])
    N: pick(1, 2)
    group: pick(1, 2)
    G: extent(1, 2)
    C: G * group
    offset_group: "[1, group, 2 - G % 2][pick(0, 2)]"
    per_group: extent(1, 3)
    M: per_group * group
    K: "[pick(1, 3 if i == 0 and spatial < 3 else 2) for i in range(spatial)]"
    kernel_shape: K
    dilations: "[pick(1, 2) for i in range(spatial)]"
    strides: "[pick(1, 3) for i in range(spatial)]"
    pads: "[pick(0, 1) if spatial < 3 or i % 2 == 0 else 0 for i in range(2 * spatial)]"
    length: extent(1, 3)
    S: "[dilations[i] * (K[i] - 1) + (length if i == spatial - 1 else pick(1, 2)) for i in range(spatial)]"
    offset: "[uniform(-1.5, 1.5) if x.bits > 16 else round(uniform(-6, 6)) / 4 for i in range(offset.size)]"
    mask.range: [0, 1]
  cases:
    # The filter has the image's shape, and more padding would give no more steps.
    one_window:
      {spatial: 1, N: 1, group: 1, per_group: 1, K: 3, dilations: 1, length: 1, strides: 3, pads: 0, "pads#1": 0}
harmless_faults:
  "*.kernel_shape": It only repeats the extents of the filters.
  off_by_one.*group: No other number of groups fits the shapes.
notes:
  - The standard does not give the order of the offsets. This is the order in ONNX's tests.
examples:
  - name: moved_taps
    inputs:
      x: [[[[-2, -1.25, 0.75], [1, -0.25, 1.5]]]]
      w: [[[[1, -2]]]]
      offset:
        [[[[-2, 0], [1.5, -1.5]], [[1.25, 0.75], [0.5, -0.5]], [[1.75, 1], [-0.75, -1]], [[-1.75,
         -0.25], [-1.25, 0.25]]]]
    attributes: {pads: [0, 0, 0, 0], strides: [1, 1], dilations: [1, 1], group: 1, offset_group: 1, kernel_shape: [1, 2]}
    outputs:
      y: [[[[-0.125, -1.875], [1.875, -1.9375]]]]
    source: onnx.reference and ONNX Runtime
  - name: with_bias
    inputs:
      x: [[[[-1, -0.5], [-1.5, 1]], [[-1.25, 0.25], [-0.25, 0.75]]]]
      w: [[[[1]], [[-2]]]]
      offset:
        [[[[1, -1.5], [-0.25, 1.5]], [[-0.5, 0.75], [-1.25, 0.5]], [[0.25, 1.75], [0, -1.75]], [[-2,
         -0.75], [-1, 1.25]]]]
      bias: [0.5]
    attributes: {offset_group: 2}
    outputs:
      y: [[[[-0.25, 0.5], [0.5, 0.5]]]]
    source: onnx.reference and ONNX Runtime
  - name: masked
    inputs:
      x: [[[[1.75, 0.75], [0, -0.5]]]]
      w: [[[[2]]]]
      offset: [[[[0.5, 0], [-0.25, -1]], [[0, -0.5], [0.75, 0.25]]]]
      bias: [0.5]
      mask: [[[[1, 0.5], [0.25, 2]]]]
    outputs:
      y: [[[[2.25, 1.75], [0.484375, 2.75]]]]
    source: onnx.reference and ONNX Runtime
standard_names: {B: bias}
