op: HannWindow
versions: [17]
summary: Makes the window 0.5 - 0.5 cos(2 pi n / period).
include:
  - onnx_cosine_window
examples:
  - name: periodic
    source: ONNX Runtime and onnx.reference
    inputs: {length: 6}
    outputs: {output: [0, 0.25, 0.75, 1, 0.75, 0.25]}
  - name: symmetric
    source: ONNX Runtime and onnx.reference
    inputs: {length: 5}
    attributes: {periodic: 0}
    outputs: {output: [0, 0.5, 1, 0.5, 0]}
  - name: whole
    source: ONNX Runtime and onnx.reference
    inputs: {length: 4}
    outputs: {output: [0, 0, 1, 0]}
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
