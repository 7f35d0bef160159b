op: GroupedMatMul
versions: [29]
summary: Multiplies each row of a matrix by the weight matrices that it selects.
heavy: true
types:
  - {T: [float32, float16, float64, bfloat16], Tind: [int64, int32]}
inputs:
  - {name: input, tensor: T, shape: [M, K]}
  - {name: weights, tensor: T, doc: "It is `[G, K, N]`, or `[G, N, K]` with transB.", shape: [G, Rows, Columns], constant: true}
  - name: group_indices
    tensor: Tind
    doc: The matrices that each row selects.
    shape: [M, S]
    min: 0
    max: G - 1
    # The standard leaves the behaviour undefined.
    enforced: {min: never, max: never}
  - {name: bias, tensor: T, shape: [G, columns], optional: true, trailing: true, constant: true}
attributes:
  - {name: transB, scalar: int64, doc: "Unless 0, each weight matrix is transposed.", default: 0}
outputs:
  - {name: output, tensor: T, shape: [M, S, columns], compare: sum}
let:
  columns: Rows if transB != 0 else Columns
rules:
  inner-extents:
    require: K == (Columns if transB != 0 else Rows)
    says: a row of the input is as long as a column of the weights
    violate: {input.shape: "[M, K + 1]"}
accuracy:
  terms: K + 1
  exact_when: true
sample:
  draw:
    transB: pick_from([0, 1])
    G: pick(1, 4)
    S: extent(1, 3)
    breadth: extent(1, 5)
    Rows: breadth if transB != 0 else K
    Columns: K if transB != 0 else breadth
    group_indices: "[round(uniform(-0.49, G - 0.51)) for i in range(M * S)]"
  cases:
    long_sum: {K: 1001}
examples:
  - name: two_selections
    source: NumPy and onnx.reference
    inputs:
      input: [[0.5, -1.5, -0.5], [1.5, 1.5, 0.5]]
      weights: [[[-2, 1], [-1, 1.5], [2, -0.5]], [[2, 1], [-1, 1.5], [-0.5, -2]]]
      group_indices: [[1, 0], [1, 1]]
    outputs: {output: [[[2.75, -0.75], [-0.5, -1.5]], [[1.25, 2.75], [1.25, 2.75]]]}
  - name: transposed
    source: NumPy and onnx.reference
    inputs:
      input: [[0.5, -1.5, -0.5], [1.5, 1.5, 0.5]]
      weights: [[[-2, -1, 2], [1, 1.5, -0.5]], [[2, -1, -0.5], [1, 1.5, -2]]]
      group_indices: [[1, 0], [1, 1]]
      bias: [[0.5, 1.5], [0.5, -0.5]]
    attributes: {transB: 1}
    outputs: {output: [[[3.25, -1.25], [0, 0]], [[1.75, 2.25], [1.75, 2.25]]]}
