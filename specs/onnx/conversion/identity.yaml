op: Identity
versions: [1, 13, 14, 16, 19, 21, 23, 24, 25]
summary: Gives its input unchanged.
include:
  - {use: onnx_any_type, with: {float8: 19}}
inputs:
  - {name: input, tensor: T}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: moved}
sample:
  special_values: [nan, infinity, signed_zeros]
examples:
  - name: matrix
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[1, 2, 3], [4, 6, 0]]}
    outputs: {output: [[1, 2, 3], [4, 6, 0]]}
    types: [float32, float16, bfloat16, uint8, float8e4m3fn, int4, float4e2m1]
  - name: rank_zero
    doc: A double could not hold this number.
    source: ONNX Runtime and onnx.reference
    inputs: {input: 9007199254740993}
    outputs: {output: 9007199254740993}
    types: [int64]
