# All but the formula of ONNX's And, Or and Xor.
include:
  - {use: onnx_broadcast, with: {compare: exact}}
types:
  - {T: bool}
harmless_faults:
  swap.a.b: The operation commutes.
