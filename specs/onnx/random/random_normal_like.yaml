op: RandomNormalLike
versions: [1, 22]
summary: Draws a tensor of the input's shape from a normal distribution.
include:
  - {use: onnx_random_like, with: {drawn_from: mean}}
  - onnx_normal
examples:
  - name: same_type
    source: &source the standard's distribution, which ONNX Runtime and onnx.reference both meet
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    attributes: {mean: -20, scale: 0.5, seed: 7}
    outputs: {output: {shape: [2, 3]}}
  - name: rank_zero
    source: *source
    inputs: {input: 3}
    attributes: {mean: -20, scale: 0.5, dtype: 11}
    outputs: {output: {shape: []}}
    types: [int64-float64]
  - name: narrow
    doc: The draws differ only in their last digits.
    source: *source
    inputs: {input: [0, 0, 0, 0, 0, 0, 0, 0]}
    attributes: {mean: 1000.25, scale: 0.015625}
    outputs: {output: {shape: [8]}}
    types:
      - float32-float32
      - {row: float16-float16, attributes: {mean: 65, scale: 0.0625}}
