op: GeGLU
versions: [29]
summary: Gives Gelu(a) * b for each pair of elements.
include:
  - onnx_gated
  - {use: onnx_small_values, with: {operand: a}}
attributes:
  - name: approximate
    scalar: string
    doc: With `tanh`, erf(x / sqrt(2)) is replaced by tanh(sqrt(2 / pi) * (x + 0.044715 * x^3)).
    one_of: [none, tanh]
    default: none
accuracy:
  terms: 6 # The five of Gelu, and a product.
  # That of Gelu, times b.
  extra: (4 * a.peak * a.roundoff + pow(2, -24) * pow(min(a.peak, 1), 2)) * b.peak
examples:
  - name: values
    source: Python's math and onnx.reference
    inputs: {a: [-1.5, -0.5, 0, 0.25, 1, 3], b: [2, -1, 5, 0.5, 3, -0.25]}
    outputs: {output: [-0.200421604, 0.154268769, 0, 0.0748382907, 2.52403424, -0.748987576]}
    types: [float32, float16]
  - name: tanh
    source: NumPy and onnx.reference
    inputs: {a: [-1.5, -0.5, 0, 0.25, 1, 3], b: [2, -1, 5, 0.5, 3, -0.25]}
    attributes: {approximate: tanh}
    outputs: {output: [-0.200856846, 0.15428599, 0, 0.0748376754, 2.52357597, -0.749090652]}
    types: [float32, float16]
