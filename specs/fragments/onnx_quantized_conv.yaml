# The zero points of a convolution of the quantized tensors `x` and `w`.
params: {per_filter: null}
attributes:
  - {use: onnx_filters, with: {per_filter: $per_filter}}
rules:
  x-zero-point-shape:
    when: x_zero_point.present
    require: x_zero_point.rank <= 1 and x_zero_point.size == 1
    says: the input has one zero point
    violate: {x_zero_point.shape: [2]}
  w-zero-point-shape:
    when: w_zero_point.present
    require: w_zero_point.rank <= 1 and w_zero_point.size in [1, M]
    says: the filters have one zero point, or one each
    violate: {w_zero_point.shape: "[M + 1]"}
sample:
  draw:
    by_filter: flip()
    x_zero_point.shape: "[]"
    w_zero_point.shape: "[M] if by_filter else []"
    x.range: "[x.lowest, x.highest]"
    w.range: "[w.lowest, w.highest]"
notes:
  - Padding reads as the input's zero point.
  - The standard lets a sum overflow 32 bits, and does not say what it then gives. No case has one.
