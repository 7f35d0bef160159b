# The integer types of an ONNX op, from 8 to 64 bits.
params:
  since: 1 # The version of the op that added them.
types:
  - {T: [int32, int64, int8, int16, uint8, uint16, uint32, uint64], since: $since}
