op: DequantizeLinear
versions: [10, 13, 19, 21, 23, 24, 25, 28]
summary: Subtracts a zero point, and multiplies by a scale.
types:
  - {X: [uint8, int8, int32], Scale: float32, Y: float32}
  # Until version 23 the output has the scale's type.
  - X: &first [uint8, int8, int32, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
    Scale: float32
    Y: float32
    since: 19
  - {X: *first, Scale: float16, Y: float16, since: 19}
  - {X: *first, Scale: bfloat16, Y: bfloat16, since: 19}
  - {X: &widths [int16, uint16, int4, uint4], Scale: float32, Y: float32, since: 21}
  - {X: *widths, Scale: float16, Y: float16, since: 21}
  - {X: *widths, Scale: bfloat16, Y: bfloat16, since: 21}
  - {X: *first, Scale: &floats [float32, float16, bfloat16], Y: *floats, since: 23}
  - {X: &later [int16, uint16, int4, uint4, float4e2m1], Scale: *floats, Y: *floats, since: 23}
  - {X: *first, Scale: float8e8m0, Y: *floats, since: 24}
  - {X: *later, Scale: float8e8m0, Y: *floats, since: 24}
  - {X: [int2, uint2], Scale: &scales [float32, float16, bfloat16, float8e8m0], Y: *floats, since: 25}
  - {X: [float6e2m3, float6e3m2], Scale: *scales, Y: *floats, since: 28}
inputs:
  - {name: x, tensor: X}
  - {name: scale, tensor: Scale, constant: true}
  - {name: zero_point, tensor: X, doc: 0 by default., optional: true, trailing: true, constant: true}
attributes:
  - use: onnx_granularity
  - {name: output_dtype, scalar: int64, doc: "The number of the output's type, or 0.", default: 0, since: 23}
outputs:
  - {name: y, tensor: Y, shape: x.shape, compare: sum}
rules:
  output-type:
    since: 23
    require: y.type_number == (scale.type_number if output_dtype == 0 else output_dtype)
    says: the output has the type that output_dtype gives, or else the scale's
    violate: {output_dtype: 10 if y.type != 'float16' else 1}
    # An engine need not hold a result to the type that is declared for it.
    enforced: never
unsettled:
  shifted-int32:
    when: x.type == 'int32' and zero_point.present and any(zero != 0 for zero in zero_point)
    says: what a zero point other than 0 does to int32
  vector-along-an-axis:
    when: version == 19 and x.rank == 1 and not whole
    says: whether version 19 lets each element of a vector have its own scale
accuracy:
  # The difference, the scale and their product may each be rounded to the output's type.
  terms: 1
sample:
  draw:
    output_dtype.present: flip() or y.type_number != scale.type_number
    output_dtype: y.type_number
    # No difference and no product leaves the range of float16.
    reach: 8000.0 if y.bits == 16 or scale.bits == 16 else x.highest
    x.range: "[max(x.lowest, -reach), min(x.highest, reach)]"
    scale.range: [0.015625, 2]
    zero_point: >-
      [round(uniform(max(x.lowest, -reach), min(x.highest, reach))) if x.is_integer and x.bits < 32 else 0
       for i in range(scale.size)]
harmless_faults:
  off_by_one.output_dtype: No other number fits the output's type.
notes:
  - The zero point of a float type is 0 in every case, since the standard says that it is usually not used.
examples:
  - name: whole_tensor
    source: NumPy and ONNX Runtime
    inputs: {x: [0, 3, 128, 255], scale: 0.5, zero_point: 128}
    outputs: {y: [-64, -62.5, 0, 63.5]}
  - name: each_row
    source: NumPy and ONNX Runtime
    inputs: {x: [[1, -3, 20], [4, -6, -128]], scale: [0.5, 2], zero_point: [1, -2]}
    attributes: {axis: 0}
    outputs: {y: [[0, -2, 9.5], [12, -8, -252]]}
    types: [int8-float32-float32]
  - name: blocks
    doc: The last block is short.
    source: NumPy and ONNX Runtime
    inputs: {x: [[1, 2, 3, 12, 15]], scale: [[1, 0.5, 4]]}
    attributes: {block_size: 2, output_dtype: 1}
    outputs: {y: [[1, 2, 1.5, 6, 60]]}
standard_names: {x_scale: scale, x_zero_point: zero_point}
