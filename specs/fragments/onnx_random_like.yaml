# An ONNX op that draws a tensor of its input's shape.
params: {drawn_from: mean}
include:
  - {use: onnx_stated_type, with: {default: input.type_number}}
types:
  - Like: &plain [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
    T: &floats [float32, float16, float64]
  - {Like: bfloat16, T: *floats, since: 22}
  - {Like: *plain, T: bfloat16, since: 22}
  - {Like: bfloat16, T: bfloat16, since: 22}
inputs:
  - {name: input, tensor: Like, doc: Only its shape and its type count.}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: distribution, drawn_from: $drawn_from}
sample:
  draw:
    input.shape: dims
