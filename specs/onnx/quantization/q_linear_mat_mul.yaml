op: QLinearMatMul
versions: [10, 21]
summary: Multiplies quantized matrices as NumPy's matmul does, and quantizes the result.
doc: The result is rounded to nearest, with ties to even, and saturates.
discontinuous: true
include:
  - onnx_quantized_matmul
  - {use: onnx_requantize, with: {first: a, second: b, count: "a.shape[-1]"}}
types:
  - {A: [uint8, int8], B: [uint8, int8], Y: [uint8, int8], Scale: float32}
  - A: &bytes [uint8, int8, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
    B: *bytes
    Y: *bytes
    Scale: [float32, float16, bfloat16]
    since: 21
inputs:
  - {name: a, tensor: A, min_rank: 1}
  - {name: a_scale, tensor: Scale, constant: true}
  - {name: a_zero_point, tensor: A, constant: true}
  - {name: b, tensor: B, min_rank: 1, constant: true}
  - {name: b_scale, tensor: Scale, constant: true}
  - {name: b_zero_point, tensor: B, constant: true}
  - {name: y_scale, tensor: Scale, constant: true}
  - {name: y_zero_point, tensor: Y, constant: true}
outputs:
  - {name: y, tensor: Y, shape: y_shape, compare: exact}
let:
  channels: b_matrices[-1]
sample:
  draw:
    # Sums of whole numbers are exact in any order.
    a: "[round(uniform(-8, 8)) for i in range(0 if a.is_integer else a.size)]"
    b: "[round(uniform(-8, 8)) for i in range(0 if b.is_integer else b.size)]"
notes:
  - The standard gives the scales of the columns of `b` the extent of its rows. This spec takes that
    for a slip, and follows MatMulInteger.
examples:
  - name: ties_and_limits
    source: NumPy and ONNX Runtime
    inputs:
      a: [[11, 7, 255], [0, 6, 2]]
      a_scale: 0.5
      a_zero_point: 5
      b: [[1, 4], [2, 200], [3, 6]]
      b_scale: 0.25
      b_zero_point: 2
      y_scale: 0.5
      y_zero_point: 101
    outputs: {y: [[162, 255], [101, 145]]}
