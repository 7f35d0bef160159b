op: Constant
versions: [9, 11, 12, 13, 19, 21, 23, 24, 25]
summary: Gives the tensor that one of its attributes holds.
include:
  - {use: onnx_any_type, with: {float8: 19}}
  - onnx_drawn_dims
attributes:
  - {name: value, tensor: T, optional: true}
  - {name: value_float, scalar: float32, doc: A float32 tensor of rank 0., optional: true, since: 12}
  - {name: value_floats, list: float32, doc: A float32 tensor of rank 1., optional: true, since: 12}
  - {name: value_int, scalar: int64, doc: An int64 tensor of rank 0., optional: true, since: 12}
  - {name: value_ints, list: int64, doc: An int64 tensor of rank 1., optional: true, since: 12}
outputs:
  - name: output
    tensor: T
    shape: >-
      value.shape if value.present else value_floats.shape if value_floats.present
      else value_ints.shape if value_ints.present else []
    compare: moved
let:
  one_float: value_float.present
  one_int: value_int.present
rules:
  one-value:
    require: >-
      sum(1 if given else 0 for given in
          [value.present, one_float, value_floats.present, one_int, value_ints.present]) == 1
    says: exactly one attribute gives the value
    violate: {value.present: false}
  float-type:
    since: 12
    when: one_float or value_floats.present
    require: output.type == 'float32'
    says: value_float and value_floats give float32
    violate: {value.present: false, value_float: 1}
    enforced: never
  int-type:
    since: 12
    when: one_int or value_ints.present
    require: output.type == 'int64'
    says: value_int and value_ints give int64
    violate: {value.present: false, value_int: 1}
    enforced: never
sample:
  draw:
    plain: version >= 12 and rank <= 1 and output.type in ['float32', 'int64'] and pick(0, 3) > 0
    value.present: not plain
    value.shape: dims
    value_float.present: plain and rank == 0 and not output.is_integer
    value_floats.present: plain and rank == 1 and not output.is_integer
    value_int.present: plain and rank == 0 and output.is_integer
    value_ints.present: plain and rank == 1 and output.is_integer
    value_float: uniform(-4.1, 4.1)
    value_floats: "[uniform(-4.1, 4.1) for i in range(product(dims))]"
    value_int: round(uniform(-100, 100))
    value_ints: "[round(uniform(-100, 100)) for i in range(product(dims))]"
harmless_faults:
  stale.inputs: It has no inputs.
notes:
  - A Constant in an ONNX file is read as a constant operand, also if it has a `sparse_value`. No case has a sparse one.
  - Strings are left out, and so are `value_string` and `value_strings`.
examples:
  - name: tensor
    source: ONNX Runtime and onnx.reference
    attributes: {value: [[1, -2], [3, 4]]}
    outputs: {output: [[1, -2], [3, 4]]}
    types: [float32, int64]
  - name: rank_zero
    source: ONNX Runtime and onnx.reference
    attributes: {value: 7}
    outputs: {output: 7}
    types: [float32, int64]
  - name: one_float
    source: ONNX Runtime and onnx.reference
    attributes: {value_float: 1.5}
    outputs: {output: 1.5}
  - name: floats
    source: ONNX Runtime and onnx.reference
    attributes: {value_floats: [1.5, -2.25]}
    outputs: {output: [1.5, -2.25]}
  - name: one_int
    source: ONNX Runtime and onnx.reference
    attributes: {value_int: 9007199254740993}
    outputs: {output: 9007199254740993}
    types: [int64]
  - name: small_int
    source: ONNX Runtime and onnx.reference
    attributes: {value_int: -3}
    outputs: {output: -3}
    types: [int64]
  - name: ints
    source: ONNX Runtime and onnx.reference
    attributes: {value_ints: [9223372036854775807, -1]}
    outputs: {output: [9223372036854775807, -1]}
    types: [int64]
