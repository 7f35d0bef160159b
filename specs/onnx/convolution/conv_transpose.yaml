op: ConvTranspose
versions: [1, 11, 22]
summary: Spreads each pixel of an image over a window of the output, the reverse of Conv.
doc: The padding is cut from the full result.
heavy: true
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
  - {name: w, tensor: T, doc: The filters., shape: [C, G, "*K"], min_rank: 3, constant: true}
  - {name: bias, tensor: T, shape: [G * group], optional: true, trailing: true, constant: true}
attributes:
  - name: auto_pad
    scalar: string
    doc: >-
      With SAME_UPPER or SAME_LOWER, the padding makes each output extent the input's times the
      stride; an odd cell is cut after or before. VALID is no padding.
    one_of: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]
    default: NOTSET
  - name: pads
    list: int64
    doc: The padding before each spatial axis, and then that after each.
    shape: [2 * axes]
    min: 0
    default: "[0] * (2 * axes)"
    enforced: {min: never}
  - {name: strides, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
  - {name: dilations, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
  - {name: group, scalar: int64, min: 1, default: 1}
  - {name: kernel_shape, list: int64, doc: The spatial extents of the filters., default: K}
  - name: output_padding
    list: int64
    doc: Cells that are added at the end of each spatial axis.
    shape: [axes]
    min: 0
    default: "[0] * axes"
    enforced: {min: never}
  - name: output_shape
    list: int64
    doc: The output's spatial extents. The padding then follows from them, and `pads` is ignored.
    shape: [axes]
    optional: true
    enforced: {shape: never}
outputs:
  - {name: y, tensor: T, shape: "[N, G * group] + extents", compare: sum}
let:
  axes: len(S)
  taps: K
  spacing: dilations
  same: auto_pad in ['SAME_UPPER', 'SAME_LOWER']
  automatic: same or output_shape.present
  full: >-
    [strides[i] * (S[i] - 1) + output_padding[i] + dilations[i] * (K[i] - 1) + 1 for i in range(axes)]
  extents: >-
    output_shape if output_shape.present
    else [S[i] * strides[i] if same else full[i] - pads[i] - pads[axes + i] for i in range(axes)]
  cut: "[full[i] - extents[i] for i in range(axes)]"
  before: >-
    [(max(total, 0) + (0 if auto_pad == 'SAME_UPPER' else 1)) // 2 for total in cut]
    if automatic else pads[:axes]
  after: "[cut[i] - before[i] for i in range(axes)]"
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
  whole-groups:
    require: C % group == 0
    says: each group has as many input channels
    violate: {group: C + 1}
  one-kind-of-padding:
    require: auto_pad == 'NOTSET' or not pads.present
    says: pads is not given together with auto_pad
    violate: {auto_pad: VALID}
    severity: warning
  small-output-padding:
    since: 11
    require: all(output_padding[i] < max(strides[i], dilations[i]) for i in range(axes))
    says: the output padding is less than the stride or the dilation
    violate: {output_padding: "[max(strides[i], dilations[i]) for i in range(axes)]"}
    enforced: never
  something-left:
    require: all(n >= 0 for n in extents) and all(abs(n) < 4611686018427387904 for n in full)
    says: the padding is no larger than the full result, whose extents are below 2^62
    violate: {pads: full + full}
    enforced: never
unsettled:
  negative-padding:
    when: automatic and any(total < 0 for total in cut)
    says: where the result lies in an output that is larger than the full result
  odd-padding:
    when: version == 1 and automatic and any(total % 2 == 1 for total in cut)
    says: in version 1, whose formula contradicts its description of auto_pad, at which end an odd cell is cut
  strided-same:
    when: version == 1 and same and any(stride > 1 for stride in strides)
    says: in version 1, whether SAME multiplies an extent by its stride
  padded-same:
    when: same and not output_shape.present and any(n > 0 for n in output_padding)
    says: whether output_padding adds to the extents that SAME gives
  no-pixels:
    when: 0 in S
    says: the result for an input that is empty along a spatial axis
disputed:
  smaller-output:
    when: output_shape.present and any(n < size for n, size in zip(output_shape, S))
    says: an output_shape that is smaller than the input along an axis
accuracy:
  terms: C // group * product(K) + 1
  exact_when: true
sample:
  draw:
    spatial: pick_from([1, 2, 3])
    N: extent(1, 2)
    G: extent(1, 3)
    group: pick(1, 3)
    per_group: extent(1, 4)
    C: per_group * group
    K: "[pick(1, 3) for i in range(spatial)]"
    S: reversed([extent(1, 4) for i in range(spatial)])
    kernel_shape: K
    dilations: "[pick(1, 2) for i in range(spatial)]"
    strides: "[min(pick(1, 3), K[i] if same else 3) for i in range(spatial)]"
    pads.present: auto_pad == 'NOTSET' and flip()
    pads: "[min(pick(0, 2), (full[i % spatial] - 1) // 2) for i in range(2 * spatial)]"
    output_padding: "[0 if same else pick(0, strides[i] - 1) for i in range(spatial)]"
    output_shape.present: auto_pad != 'VALID' and flip()
    output_shape: >-
      [S[i] * strides[i] if same else max(full[i] - pick(0, 3), 1) for i in range(spatial)]
  cases:
    long_sum: {per_group: 256, spatial: 2, K: 3, "K#1": 3}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {spatial: 2, K: 2, "K#1": 2, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3]}
    narrow_2x2_strided:
      {spatial: 2, K: 2, "K#1": 2, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3]}
    narrow_3x3:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3]}
    narrow_3x3_strided:
      {spatial: 2, K: 3, "K#1": 3, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: [1, 2, 3]}
  layers:
    decoder:
      {spatial: 2, K: 4, "K#1": 4, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1,
     S: 9, "S#1": 7, group: 1, per_group: 131, G: 67}
harmless_faults:
  "*.kernel_shape": It only repeats the extents of the filters.
examples:
  - name: one_axis
    inputs:
      x: [[[-1.25, -1.5, 1.25], [1.75, 1.5, -1.75]]]
      w: [[[0.25, -1.5, -0.75]], [[1.5, 0.75, 1]]]
      bias: [0.5]
    attributes:
      {auto_pad: NOTSET, pads: [1, 0], strides: [2], dilations: [1], group: 1, kernel_shape: [3],
       output_padding: [1]}
    outputs:
      y: [[[3.6875, 5.0625, 3.875, 0.8125, -2.6875, -2.1875, 0.5]]]
    source: onnx.reference and ONNX Runtime
  - name: defaults
    inputs:
      x: [[[[-1.25, 1], [-1.5, 1.25]]]]
      w: [[[[-1.25, 0.75], [-1.75, -1]], [[1.25, 1], [-0.25, 1.5]]]]
    outputs:
      y:
        [[[[1.5625, -2.1875, 0.75], [4.0625, -3.1875, -0.0625], [2.625, -0.6875, -1.25]], [[-1.5625,
         0, 1], [-1.5625, -2.0625, 2.75], [0.375, -2.5625, 1.875]]]]
    source: onnx.reference and ONNX Runtime
  - name: given_shape
    doc: The odd cell is cut after.
    since: 11
    inputs: {x: [[[1, 2, 3]]], w: [[[1, -2, 0.5]]]}
    attributes: {auto_pad: SAME_UPPER, strides: [2], output_shape: [6]}
    outputs:
      y: [[[1, -2, 2.5, -4, 4, -6]]]
    source: onnx.reference and ONNX Runtime
  - name: evenly_cut
    inputs: {x: [[[1, 2, 3]]], w: [[[1, -2, 0.5]]]}
    attributes: {auto_pad: SAME_LOWER, output_shape: [3]}
    outputs:
      y: [[[0, -0.5, -5]]]
    source: onnx.reference and ONNX Runtime
standard_names: {B: bias}
