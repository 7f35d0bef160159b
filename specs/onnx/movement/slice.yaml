op: Slice
versions: [1, 10, 11, 13]
summary: Takes a range of indices, with a step, along some axes.
doc: >-
  A negative start or end counts from the end of its axis. Both are then clamped to the axis, so the
  largest integer means "to the end", and with a negative step the smallest means "to the beginning".
include:
  - {use: onnx_indexed_types, with: {int32: 10}}
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 4, max_extent: 6}}
inputs:
  - {name: data, tensor: T}
  - {name: starts, tensor: Tind, shape: [K], constant: true, since: 10,
     enforced: {rank: never}}
  - {name: ends, tensor: Tind, doc: The indices to stop before., shape: [K], constant: true, since: 10,
     enforced: {rank: never}}
  - name: axes
    tensor: Tind
    doc: The axes that the other lists are for, by default the first ones.
    shape: [K]
    enforced: {rank: never}
    optional: true
    trailing: true
    constant: true
    since: 10
  - {name: steps, tensor: Tind, doc: 1 by default., shape: [K], optional: true, trailing: true, constant: true, since: 10,
     enforced: {rank: never}}
attributes:
  - {name: old_starts, called: starts, list: int64, shape: [L], until: 1}
  - {name: old_ends, called: ends, list: int64, shape: [L], until: 1}
  - {name: old_axes, called: axes, list: int64, shape: [L], optional: true, until: 1}
outputs:
  - name: output
    tensor: T
    shape: "[max(ceil_div(stop[i] - first[i], step[i]), 0) for i in range(data.rank)]"
    compare: moved
let:
  given_starts: starts if version >= 10 else old_starts
  given_ends: ends if version >= 10 else old_ends
  given_axes: axes if axes.present else old_axes if old_axes.present else range(len(given_starts))
  listed: "[wrap(a, data.rank) for a in given_axes]"
  # For each axis of the data, its place in the lists, or -1.
  places: >-
    [sum(k + 1 if listed[k] == i else 0 for k in range(len(listed))) - 1 for i in range(data.rank)]
  step: "[steps[k] if k >= 0 and steps.present else 1 for k in places]"
  last: "[n if s > 0 else n - 1 for n, s in zip(data.shape, step)]"
  first: >-
    [0 if places[i] < 0 else clamp(wrap(given_starts[places[i]], data.shape[i]), 0, last[i])
     for i in range(data.rank)]
  stop: >-
    [data.shape[i] if places[i] < 0
     else clamp(wrap(given_ends[places[i]], data.shape[i]), 0 if step[i] > 0 else -1, last[i])
     for i in range(data.rank)]
rules:
  axes-in-range:
    require: all(-data.rank <= a < data.rank for a in given_axes)
    says: each axis is one of the input's
    violate: {data.shape: "data.shape[:-1]"}
  distinct-axes:
    require: distinct(listed)
    says: no axis is listed twice
    violate: {axes: "[0] * K", old_axes: "[0] * L"}
    # The standard leaves the result undefined.
    enforced: never
  no-zero-step:
    since: 10
    when: steps.present
    require: 0 not in steps
    says: no step is 0
    violate: {steps: "replace(steps, 0, 0)"}
unsettled:
  backward-from-before:
    when: >-
      version < 13 and
      any(step[i] < 0 and given_starts[places[i]] < -data.shape[i] for i in range(data.rank))
    says: whether a backward slice that starts before an axis takes its first element, before version 13
sample:
  draw:
    data.shape: dims
    count: pick(1, rank) if axes.present or version < 10 else rank
    K: count
    L: count
    chosen: >-
      [i - (rank if version >= 11 and uniform(0, 1) < 0.5 else 0) for i in shuffled(range(rank))[:count]]
    axes: chosen
    old_axes: chosen
    steps: "[[1, 1, 2, 3, -1, -1, -2, -3][round(uniform(0, 7))] for k in range(count)]"
    sizes: "[dims[i] for i in listed]"
    forward: "[step[i] > 0 for i in listed]"
    low: "[floor(uniform(0, 0.5) * n) for n in sizes]"
    high: "[max(low[k], sizes[k] - 1 - floor(uniform(0, 0.5) * sizes[k])) for k in range(count)]"
    # An index is written 0: as it is, 1: from the end, 2: just outside the axis, 3: as far outside as
    # its type allows.
    start_kinds: "[[0, 0, 0, 1, 1, 1, 2, 3][round(uniform(0, 7))] for k in range(count)]"
    end_kinds: "[[0, 3, 0, 1, 1, 2, 3, 0][round(uniform(0, 7))] for k in range(count)]"
    largest: 9223372036854775807 if version < 10 or ends.bits == 64 else 2147483647
    drawn_starts: >-
      [([low[k], low[k] - sizes[k], -sizes[k] - 2, -largest - 1] if forward[k]
        else [high[k], high[k] - sizes[k], sizes[k] + 1, largest])[start_kinds[k]] for k in range(count)]
    drawn_ends: >-
      [([high[k] + 1, min(high[k] + 1 - sizes[k], -1), sizes[k] + 2, largest] if forward[k]
        else [max(low[k] - 1, 0), low[k] - 1 - sizes[k], -sizes[k] - 3, -largest - 1])[end_kinds[k]]
       for k in range(count)]
    starts: drawn_starts
    ends: drawn_ends
    old_starts: drawn_starts
    old_ends: drawn_ends
  special_values: [nan, infinity, signed_zeros]
notes:
  - Before version 11 the standard does not say whether an axis may be negative, so no case of those versions has one.
  - From version 10 on, the default axes are all of the input's. Shorter lists are accepted, for the first axes, but no case has them.
examples:
  - name: attributes
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
    attributes: {old_starts: [1, 0], old_ends: [9223372036854775807, -1], old_axes: [1, 0]}
    outputs: {output: [[2, 3, 4]]}
  - name: first_axes
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3, 4], [5, 6, 7, 8]], starts: [0, -3], ends: [-1, 1000]}
    outputs: {output: [[2, 3, 4]]}
    types: [float32-int64, int64-int32]
  - name: one_axis
    doc: The largest int64 is how exporters write "to the end".
    source: ONNX Runtime and onnx.reference
    inputs: {data: [[1, 2, 3, 4], [5, 6, 7, 8]], starts: [2], ends: [9223372036854775807], axes: [1]}
    outputs: {output: [[3, 4], [7, 8]]}
  - name: backward
    doc: The smallest int64 is how exporters write "to the beginning".
    source: ONNX Runtime and onnx.reference
    inputs:
      data: [[1, 2, 3, 4], [5, 6, 7, 8]]
      starts: [-1, 1]
      ends: [-9223372036854775808, 2]
      axes: [1, 0]
      steps: [-2, 1]
    outputs: {output: [[8, 6]]}
  - name: nothing
    doc: The end comes before the start.
    source: ONNX Runtime and onnx.reference
    inputs: {data: [1, 2, 3, 4], starts: [3], ends: [1]}
    outputs: {output: {shape: [0]}}
