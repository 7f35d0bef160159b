op: EyeLike
versions: [9, 22]
summary: Makes a matrix of the input's shape, with ones on one diagonal and zeros elsewhere.
types:
  - T1: &plain [float32, float16, float64, int32, int64, int8, int16, uint8, uint16, uint32, uint64, bool]
    T2: *plain
  - {T1: bfloat16, T2: *plain, since: 22}
  - {T1: *plain, T2: bfloat16, since: 22}
  - {T1: bfloat16, T2: bfloat16, since: 22}
inputs:
  - {name: input, tensor: T1, shape: [R, C]}
attributes:
  - {name: dtype, scalar: int64, doc: "The number of the output's type, by default the input's.", default: input.type_number}
  - {name: k, scalar: int64, doc: How far the diagonal lies above the main one., default: 0}
outputs:
  - {name: output, tensor: T2, shape: [R, C], compare: exact}
rules:
  stated-type:
    require: dtype == output.type_number
    says: the output has the type that dtype gives, or else the input's
    violate: {dtype: 5 if output.type != 'int16' else 3}
    # An engine need not hold a result to the type that is declared for it.
    enforced: never
sample:
  draw:
    dtype.present: input.type != output.type or flip()
    dtype: output.type_number
    k: pick(-R, C)
harmless_faults:
  off_by_one.dtype: No other number fits the output's type.
  "half_precision.*": Zero and one are exact in any precision.
  "six_bits.*": Zero and one are exact in any precision.
examples:
  - name: main_diagonal
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[5, 5, 5], [5, 5, 5]]}
    outputs: {output: [[1, 0, 0], [0, 1, 0]]}
  - name: below
    source: ONNX Runtime and onnx.reference
    inputs: {input: [[5, 5], [5, 5], [5, 5]]}
    attributes: {k: -1, dtype: 7}
    outputs: {output: [[0, 0], [1, 0], [0, 1]]}
    types: [float32-int64]
  - name: open_extents
    source: ONNX Runtime and onnx.reference
    inputs: {input: {data: [[5, 5, 5], [5, 5, 5]], declared: [-1, -1]}}
    outputs: {output: {data: [[1, 0, 0], [0, 1, 0]], declared: [-1, -1]}}
