op: Erf
versions: [9, 13]
summary: Gives the error function of each element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_pointwise
types:
  - {T: [int32, int64, int8, int16, uint8, uint16, uint32, uint64], until: 9}
unsettled:
  integers:
    when: input.is_integer
    says: how the result is rounded to an integer type. The reference rounds towards zero
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # Two polynomials, or one and an exponential.
  # The usual formula is 1 - p(x) exp(-x^2), which is itself off by 2.5 roundings of 1 in float32,
  # and whose second term is rounded about five times. Near zero its polynomial also magnifies the
  # rounding of its argument 3.4 times, which shows on long float32 tensors.
  extra: (16 if input.bits == 32 else 8) * input.roundoff
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-0.999593048, -0.520499878, 0, 0.27632639, 0.842700793, 0.99997791]}
    types: [float32, float16]
  - name: integers
    source: Python's math and onnx.reference
    inputs: {input: [0, 100]}
    outputs: {output: [0, 1]}
    types: [int32, int64, int8, int16, uint8, uint16, uint32, uint64]
