op: RandomUniformLike
versions: [1, 22]
summary: Draws a tensor of the input's shape from a uniform distribution between `low` and `high`.
include:
  - {use: onnx_random_like, with: {drawn_from: low}}
  - onnx_uniform
examples:
  - name: same_type
    source: &source the standard's distribution, which ONNX Runtime and onnx.reference both meet
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    attributes: {low: -5, high: -2, seed: 7}
    outputs: {output: {shape: [2, 3]}}
  - name: rank_zero
    source: *source
    inputs: {input: 3}
    attributes: {low: -5, high: -2, dtype: 11}
    outputs: {output: {shape: []}}
    types: [int64-float64]
  - name: narrow
    doc: The draws differ only in their last digits.
    source: *source
    inputs: {input: [0, 0, 0, 0, 0, 0, 0, 0]}
    attributes: {low: 1000.125, high: 1000.375}
    outputs: {output: {shape: [8]}}
    types:
      - float32-float32
      - {row: float16-float16, attributes: {low: 64.75, high: 65.5}}
