op: Sign
versions: [9, 13]
summary: Gives 1 for each positive element, -1 for each negative one, and 0 for zero.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_integers
  - {use: onnx_pointwise, with: {compare: exact}}
unsettled:
  nan:
    when: any(x != x for x in input)
    says: what a NaN gives
sample:
  special_values: [infinity, zeros]
harmless_faults:
  half_precision.output: The results have one binary digit.
  six_bits.output: The results have one binary digit.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-1, -1, 0, 1, 1, 1]}
    types: [float32, float16]
  - name: high_bits
    doc: The low 32 bits are all zero.
    source: NumPy and ONNX Runtime
    inputs: {input: [-4294967296, 4294967296, 0]}
    outputs: {output: [-1, 1, 0]}
    types: [int64]
