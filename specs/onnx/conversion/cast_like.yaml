op: CastLike
versions: [15, 19, 21, 23, 24, 25]
summary: Converts each element to the type of another tensor, as Cast does.
discontinuous: true
include:
  - {use: onnx_cast, with: {bfloat16: 15, float6: 9999}}
inputs:
  - {name: input, tensor: From}
  - {name: target, tensor: To, doc: Only its type matters.}
outputs:
  - {name: output, tensor: To, shape: input.shape, compare: exact}
sample:
  draw:
    target.shape: "[2] * pick(0, 2)"
examples:
  - name: integer_to_float
    source: NumPy and ONNX Runtime
    inputs: {input: [[-3, 0], [7, 100]], target: [1]}
    outputs: {output: [[-3, 0], [7, 100]]}
    types: [int64-float32, int32-float32, int8-float32]
  - name: to_bool
    source: NumPy and ONNX Runtime
    inputs: {input: [0, 0.25, -3, .nan], target: [1]}
    outputs: {output: [false, true, true, true]}
    types: [float32-bool]
  - name: wraps
    doc: The high bits are discarded.
    source: NumPy and ONNX Runtime
    inputs: {input: [200, -200, 384], target: [1]}
    outputs: {output: [-56, 56, -128]}
    types: [int16-int8, int64-int8]
  - name: saturates
    doc: 17 lies halfway between 16 and 18.
    source: ml_dtypes and ONNX Runtime
    inputs: {input: [17, 1000, -.inf, .nan], target: [1]}
    outputs: {output: [16, 448, -448, .nan]}
    types: [float32-float8e4m3fn]
  - name: not_saturated
    source: ml_dtypes and onnx.reference
    inputs: {input: [0.5, 100000, -100000], target: [1]}
    attributes: {saturate: 0}
    outputs: {output: [0.5, .inf, -.inf]}
    types: [float32-float8e5m2]
  - name: rounded_up
    source: the standard's text and ONNX Runtime
    inputs: {input: [1, 1.25, 1.5, 7], target: [1]}
    outputs: {output: [1, 2, 2, 8]}
    types: [float32-float8e8m0]
  - name: rounded_down
    source: the standard's text and ONNX Runtime's Cast
    inputs: {input: [1, 1.25, 1.5, 7], target: [1]}
    attributes: {round_mode: down}
    outputs: {output: [1, 1, 1, 4]}
    types: [float32-float8e8m0]
  - name: rounded_nearest
    source: the standard's text and ONNX Runtime's Cast
    inputs: {input: [1, 1.25, 1.5, 7], target: [1]}
    attributes: {round_mode: nearest}
    outputs: {output: [1, 1, 2, 8]}
    types: [float32-float8e8m0]
standard_names: {target_type: target}
