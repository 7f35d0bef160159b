# How an ONNX window slides over the spatial axes `S` of `x`. The op defines `taps`, the window's
# extents, and `spacing`, the distances between its taps.
params:
  overhang: 0 # How far the last window along axis `i` may reach past the padding.
attributes:
  - name: auto_pad
    scalar: string
    doc: >-
      With SAME_UPPER or SAME_LOWER, the padding makes each output extent the input's over the
      stride, rounded up; an odd cell goes after or before. VALID is no padding.
    one_of: [NOTSET, SAME_UPPER, SAME_LOWER, VALID]
    default: NOTSET
  - name: pads
    list: int64
    doc: The padding before each spatial axis, and then that after each.
    shape: [2 * axes]
    min: 0
    default: "[0] * (2 * axes)"
    # Engines crop for a negative one, which is an answer of a kind.
    enforced: {min: never}
  - {name: strides, list: int64, shape: [axes], min: 1, default: "[1] * axes"}
let:
  axes: len(S)
  spans: "[spacing[i] * (taps[i] - 1) + 1 for i in range(axes)]"
  same: auto_pad in ['SAME_UPPER', 'SAME_LOWER']
  same_total: "[same_padding(S[i], spans[i], strides[i]) for i in range(axes)]"
  before: >-
    [(total + (1 if auto_pad == 'SAME_LOWER' else 0)) // 2 for total in same_total]
    if same else pads[:axes]
  after: "[same_total[i] - before[i] for i in range(axes)] if same else pads[axes:]"
rules:
  one-kind-of-padding:
    require: auto_pad == 'NOTSET' or not pads.present
    says: pads is not given together with auto_pad
    violate: {auto_pad: VALID}
    enforced: never
    severity: warning
  window-fits:
    require: all(S[i] + before[i] + after[i] + ${overhang} >= spans[i] for i in range(axes))
    says: the window fits the padded input
    violate: {x.shape: "x.shape[:-1] + [spans[-1] - before[-1] - after[-1] - 1]"}
    # The formula of the standard gives an empty output where the window only just does not fit.
    enforced: never
sample:
  draw:
    spatial: pick_from([1, 2, 3])
    pads.present: auto_pad == 'NOTSET' and flip()
    pads: "[pick(0, spans[i % spatial] - 1) for i in range(2 * spatial)]"
    strides: "[pick(1, 3) for i in range(spatial)]"
