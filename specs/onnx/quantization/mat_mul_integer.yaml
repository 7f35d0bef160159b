op: MatMulInteger
versions: [10]
summary: Multiplies matrices of 8-bit integers, less their zero points, as NumPy's matmul does.
include: [onnx_quantized_matmul]
types:
  - {A: [uint8, int8], B: [uint8, int8]}
inputs:
  - {name: a, tensor: A, min_rank: 1}
  - {name: b, tensor: B, min_rank: 1, constant: true}
  - {name: a_zero_point, tensor: A, doc: 0 by default., optional: true, trailing: true}
  - {name: b_zero_point, tensor: B, doc: 0 by default., optional: true, trailing: true, constant: true}
outputs:
  - {name: y, tensor: int32, shape: y_shape, compare: exact}
sample:
  draw:
    a_zero_point.range: "[a.lowest, a.highest]"
    b_zero_point.range: "[b.lowest, b.highest]"
examples:
  - name: zero_points
    doc: Each column of `b` has its own zero point.
    source: NumPy and ONNX Runtime
    inputs:
      a: [[11, 7, 255], [0, 6, 2]]
      b: [[1, 4], [2, 200], [3, 6]]
      a_zero_point: 12
      b_zero_point: [1, 5]
    outputs: {y: [[481, -731], [-26, -1168]]}
  - name: vector
    source: NumPy and ONNX Runtime
    inputs: {a: [[11, 7, 255], [0, 6, 2]], b: [4, 200, 6]}
    outputs: {y: [2974, 1212]}
  - name: batched
    source: NumPy and ONNX Runtime
    inputs: {a: [[[11, 7, 255]], [[0, 6, 2]]], b: [[1, 4], [2, 200], [3, 6]], a_zero_point: 3}
    outputs: {y: [[[772, 2344]], [[0, 582]]]}
