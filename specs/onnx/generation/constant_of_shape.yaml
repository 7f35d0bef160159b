op: ConstantOfShape
versions: [9, 20, 21, 23, 24, 25]
summary: Fills a tensor of a given shape with one value.
include:
  - {use: onnx_any_type, with: {bfloat16: 20, float8: 20}}
  - onnx_drawn_dims
inputs:
  - {name: shape, tensor: int64, shape: [K], min: 0, constant: true, enforced: {rank: never}}
attributes:
  - {name: value, tensor: T, doc: A float32 zero by default., optional: true}
outputs:
  - {name: output, tensor: T, shape: shape, compare: moved}
rules:
  one-value:
    when: value.present
    require: value.size == 1
    says: the value has one element
    violate: {value.shape: [2]}
    # The standard only says that it should.
    enforced: never
  default-type:
    require: value.present or output.type == 'float32'
    says: the output is float32 unless the value gives its type
    violate: {value.present: false}
    enforced: never
sample:
  draw:
    K: rank
    shape: dims
    value.present: output.type != 'float32' or pick(0, 7) > 0
    value.shape: [1]
harmless_faults:
  first_batch: Every batch is the same.
examples:
  - name: matrix
    source: ONNX Runtime and onnx.reference
    inputs: {shape: [2, 3]}
    attributes: {value: [7]}
    outputs: {output: [[7, 7, 7], [7, 7, 7]]}
    types: [float32, int64]
  - name: default_zero
    source: ONNX Runtime and onnx.reference
    inputs: {shape: [2]}
    outputs: {output: [0, 0]}
  - name: rank_zero
    source: NumPy and ONNX Runtime
    inputs: {shape: {shape: [0]}}
    attributes: {value: [9007199254740993]}
    outputs: {output: 9007199254740993}
    types: [int64]
standard_names: {input: shape}
