op: BitCast
versions: [26]
summary: Reads the bits of each element as another type of the same width.
discontinuous: true
types:
  - {From: &bits32 [float32, int32, uint32], To: *bits32}
  - {From: &bits64 [float64, int64, uint64], To: *bits64}
  - {From: &bits16 [float16, bfloat16, int16, uint16], To: *bits16}
  - {From: &bits8 [int8, uint8, bool, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0], To: *bits8}
  - {From: &bits4 [int4, uint4, float4e2m1], To: *bits4}
  - {From: &bits2 [int2, uint2], To: *bits2}
inputs:
  - {name: input, tensor: From, view: bytes}
attributes:
  - {name: to, scalar: int64, doc: The number of the output's type.}
outputs:
  - {name: output, tensor: To, shape: input.shape, compare: exact, view: bytes}
let:
  width: input.bits
  to_signed: output.is_integer and output.lowest < 0
unsettled:
  not-a-boolean:
    when: >-
      output.type == 'bool' and input.type != 'bool' and
      not (input.is_integer and all(0 <= x <= 1 for x in input))
    says: which boolean a byte other than 0 and 1 is, and so what an 8-bit float gives
rules:
  stated-type:
    require: to == output.type_number
    says: to is the number of the output's type
    violate: {to: 0}
sample:
  draw:
    to: output.type_number
    input.range: >-
      [0.0, 1.0] if output.type == 'bool' else [input.lowest, input.highest] if input.is_integer else []
harmless_faults:
  ignore.to: No other number fits the output's type.
  off_by_one.to: No other number fits the output's type.
examples:
  - name: float_to_integer
    source: NumPy and ONNX Runtime
    inputs: {input: [1, -2, 0.15625]}
    attributes: {to: 6}
    outputs: {output: [1065353216, -1073741824, 1042284544]}
    types: [float32-int32]
  - name: integer_to_float
    source: NumPy and ONNX Runtime
    inputs: {input: [15360, 49152, 14336]}
    attributes: {to: 10}
    outputs: {output: [1, -2, 0.5]}
    types: [uint16-float16]
  - name: signed
    source: NumPy and ONNX Runtime
    inputs: {input: [-1, -128, 5]}
    attributes: {to: 2}
    outputs: {output: [255, 128, 5]}
    types: [int8-uint8]
  - name: zero_to_bool
    source: NumPy and onnx.reference
    inputs: {input: [0, 0]}
    attributes: {to: 9}
    outputs: {output: [false, false]}
    types: [float8e4m3fn-bool, float8e4m3fnuz-bool, float8e5m2-bool, float8e5m2fnuz-bool]
  - name: least_power_to_bool
    source: NumPy and onnx.reference
    inputs: {input: [5.877471754111438e-39, 1.1754943508222875e-38]}
    attributes: {to: 9}
    outputs: {output: [false, true]}
    types: [float8e8m0-bool]
