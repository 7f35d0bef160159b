op: Unique
versions: [11, 28]
summary: Finds the different elements of a tensor, or its different slices along an axis.
doc: Slices are sorted by their elements in row-major order, as words are by their letters.
discontinuous: true
include:
  - {use: onnx_plain_types, with: {bfloat16: 28}}
  - {use: onnx_drawn_dims, with: {min_rank: 1, max_rank: 3}}
inputs:
  - {name: x, tensor: T}
attributes:
  - {name: axis, scalar: int64, doc: Without it the input is flattened., min: -x.rank, max: x.rank - 1, optional: true}
  - name: ascending
    called: sorted
    scalar: int64
    doc: If 0, the results are in the order in which they first occur.
    min: 0
    max: 1
    default: 1
    enforced: {min: never, max: never}
outputs:
  - {name: y, tensor: T, shape: ["*before", Count, "*after"], compare: moved}
  - {name: indices, tensor: int64, doc: Where each result first occurs., shape: [Count], compare: exact, trailing: true}
  - name: inverse_indices
    tensor: int64
    doc: Which result each element or slice of the input is.
    shape: [length]
    compare: exact
    trailing: true
  - {name: counts, tensor: int64, doc: How often each result occurs., shape: [Count], compare: exact, trailing: true}
let:
  along: wrap(axis, x.rank)
  before: x.shape[:along] if axis.present else []
  after: x.shape[along + 1:] if axis.present else []
  length: x.shape[axis] if axis.present else x.size
own_limits:
  few-empty-slices:
    require: x.size > 0 or length <= 1048576
    says: an empty input has at most 2^20 slices
unsettled:
  not-a-number:
    when: any(v != v for v in x)
    says: whether two NaNs are the same, and where they are sorted
sample:
  draw:
    x.shape: dims
    ascending: pick_from([0, 1])
    size: product(before) * product(after)
    kinds: length * 2 // 3 + 1
    # Slices are copies of a few patterns, which often start alike.
    levels: "[uniform(max(x.lowest, -100.1), min(x.highest, 100.1)) for i in range(kinds if size == 1 else 3)]"
    patterns: >-
      [levels[i if size == 1 else round(uniform(0, 2))] for i in range(kinds * size)]
    copied: "[floor(uniform(0, kinds)) % kinds for i in range(length)]"
    inner: product(after)
    drawn: >-
      [patterns[copied[i // inner % length] * size + i // inner // length * inner + i % inner]
       for i in range(x.size)]
    x: "[round(v) if x.is_integer or x.type == 'bool' else v for v in drawn]"
examples:
  - name: values
    source: ONNX Runtime and onnx.reference
    inputs: {x: [[3, 1], [3, -2]]}
    outputs: {y: [-2, 1, 3]}
    types: [float32, int64]
  - name: first_places
    source: ONNX Runtime and onnx.reference
    inputs: {x: [[3, 1], [3, -2]]}
    outputs: {y: [-2, 1, 3], indices: [3, 1, 0]}
  - name: columns
    source: NumPy and ONNX Runtime
    inputs: {x: [[2, 1, 2, 1], [5, 7, 5, 6]]}
    attributes: {axis: 1}
    outputs: {y: [[1, 1, 2], [6, 7, 5]], indices: [3, 1, 0], inverse_indices: [2, 1, 2, 0]}
  - name: unsorted
    source: ONNX Runtime and onnx.reference
    inputs: {x: [2, 1, 1, 3, 4, 3]}
    attributes: {ascending: 0}
    outputs:
      {y: [2, 1, 3, 4], indices: [0, 1, 3, 4], inverse_indices: [0, 1, 1, 2, 3, 2], counts: [1, 2,
       2, 1]}
