op: Bernoulli
versions: [15, 22]
summary: Draws 1 for each element with the probability that the input gives, and otherwise 0.
include:
  - {use: onnx_stated_type, with: {default: chances.type_number}}
  - onnx_seed
  - onnx_many_draws
types:
  - P: [float32, float16, float64]
    T: &results [float32, float16, float64, bfloat16, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
  - {P: bfloat16, T: *results, since: 22}
inputs:
  - {name: chances, tensor: P, min: 0, max: 1, enforced: {min: never, max: never}}
outputs:
  - {name: output, tensor: T, shape: chances.shape, compare: distribution, drawn_from: chances}
unsettled:
  uneven:
    when: any(p != 0.5 for p in chances)
    says: >-
      whether the input is the probability of 1, as in the standard's text and in the reference, or
      that of 0, as in the standard's function
sample:
  draw:
    chances.shape: dims
    chances: "[0.5] * chances.size"
harmless_faults:
  "half_precision.*": Zero and one are exact in any precision.
  "six_bits.*": Zero and one are exact in any precision.
examples:
  - name: even
    source: the standard's distribution, which ONNX Runtime and onnx.reference both meet
    inputs: {chances: [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]}
    attributes: {seed: 7}
    outputs: {output: {shape: [64]}}
  - name: certain
    source: &text the standard's text, which onnx.reference meets
    inputs:
      chances:
        - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
        - [0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1]
    attributes: {dtype: 9}
    outputs: {output: {shape: [2, 63]}}
    types: [float32-bool, float64-bool]
  - name: uneven
    source: *text
    inputs:
      chances:
        - &row [0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875, 0.125, 0.875]
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
        - *row
    outputs: {output: {shape: [16, 32]}}
standard_names: {input: chances}
