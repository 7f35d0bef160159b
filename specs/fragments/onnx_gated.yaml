# The operands of an ONNX gated linear unit.
types:
  - {T: [float32, float16, float64, bfloat16]}
inputs:
  - {name: a, tensor: T, doc: The gate., shape: ["*S"]}
  - {name: b, tensor: T, doc: The value. It does not broadcast., shape: ["*S"], enforced: {shape: never}}
outputs:
  - {name: output, tensor: T, shape: ["*S"]}
