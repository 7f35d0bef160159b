op: SwiGLU
versions: [28]
summary: Gives Swish(a) * b for each pair of elements.
include:
  - onnx_gated
attributes:
  - {name: alpha, scalar: float32, default: 1}
sample:
  draw:
    alpha: uniform(0.25, 2) * (-1 if uniform(0, 1) < 0.2 else 1)
accuracy:
  terms: 6 # The five of Swish, and a product.
  # That of Swish, times b.
  extra: 4 * a.peak * b.peak * a.roundoff
examples:
  - name: values
    source: NumPy and onnx.reference
    inputs: {a: [-1.5, -0.5, 0, 0.25, 1, 3], b: [2, -1, 5, 0.5, 3, -0.25]}
    outputs: {output: [-0.547276571, 0.188770334, 0, 0.0702720626, 2.19317574, -0.714430595]}
    types: [float32, float16]
  - name: stated
    source: NumPy and onnx.reference
    inputs: {a: [-1.5, -0.5, 0, 0.25, 1, 3], b: [2, -1, 5, 0.5, 3, -0.25]}
    attributes: {alpha: 0.5}
    outputs: {output: [-0.962463902, 0.21891175, 0, 0.0664011717, 1.86737799, -0.613180857]}
    types: [float32, float16]
