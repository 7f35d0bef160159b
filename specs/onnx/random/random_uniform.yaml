op: RandomUniform
versions: [1, 22]
summary: Draws a tensor from a uniform distribution between `low` and `high`.
include:
  - {use: onnx_random, with: {drawn_from: low}}
  - onnx_uniform
examples:
  - name: standard
    source: &source the standard's distribution, which ONNX Runtime and onnx.reference both meet
    attributes: {shape: [4, 128]}
    outputs: {output: {shape: [4, 128]}}
  - name: undeclared_extents
    source: *source
    attributes: {shape: [2, 3], low: -5, high: -2, seed: 7}
    outputs: {output: {shape: [2, 3], declared: [-1, -1]}}
  - name: rank_zero
    source: ONNX Runtime alone, since onnx.reference refuses an empty shape
    attributes: {shape: {shape: [0]}, low: -5, high: -2}
    outputs: {output: {shape: []}}
  - name: narrow
    doc: The draws differ only in their last digits.
    source: *source
    attributes: {shape: [64], low: 1000.125, high: 1000.375}
    outputs: {output: {shape: [64]}}
    types:
      - float32
      - {row: float16, attributes: {dtype: 10, low: 64.75, high: 65.5}}
