op: Cast
versions: [9, 13, 19, 21, 23, 24, 25, 28]
summary: Converts each element to the type that an attribute names.
doc: >-
  An integer that does not fit another integer type loses its high bits. Any number but zero becomes
  true. A float that is too large for a float type of 16 bits or more becomes infinite.
discontinuous: true
include:
  - onnx_cast
inputs:
  - {name: input, tensor: From}
attributes:
  - {name: to, scalar: int64, doc: The number of the output's type.}
outputs:
  - {name: output, tensor: To, shape: input.shape, compare: exact}
rules:
  stated-type:
    require: to == output.type_number
    says: to is the number of the output's type
    violate: {to: 0}
sample:
  draw:
    to: output.type_number
harmless_faults:
  ignore.to: No other number fits the output's type.
  off_by_one.to: No other number fits the output's type.
examples:
  - name: integer_to_float
    source: NumPy and ONNX Runtime
    inputs: {input: [[-3, 0], [7, 100]]}
    attributes: {to: 1}
    outputs: {output: [[-3, 0], [7, 100]]}
    types: [int64-float32, int32-float32, int8-float32]
  - name: to_bool
    source: NumPy and ONNX Runtime
    inputs: {input: [0, 0.25, -3, .nan]}
    attributes: {to: 9}
    outputs: {output: [false, true, true, true]}
    types: [float32-bool]
  - name: wraps
    doc: The high bits are discarded.
    source: NumPy and ONNX Runtime
    inputs: {input: [200, -200, 384]}
    attributes: {to: 3}
    outputs: {output: [-56, 56, -128]}
    types: [int16-int8, int64-int8]
  - name: saturates
    doc: 17 lies halfway between 16 and 18.
    source: ml_dtypes and ONNX Runtime
    inputs: {input: [17, 1000, -.inf, .nan]}
    attributes: {to: 17}
    outputs: {output: [16, 448, -448, .nan]}
    types: [float32-float8e4m3fn]
  - name: not_saturated
    source: ml_dtypes and onnx.reference
    inputs: {input: [0.5, 100000, -100000]}
    attributes: {to: 19, saturate: 0}
    outputs: {output: [0.5, .inf, -.inf]}
    types: [float32-float8e5m2]
  - name: rounded_up
    source: the standard's text and ONNX Runtime
    inputs: {input: [1, 1.25, 1.5, 7]}
    attributes: {to: 24}
    outputs: {output: [1, 2, 2, 8]}
    types: [float32-float8e8m0]
  - name: rounded_down
    source: the standard's text and ONNX Runtime
    inputs: {input: [1, 1.25, 1.5, 7]}
    attributes: {to: 24, round_mode: down}
    outputs: {output: [1, 1, 1, 4]}
    types: [float32-float8e8m0]
  - name: rounded_nearest
    source: the standard's text and ONNX Runtime
    inputs: {input: [1, 1.25, 1.5, 7]}
    attributes: {to: 24, round_mode: nearest}
    outputs: {output: [1, 1, 2, 8]}
    types: [float32-float8e8m0]
  - name: towards_zero
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.75, -0.5, 1.5, 100.75]}
    attributes: {to: 6}
    outputs: {output: [-2, 0, 1, 100]}
    types: [float32-int32]
  - name: beyond_float32
    source: NumPy and ONNX Runtime
    inputs: {input: [16777217, 2147483647]}
    attributes: {to: 7}
    outputs: {output: [16777217, 2147483647]}
    types: [int32-int64, uint32-int64, float64-int64]
  - name: low_bits
    source: NumPy and ONNX Runtime
    inputs: {input: [9007199254740993, 4294967295, 16777217]}
    attributes: {to: 6}
    outputs: {output: [1, -1, 16777217]}
    types: [int64-int32, uint64-int32]
  - name: beyond_float64
    source: NumPy and ONNX Runtime
    since: 13
    inputs: {input: [9007199254740993, -1]}
    attributes: {to: 13}
    outputs: {output: [9007199254740993, 18446744073709551615]}
    types: [int64-uint64]
  - name: to_float64
    source: NumPy and ONNX Runtime
    inputs: {input: [16777217, 2147483647]}
    attributes: {to: 11}
    outputs: {output: [16777217, 2147483647]}
    types: [int32-float64, int64-float64, uint32-float64, uint64-float64]
  - name: overflows
    source: NumPy and ONNX Runtime
    since: 13
    inputs: {input: [131072, -131072, 1]}
    attributes: {to: 10}
    outputs: {output: [.inf, -.inf, 1]}
    types: [float32-float16, int32-float16]
  - name: infinity
    source: the standard's text and ONNX Runtime
    since: 24
    inputs: {input: [.inf, 1000]}
    attributes: {to: 18}
    outputs: {output: [240, 240]}
    types: [float32-float8e4m3fnuz]
