op: Mean
versions: [8, 13]
summary: Averages any number of tensors, element by element.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_broadcast_many, with: {compare: sum}}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: len(tensors) + 1 # The additions, a reciprocal and a product.
examples:
  - name: broadcast
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[0.25, -3, 4], 0.5, [[1.5], [-2]]]}
    outputs: {output: [[0.75, -0.333333333, 2], [-0.416666667, -1.5, 0.833333333]]}
    types: [float32, float16]
  - name: one_tensor
    source: NumPy and ONNX Runtime
    inputs: {tensors: [[1, -2.5]]}
    outputs: {output: [1, -2.5]}
    types: [float32]
standard_names: {data_0: tensors}
