op: OneHot
versions: [9, 11, 28]
summary: Gives each index a new axis, which holds one value at that index and another everywhere else.
doc: >-
  Indices and a depth that are not integers lose their fractions. An index outside the new axis
  marks nothing.
discontinuous: true
types:
  - T1: &numbers [int64, int32, int8, int16, uint8, uint16, uint32, uint64, float32, float16, float64]
    T2: *numbers
    T3: [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
  - {T1: *numbers, T2: *numbers, T3: bfloat16, since: 28}
include:
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 3, max_extent: 3}}
inputs:
  - {name: indices, tensor: T1, doc: "From version 11 on, a negative one counts from the end."}
  - {name: depth, tensor: T2, doc: The extent of the new axis., max_rank: 1, constant: true, enforced: {rank: never}}
  - {name: values, tensor: T3, doc: "The value for everywhere else, and then that for the index.", shape: [2], constant: true}
attributes:
  - name: axis
    scalar: int64
    doc: Where the new axis is in the output.
    min: -indices.rank - 1
    max: indices.rank
    default: -1
outputs:
  - name: output
    tensor: T3
    shape: indices.shape[:along] + [classes] + indices.shape[along:]
    compare: moved
let:
  along: wrap(axis, indices.rank + 1)
  classes: depth.int_values[0]
  inner: product(indices.shape[along:])
rules:
  one-depth:
    require: depth.size == 1
    says: the depth has one element
    violate: {depth.shape: [2]}
  some-depth:
    require: classes >= 0
    says: the depth is not negative
    violate: {depth: [-1]}
unsettled:
  no-depth:
    when: classes == 0
    says: whether the depth may be 0
  negative-index:
    when: version < 11 and any(i < 0 for i in indices)
    says: whether version 9 refuses a negative index or marks nothing for it
sample:
  draw:
    indices.shape: dims
    axis: pick(-rank - 1 if version >= 11 else -1, rank)
    count: extent(1, 5)
    depth.shape: "[1] * pick(0, 1)"
    depth: "[count + (0 if depth.is_integer else 0.75 * pick(0, 1))]"
    least: -count - 1 if version >= 11 and indices.lowest < 0 else 0
    whole: "[round(uniform(least, count)) for i in range(indices.size)]"
    fraction: 0 if indices.is_integer else 0.75 * pick(0, 1)
    indices: "[i + (fraction if i >= 0 else -fraction) for i in whole]"
  require: ["values[0] != values[1]"]
notes:
  - The standard's text allows indices of rank 0, but ONNX's checker refuses them. They are accepted, and no case has them.
examples:
  - name: last_axis
    doc: The index 3 lies outside, and marks nothing.
    source: NumPy and ONNX Runtime
    inputs: {indices: [2, 0, 3], depth: 3, values: [1, 5]}
    outputs: {output: [[1, 1, 5], [5, 1, 1], [1, 1, 1]]}
  - name: first_axis
    source: NumPy and ONNX Runtime
    since: 11
    inputs: {indices: [[-1, 0], [1, -4]], depth: [3], values: [-2, 7]}
    attributes: {axis: 0}
    outputs: {output: [[[-2, 7], [-2, -2]], [[-2, -2], [7, -2]], [[7, -2], [-2, -2]]]}
