op: BitwiseNot
versions: [18]
summary: Inverts each bit of each element.
include:
  - onnx_integers
  - {use: onnx_pointwise, with: {compare: exact}}
sample:
  draw:
    input.range: [input.lowest, input.highest]
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [0, 5, -128]}
    outputs: {output: [-1, -6, 127]}
    types: [int32, int8, int64]
  - name: unsigned
    source: Python's integers and ONNX Runtime
    inputs: {input: [0, 5]}
    outputs: {output: [18446744073709551615, 18446744073709551610]}
    types: [uint64]
standard_names: {X: input}
