op: PROBE_TOTAL
vendor: PROBE
opset: onnx
domain: org.probe
summary: Adds up a tensor of any rank, to one of rank 0.
types:
  - {T: [float32, uint64]}
inputs:
  - {name: x, tensor: T}
attributes:
  - {name: start, scalar: int64, min: 0}
outputs:
  - {name: total, tensor: T, shape: [], compare: sum}
accuracy:
  terms: x.size + 1
examples:
  - name: rank_zero
    source: Python's integers
    inputs: {x: 3}
    attributes: {start: 4}
    outputs: {total: 7}
    types:
      - float32
      - {row: uint64, inputs: {x: 18446744073709551610}, outputs: {total: 18446744073709551614}}
