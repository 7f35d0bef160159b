op: Det
versions: [11, 22]
summary: The determinant of each square matrix in the last two axes.
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: ["*S", M, M]}
outputs:
  - {name: y, tensor: T, shape: S}
sample:
  draw:
    S_rank: pick(0, 2)
    # In half precision the bound on a larger matrix is as large as its determinant.
    M: pick(1, 2 if x.roundoff > 0.0001 else 4)
accuracy:
  # Elimination is exact for a matrix that is off by M + 1 roundings, each of the M rows can be, and
  # Hadamard's inequality bounds the determinant that such a row gives.
  extra: M * (M + 1) * x.roundoff * pow(sqrt(M) * x.peak, M)
examples:
  - name: needs_a_pivot
    doc: Each matrix starts with a zero.
    source: worked out from the standard, and ONNX Runtime
    inputs: {x: [[[0, 2, 1], [1, 0.5, -1], [3, 1, 2]], [[0, 1, 0], [1, 0, 0], [0, 0, 4]]]}
    outputs: {y: [-10.5, -4]}
