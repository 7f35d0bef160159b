op: RandomNormal
versions: [1, 22]
summary: Draws a tensor from a normal distribution.
include:
  - {use: onnx_random, with: {drawn_from: mean}}
  - onnx_normal
examples:
  - name: standard
    source: &source the standard's distribution, which ONNX Runtime and onnx.reference both meet
    attributes: {shape: [4, 128]}
    outputs: {output: {shape: [4, 128]}}
  - name: undeclared_extents
    source: *source
    attributes: {shape: [2, 3], mean: -20, scale: 0.5, seed: 7}
    outputs: {output: {shape: [2, 3], declared: [-1, -1]}}
  - name: rank_zero
    source: ONNX Runtime alone, since onnx.reference refuses an empty shape
    attributes: {shape: {shape: [0]}, mean: -20, scale: 0.5}
    outputs: {output: {shape: []}}
  - name: narrow
    doc: The draws differ only in their last digits.
    source: *source
    attributes: {shape: [64], mean: 1000.25, scale: 0.015625}
    outputs: {output: {shape: [64]}}
    types:
      - float32
      - {row: float16, attributes: {dtype: 10, mean: 65, scale: 0.0625}}
