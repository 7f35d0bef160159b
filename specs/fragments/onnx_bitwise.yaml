# All but the formula of ONNX's BitwiseAnd, BitwiseOr and BitwiseXor.
include:
  - onnx_integers
  - {use: onnx_broadcast, with: {compare: exact}}
sample:
  draw:
    a.range: [a.lowest, a.highest]
    b.range: [a.lowest, a.highest]
harmless_faults:
  swap.a.b: The operation commutes.
