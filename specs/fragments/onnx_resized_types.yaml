# The types of an ONNX op that samples a tensor `T` at positions of the float type `Position`.
params: {positions: 1, bfloat16: 9999, bfloat16_positions: 9999}
types:
  - T: &elements [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
    Position: float32
  - {T: *elements, Position: [float16, float64], since: $positions}
  - {T: bfloat16, Position: [float32, float16, float64], since: $bfloat16}
  - {T: *elements, Position: bfloat16, since: $bfloat16_positions}
  - {T: bfloat16, Position: bfloat16, since: $bfloat16_positions}
let:
  whole_numbers: x.is_integer or x.type == 'bool'
