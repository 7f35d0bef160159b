# All but the formula of ONNX's Max and Min.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_integers, with: {since: 12}}
  - {use: onnx_broadcast_many, with: {compare: moved}}
sample:
  special_values: [nan, infinity, zeros]
notes:
  - A NaN in any operand gives NaN, as with IEEE 754's maximum and minimum and in ONNX's reference.
