op: ThresholdedRelu
versions: [10, 22]
summary: Keeps each element that is above alpha, and gives 0 for the others.
discontinuous: true
include:
  - onnx_floats
  - {use: onnx_pointwise, with: {compare: moved}}
attributes:
  - {name: alpha, scalar: float32, default: 1}
unsettled:
  nan:
    when: any(x != x for x in input)
    says: what a NaN gives
sample:
  draw:
    # Multiples of 1/8 are the same number in every float type.
    alpha: round(uniform(-16, 16)) / 8
  special_values: [infinity, zeros]
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [0, 0, 0, 0, 0, 3]}
    types: [float32, float16]
  - name: negative_threshold
    source: NumPy and ONNX Runtime
    inputs: {input: [-1, -0.5, -0.25, 2]}
    attributes: {alpha: -0.5}
    outputs: {output: [0, 0, -0.25, 2]}
    types: [float32, float16]
standard_names: {X: input}
