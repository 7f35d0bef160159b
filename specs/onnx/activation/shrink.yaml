op: Shrink
versions: [9]
summary: Moves each element beyond lambd towards zero by bias, and gives 0 for the others.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 9999}}
  - onnx_integers
  - onnx_pointwise
attributes:
  - {name: bias, scalar: float32, default: 0}
  - {name: lambd, scalar: float32, default: 0.5}
unsettled:
  nan:
    when: any(x != x for x in input)
    says: what a NaN gives
  fractional-bias:
    when: input.is_integer and bias != floor(bias)
    says: how a result is rounded to an integer type. The reference rounds towards zero
sample:
  draw:
    # Multiples of 1/8 are the same number in every float type.
    step: 1.0 if input.is_integer else 0.125
    lambd: step * round(uniform(0, 16))
    bias: step * round(uniform(0, 16))
  special_values: [infinity, zeros]
notes:
  - The standard does not say what an integer result that overflows gives, so no case has one.
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-2.5, 0, 0, 0, 1, 3]}
    types: [float32, float16]
  - name: soft
    source: NumPy and ONNX Runtime
    inputs: {input: [-5, -2, 0, 2, 3]}
    attributes: {lambd: 2, bias: 1}
    outputs: {output: [-4, 0, 0, 0, 2]}
    types: [float32, int32]
