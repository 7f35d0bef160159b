op: Not
versions: [1]
summary: Negates each element.
include:
  - {use: onnx_pointwise, with: {compare: exact}}
types:
  - {T: bool}
examples:
  - name: values
    source: NumPy and ONNX Runtime
    inputs: {input: [true, false]}
    outputs: {output: [false, true]}
    types: [bool]
standard_names: {X: input}
