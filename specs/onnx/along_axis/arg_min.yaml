op: ArgMin
versions: [1, 11, 12, 13]
summary: Finds the index of the smallest element along an axis.
discontinuous: true
include: [onnx_arg_extreme]
examples:
  - name: columns
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    outputs: {output: [[0, 0, 1, 1]]}
  - name: first_of_equals
    source: NumPy and ONNX Runtime
    since: 12
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {axis: -1, keepdims: 0}
    outputs: {output: [1, 2]}
  - name: last_of_equals
    source: NumPy and ONNX Runtime
    inputs: {input: [[2, -1, 7, 7], [3, 9, -1, -1]]}
    attributes: {axis: 1, keepdims: 0, select_last_index: 1}
    outputs: {output: [1, 3]}
standard_names: {data: input}
