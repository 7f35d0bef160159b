# The floats and the 32-bit and 64-bit integers, in which ONNX's reductions compute.
params:
  bfloat16: 13 # The version of the op that added it.
  integers_until: 9999 # The last version that has the integers.
include:
  - {use: onnx_floats, with: {bfloat16: $bfloat16}}
types:
  - {T: [int32, int64, uint32, uint64], until: $integers_until}
