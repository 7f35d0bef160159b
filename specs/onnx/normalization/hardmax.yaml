op: Hardmax
versions: [1, 11, 13]
summary: Gives 1 for the first largest element, and 0 for the others.
doc: Up to version 11 it looks over all axes from `axis` on. From version 13 it looks along `axis` alone.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_softmax
accuracy:
  terms: 0
harmless_faults:
  half_precision.output: Any precision holds 0 and 1.
  six_bits.output: Any precision holds 0 and 1.
examples:
  - name: middle_axis
    doc: Of two equal elements the first wins.
    since: 13
    inputs: &scores {input: [[[-1.5, 2], [1.5, 2]]]}
    attributes: {axis: 1}
    outputs:
      output: [[[0, 1], [1, 0]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: flattened
    until: 11
    inputs: *scores
    attributes: {axis: 1}
    outputs:
      output: [[[0, 1], [0, 0]]]
    source: NumPy and ONNX Runtime
