# All but the types and the formula of an ONNX op that folds some axes of a tensor. A group is the
# `folded` elements that give one result.
params:
  compare: sum
  attribute_until: 17 # The last version in which the axes are an attribute,
  input_since: 18 # and the first in which they are an input.
  longest: 1001 # The longest axis of a computed case.
inputs:
  - {name: input, tensor: T}
  - name: axes
    tensor: int64
    doc: The axes to reduce. A negative one counts from the end, and none stands for all.
    max_rank: 1
    min: -input.rank
    max: input.rank - 1
    optional: true
    trailing: true
    constant: true
    since: $input_since
    enforced: {rank: never}
attributes:
  - name: old_axes
    called: axes
    list: int64
    doc: The axes to reduce, or all by default.
    min: -input.rank
    max: input.rank - 1
    optional: true
    until: $attribute_until
  - {name: keepdims, scalar: int64, doc: "If 1, a reduced axis stays with an extent of 1.", default: 1}
  - name: noop_with_empty_axes
    scalar: int64
    doc: If 1 and no axes are listed, each element is reduced alone.
    default: 0
    since: $input_since
outputs:
  - name: output
    tensor: T
    shape: kept_shape if keepdims != 0 else squeezed_shape
    compare: $compare
let:
  listed: >-
    [wrap(axis, input.rank) for axis in (axes if axes.present else old_axes if old_axes.present else [])]
  reduced: range(input.rank) if len(listed) == 0 and noop_with_empty_axes == 0 else listed
  kept_shape: "[1 if i in reduced else input.shape[i] for i in range(input.rank)]"
  squeezed_shape: "[input.shape[i] for i in range(input.rank) if i not in reduced]"
  folded: product([input.shape[i] for i in range(input.rank) if i in reduced])
unsettled:
  repeated-axis:
    when: not distinct(listed)
    says: what an axis that is listed twice means
  empty-attribute:
    when: old_axes.present and len(listed) == 0
    says: what an empty list means as the attribute
sample:
  draw:
    input_rank: pick(0, 4)
    mask: pick(0, product([2] * input_rank) - 1) # Bit 0 reduces the last axis.
    chosen: >-
      shuffled([i - (input_rank * round(uniform(0, 1)) if version >= 11 else 0)
                for i in range(input_rank) if bit(mask, input_rank - 1 - i)])
    axes.present: mask > 0 or flip()
    axes.shape: "[len(chosen)]"
    axes: chosen
    old_axes.present: mask > 0
    old_axes: chosen
    keepdims: pick_from([0, 1])
    noop_with_empty_axes: pick_from([0, 1])
  cases:
    long_rows: {input_rank: 2, mask: 1, input.shape: $longest, "input.shape#1": 3}
    long_columns: {input_rank: 2, mask: 2, input.shape: 3, "input.shape#1": $longest}
  layers:
    global_pool: {input_rank: 4, mask: 3, input.shape: 7, "input.shape#1": 7, "input.shape#2": 515}
    tokens: {input_rank: 3, mask: 1, input.shape: 384, "input.shape#1": 67}
notes:
  - Version 1 does not say whether an axis may be negative, so no case of it has such an axis.
