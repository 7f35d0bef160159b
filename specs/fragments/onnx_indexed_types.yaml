# The types `T` of an ONNX op's data, with the types `Tind` of its indices. Each parameter is the
# version of the op that added that type, or that pair of types.
params: {bfloat16: 13, int32: 1, bfloat16_int32: 13}
types:
  - T: &plain [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
    Tind: int64
  - {T: *plain, Tind: int32, since: $int32}
  - {T: bfloat16, Tind: int64, since: $bfloat16}
  - {T: bfloat16, Tind: int32, since: $bfloat16_int32}
