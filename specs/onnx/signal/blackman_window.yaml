op: BlackmanWindow
versions: [17]
summary: Makes the window 0.42 - 0.5 cos(2 pi n / period) + 0.08 cos(4 pi n / period).
include:
  - {use: onnx_cosine_window, with: {constant: 0.42, second: 0.08}}
examples:
  - name: periodic
    source: ONNX Runtime and onnx.reference
    inputs: {length: 6}
    outputs: {output: [1e-08, 0.13000001, 0.63, 1, 0.63, 0.13000003]}
  - name: symmetric
    source: ONNX Runtime and onnx.reference
    inputs: {length: 5}
    attributes: {periodic: 0}
    outputs: {output: [1e-08, 0.34, 1, 0.34000003, 1e-08]}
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
