op: IsInf
versions: [10, 20]
summary: Tells for each element whether it is infinite.
discontinuous: true
include:
  - {use: onnx_pointwise, with: {result: bool, compare: exact}}
types:
  - {T: [float32, float64]}
  - {T: [float16, bfloat16, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], since: 20}
attributes:
  - {name: detect_negative, scalar: int64, doc: "If 0, negative infinity gives false.", default: 1}
  - {name: detect_positive, scalar: int64, doc: "If 0, positive infinity gives false.", default: 1}
sample:
  draw:
    detect_negative: pick_from([0, 1])
    detect_positive: pick_from([0, 1])
    # A type without an infinity gets the number that has its code in IEEE 754.
    top: >-
      256 if input.type == 'float8e4m3fn' else 128 if input.type == 'float8e4m3fnuz'
      else 32768 if input.type == 'float8e5m2fnuz' else pow(2, 128)
    kinds: "[top, top, -top, -top, top * 0 / 0, input.highest, input.lowest, 0, 1.5]"
    input: "[kinds[floor(uniform(0, 8.9))] for i in range(input.size)]"
  require: [detect_negative != 0 or detect_positive != 0]
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [1, .inf, -.inf, .nan, 0, -2]}
    outputs: {output: [false, true, true, false, false, false]}
    types: [float32, float64, float16, bfloat16, float8e5m2]
  - name: positive
    source: NumPy and ONNX Runtime
    inputs: {input: [1, .inf, -.inf, .nan, 0, -2]}
    attributes: {detect_negative: 0}
    outputs: {output: [false, true, false, false, false, false]}
    types: [float32, float16]
  - name: negative
    source: NumPy and ONNX Runtime
    inputs: {input: [1, .inf, -.inf, .nan, 0, -2]}
    attributes: {detect_positive: 0}
    outputs: {output: [false, false, true, false, false, false]}
    types: [float32, float16]
  - name: no_infinity
    doc: The codes that would be infinite in IEEE 754 are not.
    source: NumPy and ONNX Runtime
    inputs: {input: [.nan, 240, -240, 0]}
    outputs: {output: [false, false, false, false]}
    types: [float8e4m3fn, float8e4m3fnuz]
  - name: no_infinity_e5m2
    source: NumPy and ONNX Runtime
    inputs: {input: [.nan, 57344, -57344, 0]}
    outputs: {output: [false, false, false, false]}
    types: [float8e5m2fnuz]
  - name: long_rows
    doc: Each row is longer than a vector of 32.
    source: NumPy and ONNX Runtime
    inputs: {input: [[.inf, -3, -2, .nan, 0, .inf, -.inf, 3, 4, -4, .inf, -2, -1, -.inf, .nan, .inf, 3, 4, -4, -3, .inf, -1, 0, 1, 2, .inf, 4, -.inf, -3, -2, .inf, 0, 1, 2, -.inf], [-4, -3, .inf, .inf, 0, -.inf, 2, .inf, .inf, -4, -3, -2, .inf, .inf, .nan, 2, 3, .inf, .inf, -.inf, -2, -1, .inf, .inf, 2, .nan, -.inf, .inf, .inf, -2, -1, 0, .inf, .inf, 3]]}
    outputs: {output: [[true, false, false, false, false, true, true, false, false, false, true, false, false, true, false, true, false, false, false, false, true, false, false, false, false, true, false, true, false, false, true, false, false, false, true], [false, false, true, true, false, true, false, true, true, false, false, false, true, true, false, false, false, true, true, true, false, false, true, true, false, false, true, true, true, false, false, false, true, true, false]]}
    types: [float32]
standard_names: {X: input}
