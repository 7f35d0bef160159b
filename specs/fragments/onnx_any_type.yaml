# Every numeric type, for an ONNX op that moves elements without reading them. Each parameter is the
# version of the op that added those types; 9999 stands for none.
params: {bfloat16: 13, float8: 21, bits4: 21, float4: 23, float8e8m0: 24, bits2: 25, float6: 9999}
types:
  - {T: [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]}
  - {T: bfloat16, since: $bfloat16}
  - {T: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz], since: $float8}
  - {T: [int4, uint4], since: $bits4}
  - {T: float4e2m1, since: $float4}
  - {T: float8e8m0, since: $float8e8m0}
  - {T: [int2, uint2], since: $bits2}
  - {T: [float6e2m3, float6e3m2], since: $float6}
