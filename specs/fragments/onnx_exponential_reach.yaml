# The operands of an ONNX op whose result is modest even where an exponential on the way is not.
include:
  - onnx_pointwise
sample:
  draw:
    # An exponential overflows float16 within 16, and float32 within 128.
    reach: pick_from([2, 6, 16, 128])
    input.range: [-1.0 * reach, 1.0 * reach]
