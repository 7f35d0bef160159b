# The float types of an ONNX op.
params:
  bfloat16: 22 # The version of the op that added it; 9999 stands for none.
types:
  - {T: [float32, float16, float64]}
  - {T: bfloat16, since: $bfloat16}
