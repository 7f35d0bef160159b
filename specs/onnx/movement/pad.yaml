op: Pad
versions: [2, 11, 13, 18, 19, 21, 23, 24, 25]
summary: Adds elements at both ends of each axis, or removes some.
types:
  - {T: [float32, float16, float64], Tind: int64}
  - {T: &integers [int32, int64, int8, int16, uint8, uint16, uint32, uint64], Tind: int64, since: 11}
  - {T: [bool, bfloat16], Tind: int64, since: 13}
  - {T: [float32, float16, float64, bool, bfloat16], Tind: int32, since: 18}
  - {T: *integers, Tind: int32, since: 18}
  - T: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, uint4]
    Tind: &indices [int64, int32]
    since: 21
  - {T: float4e2m1, Tind: *indices, since: 23}
  - {T: float8e8m0, Tind: *indices, since: 24}
  - {T: [int2, uint2], Tind: *indices, since: 25}
include:
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4}}
inputs:
  - {name: data, tensor: T}
  - name: pads
    tensor: int64
    doc: How many elements to add before each axis, and then after each. A negative number removes some.
    shape: [2 * len(listed)]
    enforced: {rank: never}
    constant: true
    since: 11
  - name: constant_value
    tensor: T
    doc: 0 by default.
    optional: true
    trailing: true
    constant: true
    since: 11
  - name: axes
    tensor: Tind
    doc: The axes that `pads` is for, by default all.
    shape: [K]
    enforced: {rank: never}
    optional: true
    trailing: true
    constant: true
    since: 18
attributes:
  - name: mode
    scalar: string
    doc: >-
      What is added: a constant, the mirror image about the end element, copies of the end element,
      or the elements from the other end.
    one_of: [constant, reflect, edge, wrap]
    default: constant
  - {name: old_pads, called: pads, list: int64, shape: [2 * data.rank], until: 2}
  - {name: value, scalar: float32, doc: The constant., default: 0, until: 2}
outputs:
  - name: output
    tensor: T
    shape: "[data.shape[i] + before[i] + after[i] for i in range(data.rank)]"
    compare: moved
let:
  listed: "[wrap(a, data.rank) for a in axes] if axes.present else range(data.rank)"
  # For each axis of the data, its place among the listed ones, or -1.
  places: >-
    [sum(k + 1 if listed[k] == i else 0 for k in range(len(listed))) - 1 for i in range(data.rank)]
  amounts: pads if version >= 11 else old_pads
  before: "[0 if k < 0 else amounts[k] for k in places]"
  after: "[0 if k < 0 else amounts[k + len(listed)] for k in places]"
  kept: "[data.shape[i] + min(before[i], 0) + min(after[i], 0) for i in range(data.rank)]"
  added: "[max(before[i], after[i]) for i in range(data.rank)]"
rules:
  axes-in-range:
    since: 18
    when: axes.present
    require: all(-data.rank <= a < data.rank for a in axes)
    says: each axis is one of the input's
    violate: {axes: "replace(axes, 0, data.rank)"}
  distinct-axes:
    since: 18
    require: distinct(listed)
    says: no axis is listed twice
    violate: {axes: "[axes[0]] * K"}
    # The standard leaves the result undefined.
    enforced: never
  one-constant:
    since: 11
    when: constant_value.present
    require: constant_value.size == 1
    says: the constant has one element
    violate: {constant_value.shape: [2]}
  no-wrap-yet:
    until: 18
    require: mode != 'wrap'
    says: the mode wrap needs version 19
    violate: {mode: wrap}
    enforced: never
  enough-to-remove:
    when: mode != 'constant'
    require: all(n >= 0 for n in kept)
    says: only constant padding removes more elements than an axis has
    violate: {data.shape: "[0] * data.rank", mode: edge}
    enforced: never
  something-to-copy:
    when: mode != 'constant'
    require: all(kept[i] != 0 or added[i] <= 0 for i in range(data.rank))
    says: an axis that is padded with its own elements has some
    violate: {data.shape: "[0] * data.rank"}
    # The output may be empty all the same.
    enforced: never
unsettled:
  removed-and-copied:
    when: >-
      mode in ['reflect', 'wrap'] and
      any(added[i] > 0 and kept[i] < data.shape[i] for i in range(data.rank))
    says: whether elements that are removed from one end of an axis can be copied to the other
  long-reflection:
    when: mode == 'reflect' and any(added[i] >= max(kept[i], 1) for i in range(data.rank))
    says: whether a reflection may be longer than what it mirrors
  no-zero:
    when: mode == 'constant' and data.type == 'float8e8m0' and not constant_value.present
    says: what the default constant is in a type that has no zero
disputed:
  constant-int32-axes:
    # Only a constant's values are known before the model runs.
    when: axes.present and axes.type == 'int32' and distinct(axes)
    says: constant axes of type int32
sample:
  draw:
    data.shape: dims
    mode: pick_from(range(4 if version >= 19 else 3))
    # These are not options, whose pairs with every type and mode would make thousands of cases.
    mode.present: pick(0, 7) > 0
    constant_value.present: pick(0, 3) > 0
    axes.present: pick(0, 7) > 0
    axes.constant: axes.type != 'int32'
    K: pick(1, rank)
    axes: "[i - (rank if uniform(0, 1) < 0.5 else 0) for i in shuffled(range(rank))[:K]]"
    removes: pick(0, 3) == 0
    shrinks: "[removes and uniform(0, 1) < 0.6 for i in listed]"
    ends: >-
      [round(uniform(-((dims[listed[k % len(listed)]] - 1) // 2), 2 if mode in ['constant', 'edge'] else 0))
       if shrinks[k % len(listed)]
       else round(uniform(0, min(dims[listed[k % len(listed)]] - 1, 3) if mode == 'reflect' else 3))
       for k in range(2 * len(listed))]
    pads: ends
    old_pads: ends
    constant_value.shape: []
    # Every float type holds it exactly.
    value: round(uniform(-16, 16)) / 4
  special_values: [nan, infinity, signed_zeros]
notes:
  - The constant is a scalar in the standard. Exporters also give it the shape [1], which is accepted.
examples:
  - name: attributes
    doc: The first row is removed.
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2], [3, 4]]}
    attributes: {old_pads: [-1, 1, 1, 2], value: 1.5}
    outputs: {output: [[1.5, 3, 4, 1.5, 1.5], [1.5, 1.5, 1.5, 1.5, 1.5]]}
  - name: mirror_attributes
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, 2, 3]}
    attributes: {old_pads: [2, 1], mode: reflect}
    outputs: {output: [3, 2, 1, 2, 3, 2]}
  - name: constant
    doc: The first row is removed.
    source: NumPy and ONNX Runtime
    inputs: {data: [[1, 2], [3, 4]], pads: [-1, 1, 1, 2], constant_value: 9}
    outputs: {output: [[9, 3, 4, 9, 9], [9, 9, 9, 9, 9]]}
    types: [float32-int64, int64-int64]
  - name: mirror
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, 2, 3], pads: [2, 1]}
    attributes: {mode: reflect}
    outputs: {output: [3, 2, 1, 2, 3, 2]}
  - name: listed_axes
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[[1, 2], [3, 4]]], pads: [2, 0, 1, 1], axes: [-1, 1]}
    attributes: {mode: edge}
    outputs: {output: [[[1, 1, 1, 2, 2], [3, 3, 3, 4, 4], [3, 3, 3, 4, 4]]]}
    types: [float32-int64, float32-int32]
  - name: twice_around
    source: NumPy and ONNX Runtime
    since: 19
    inputs: {data: [1, 2, 3], pads: [4, 2]}
    attributes: {mode: wrap}
    outputs: {output: [3, 1, 2, 3, 1, 2, 3, 1, 2]}
