op: Gemm
versions: [9, 11, 13, 29]
summary: Computes `alpha * a * b + beta * c` for matrices, either of which may be transposed first.
doc: From version 29, `a` may be a vector or a batch of matrices.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
types:
  - {T: [int32, int64, uint32, uint64]}
inputs:
  - {name: a, tensor: T, min_rank: 1}
  - {name: b, tensor: T, min_rank: 2, max_rank: 2, constant: true}
  - {name: c, tensor: T, doc: It is broadcast to the result., optional: true, trailing: true, constant: true}
attributes:
  - {name: alpha, scalar: float32, default: 1.0}
  - {name: beta, scalar: float32, default: 1.0}
  - {name: transA, scalar: int64, doc: "If not 0, the last two axes of `a` are swapped.", default: 0}
  - {name: transB, scalar: int64, doc: "If not 0, `b` is transposed.", default: 0}
outputs:
  - {name: y, tensor: T, shape: result, compare: sum}
let:
  left: >-
    [1] + a.shape if a.rank == 1
    else a.shape[:-2] + [a.shape[-1], a.shape[-2]] if transA != 0 else a.shape
  right: reversed(b.shape) if transB != 0 else b.shape
  result: (left[:-1] if a.rank > 1 else []) + [right[1]]
rules:
  matrix:
    until: 13
    require: a.rank == 2
    says: a has rank 2
    violate: {a.shape: "[1] + a.shape"}
  addend-given:
    until: 9
    require: c.present
    says: c is given
    violate: {c.present: false}
    enforced: never
  inner-extents:
    require: left[-1] == right[0]
    says: once transposed, a has as many columns as b has rows
    violate: {a.shape: "replace(a.shape, -2 if transA != 0 else -1, right[0] + 1)"}
  addend-shape:
    when: c.present
    require: >-
      c.rank <= len(result)
      and all(c.shape[i] in [1, result[i - c.rank]] for i in range(c.rank))
    says: c broadcasts to the result's shape
    violate: {c.shape: "[right[1] + 1]"}
unsettled:
  fractional-factor:
    when: a.is_integer and (alpha != floor(alpha) or beta != floor(beta))
    says: how integers are rounded after a factor that is not whole
accuracy:
  terms: left[-1] + 3
  exact_when: alpha == 1 and beta == 1
  # A negative factor takes its part from the sum of magnitudes where it should add it. This gives
  # that back twice over.
  extra: >-
    2 * (left[-1] + 5) * a.roundoff
    * (max(-alpha, 0) * left[-1] * a.peak * b.peak + (max(-beta, 0) * c.peak if c.present else 0))
sample:
  draw:
    height: extent(1, 4)
    depth: extent(1, 5)
    width: extent(1, 4)
    a_rank: pick_from([1, 2, 3]) if version >= 29 else 2
    transA: pick_from([0, 1])
    transB: pick_from([0, 1])
    a.shape: >-
      [depth] if a_rank == 1
      else ([pick(1, 3)] + ([depth, height] if transA != 0 else [height, depth]))[-a_rank:]
    b.shape: "[width, depth] if transB != 0 else [depth, width]"
    # 0: a scalar, 1: a row, 2: a column, 3: the whole result.
    addend: pick_from([0, 1, 2, 3])
    c.shape: "[[], [width], result[:-1] + [1], result][addend]"
    alpha: "[1.0, 2.0, 3.0][pick(0, 2)] if a.is_integer else [1.0, 0.35, -1.5][pick(0, 2)]"
    beta: "[1.0, 0.0, 2.0][pick(0, 2)] if a.is_integer else [1.0, 0.0, 0.7, -2.0][pick(0, 3)]"
    a.range: &factors "[max(a.lowest, -1000), 1000] if a.is_integer else [-4, 4]"
    b.range: *factors
    c.range: *factors
  cases:
    long_sum: {depth: 1025, alpha: 0, alpha@1: 0}
    tiles: {height: 19, depth: 37, width: 35}
  special_values: [nan]
  layers:
    feed_forward: {height: 19, depth: 384, width: 1536, alpha.present: 0, beta.present: 0}
    classifier: {height: 1, depth: 259, width: 1001, transB: 1}
    tails: {height: 133, depth: 259, width: 131}
notes:
  - The standard does not say what an integer sum that overflows gives, so no case has one.
examples:
  - name: every_attribute
    inputs:
      a: [[0.25, 0.5], [1.75, -0.75], [-2, 0.75]]
      b: [[1.5, 1, 0.75], [0, 0.25, -1.75], [-0.75, -0.5, -1.5], [-1.25, -2, 1.75]]
      c: [1, -2, 0.5, 3]
    attributes: {alpha: 0.5, beta: 2, transA: 1, transB: 1}
    outputs:
      y: [[2.3125, -2.03125, 1.96875, 2.34375], [2.28125, -4.75, 0.4375, 7.09375]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: product_alone
    since: 11
    inputs:
      a: [[-1.25, -1, -0.5], [0.75, -2, 1]]
      b: [[-0.25, 1.25], [0.25, -1], [0.5, -0.75]]
    outputs:
      y: [[-0.1875, -0.1875], [-0.1875, 2.1875]]
    source: NumPy, onnx.reference and ONNX Runtime
