# For an ONNX op that moves elements, and never got 8-bit floats or anything narrower.
params:
  bfloat16: 13 # The version of the op that added it.
types:
  - {T: [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]}
  - {T: bfloat16, since: $bfloat16}
