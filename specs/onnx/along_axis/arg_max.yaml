op: ArgMax
versions: [1, 11, 12, 13]
summary: Finds the index of the largest element along an axis.
discontinuous: true
include: [onnx_arg_extreme]
examples:
  - name: columns
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    outputs: {output: [[1, 1, 0, 0]]}
  - name: first_of_equals
    source: NumPy and ONNX Runtime
    since: 12
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {axis: -1, keepdims: 0}
    outputs: {output: [2, 1]}
  - name: last_of_equals
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {axis: 1, keepdims: 0, select_last_index: 1}
    outputs: {output: [3, 1]}
standard_names: {data: input}
