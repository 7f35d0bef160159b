# An ONNX op that works on each element of one tensor.
params: {result: T, compare: tolerance}
inputs:
  - {name: input, tensor: T}
outputs:
  - {name: output, tensor: $result, shape: input.shape, compare: $compare}
