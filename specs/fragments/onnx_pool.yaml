# An ONNX pool whose window slides. The parameters are the versions that added those attributes.
params: {ceil_mode: 10, dilations: 10}
inputs:
  - {name: x, tensor: T, shape: [N, C, "*S"], min_rank: 3}
attributes:
  - {name: kernel_shape, list: int64, doc: The window's extents., shape: [axes], min: 1}
  - {use: onnx_window, with: {overhang: "slack[i]"}}
  - {name: dilations, list: int64, shape: [axes], min: 1, default: "[1] * axes", since: $dilations}
  - name: ceil_mode
    scalar: int64
    doc: If not 0, a last window may reach past the explicit padding, but may not start after the input.
    default: 0
    since: $ceil_mode
let:
  taps: kernel_shape
  spacing: dilations
  slack: "[stride - 1 if ceil_mode != 0 and auto_pad == 'NOTSET' else 0 for stride in strides]"
  places: "[window(S[i], spans[i], strides[i], before[i], after[i] + slack[i]) for i in range(axes)]"
  steps: >-
    [places[i] - (1 if ceil_mode != 0 and (places[i] - 1) * strides[i] >= S[i] + before[i] else 0)
     for i in range(axes)]
unsettled:
  dropped-window:
    when: version < 22 and steps != places
    says: before version 22, whether a window that starts after the input counts
  valid-rounded-up:
    when: >-
      ceil_mode != 0 and auto_pad == 'VALID'
      and any((S[i] - spans[i]) % strides[i] != 0 for i in range(axes))
    says: whether ceil_mode adds a window under VALID, as its own description says and the formula does not
  negative-padding:
    when: same and any((steps[i] - 1) * strides[i] + spans[i] < S[i] for i in range(axes))
    says: where the windows lie if the formula for SAME gives a negative padding
  only-padding:
    when: >-
      any(any(not any(0 <= step * strides[i] + tap * spacing[i] - before[i] < S[i] for tap in range(taps[i]))
              for step in range(steps[i])) for i in range(axes))
    says: what a window gives that holds nothing but padding
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 3)
    wide: pick(0, 15) == 15 and spatial < 3
    kernel_shape: "[pick(1, 3) + (4 if wide else 0) for i in range(spatial)]"
    dilations: "[pick(1, 2) for i in range(spatial)]"
    ceil_mode: pick_from([0, 1])
    pads: "[pick(0, taps[i % spatial] - 1) for i in range(2 * spatial)]"
    strides: >-
      [min(pick(1, 3), reach[i] + 1 if same else 3) for i in range(spatial)]
    # The default of `dilations` reads the rank, which is not drawn yet.
    reach: "[(spacing[i] if version >= ${dilations} else 1) * (taps[i] - 1) for i in range(spatial)]"
    S: reversed([reach[i] + extent(1, 4) for i in reversed(range(spatial))])
  cases:
    wide_window: {spatial: 2, wide: 15}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {spatial: 2, kernel_shape: 2, "kernel_shape#1": 2, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1, wide: 0, S: [1, 2, 3, 5]}
    narrow_2x2_strided:
      {spatial: 2, kernel_shape: 2, "kernel_shape#1": 2, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1, wide: 0, S: [1, 2, 3, 5]}
    narrow_3x3:
      {spatial: 2, kernel_shape: 3, "kernel_shape#1": 3, strides.present: 1, strides: 1, "strides#1": 1,
       dilations.present: 1, dilations: 1, "dilations#1": 1, wide: 0, S: [1, 2, 3, 5]}
    narrow_3x3_strided:
      {spatial: 2, kernel_shape: 3, "kernel_shape#1": 3, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1, wide: 0, S: [1, 2, 3, 5]}
  layers:
    stem:
      {spatial: 2, kernel_shape: 3, "kernel_shape#1": 3, strides.present: 1, strides: 2, "strides#1": 2,
       dilations.present: 1, dilations: 1, "dilations#1": 1, wide: 0, S: 35, "S#1": 33, C: 64}
notes:
  - Some older versions describe SAME as keeping the input's extents, or round its formulas down. This
    spec has the formulas of version 22 for all.
