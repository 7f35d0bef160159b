op: Sum
versions: [8, 13]
summary: Adds any number of tensors, element by element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_broadcast_many, with: {compare: sum}}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: len(tensors)
  exact_when: true
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[0.25, -3, 4], 0.5, [[1.5], [-2]]]}
    outputs: {output: [[2.25, -1, 6], [-1.25, -4.5, 2.5]]}
    types: [float32, float16]
  - name: one_tensor
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[1, -2.5]]}
    outputs: {output: [1, -2.5]}
    types: [float32]
standard_names: {data_0: tensors}
