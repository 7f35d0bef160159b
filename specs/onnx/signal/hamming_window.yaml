op: HammingWindow
versions: [17, 29]
summary: Makes the window alpha - beta cos(2 pi n / period).
include:
  - {use: onnx_cosine_window, with: {constant: alpha, first: beta}}
attributes:
  - {name: alpha, scalar: float32, default: 0.54 if version >= 29 else 25 / 46, since: 29}
  - {name: beta, scalar: float32, default: 0.46 if version >= 29 else 21 / 46, since: 29}
sample:
  draw:
    alpha: uniform(0.25, 2)
    beta: uniform(-1, 1)
examples:
  - name: periodic
    source: ONNX Runtime and onnx.reference
    inputs: {length: 6}
    outputs: {output: [0.0869565, 0.31521738, 0.77173913, 1, 0.77173913, 0.31521738]}
    until: 17
  - name: symmetric
    source: ONNX Runtime and onnx.reference
    inputs: {length: 5}
    attributes: {periodic: 0}
    outputs: {output: [0.0869565, 0.54347825, 1, 0.54347825, 0.0869565]}
    until: 17
  - name: newer_coefficients
    source: NumPy and onnx.reference
    inputs: {length: 6}
    outputs: {output: [0.08, 0.31, 0.77, 1, 0.77, 0.31]}
    since: 29
  - name: as_hann
    source: NumPy and onnx.reference
    inputs: {length: 5}
    attributes: {alpha: 0.5, beta: 0.5, periodic: 0}
    outputs: {output: [0, 0.5, 1, 0.5, 0]}
  - name: whole
    source: ONNX Runtime and onnx.reference
    inputs: {length: 3}
    outputs: {output: [0, 0, 0]}
    types:
      - {row: int64-uint8, attributes: {output_datatype: 2}}
      - {row: int32-uint8, attributes: {output_datatype: 2}}
      - {row: int64-int8, attributes: {output_datatype: 3}}
      - {row: int32-int8, attributes: {output_datatype: 3}}
      - {row: int64-uint16, attributes: {output_datatype: 4}}
      - {row: int32-uint16, attributes: {output_datatype: 4}}
      - {row: int64-int16, attributes: {output_datatype: 5}}
      - {row: int32-int16, attributes: {output_datatype: 5}}
      - {row: int64-int32, attributes: {output_datatype: 6}}
      - {row: int32-int32, attributes: {output_datatype: 6}}
      - {row: int64-int64, attributes: {output_datatype: 7}}
      - {row: int32-int64, attributes: {output_datatype: 7}}
      - {row: int64-uint32, attributes: {output_datatype: 12}}
      - {row: int32-uint32, attributes: {output_datatype: 12}}
      - {row: int64-uint64, attributes: {output_datatype: 13}}
      - {row: int32-uint64, attributes: {output_datatype: 13}}
standard_names: {size: length}
