# An ONNX op that draws a tensor of a given shape.
params: {drawn_from: mean}
include:
  - onnx_floats
  - onnx_stated_type
attributes:
  - {name: shape, list: int64, min: 0}
outputs:
  - {name: output, tensor: T, shape: shape, compare: distribution, drawn_from: $drawn_from}
sample:
  draw:
    shape: dims
harmless_faults:
  stale.inputs: It has no input.
