# The types and operands of ONNX's Add, Sub, Mul and Div.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_broadcast
types:
  - {T: [int32, int64, uint32, uint64]}
  - {T: [int8, int16, uint8, uint16], since: 14}
notes:
  - >-
    The standard does not say what an integer result that overflows gives, so no case has one. The
    reference wraps it around, as ONNX's own tests expect.
