op: Round
versions: [11, 22]
summary: Rounds each element to the nearest whole number, with ties to the even one.
discontinuous: true
include:
  - onnx_floats
  - onnx_rounding
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-4.5, -1.5, -0.25, 0.5, 0.75, 2, 2.5]}
    outputs: {output: [-4, -2, 0, 0, 1, 2, 2]}
    types: [float32, float16]
  - name: last_digit
    doc: Adding a half to one of these would round it.
    source: NumPy and ONNX Runtime
    inputs: {input: [0.49999997, 8388609, -8388607.5]}
    outputs: {output: [0, 8388609, -8388608]}
    types: [float32]
  - name: not_finite
    source: NumPy and ONNX Runtime
    inputs: {input: [.inf, -.inf, .nan, 1]}
    outputs: {output: [.inf, -.inf, .nan, 1]}
    types: [float32]
standard_names: {X: input}
