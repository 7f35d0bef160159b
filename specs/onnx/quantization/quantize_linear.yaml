op: QuantizeLinear
versions: [10, 13, 19, 21, 23, 24, 25, 28]
summary: Divides by a scale, adds a zero point, and rounds to a narrow type.
doc: >-
  The quotient has the precision of the scale's type. For an integer type it is rounded to the nearest
  whole number, with ties to even, before the zero point is added. The result saturates.
discontinuous: true
types:
  - {X: [float32, int32], Scale: float32, Y: [uint8, int8], until: 13}
  # In versions 19 and 21 the scale has the input's type.
  - X: float32
    Scale: float32
    Y: &bytes [uint8, int8, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz]
    since: 19
  - {X: float16, Scale: float16, Y: *bytes, since: 19}
  - {X: bfloat16, Scale: bfloat16, Y: *bytes, since: 19}
  - {X: int32, Scale: int32, Y: *bytes, since: 19}
  - {X: float32, Scale: float32, Y: &widths [int16, uint16, int4, uint4], since: 21}
  - {X: float16, Scale: float16, Y: *widths, since: 21}
  - {X: bfloat16, Scale: bfloat16, Y: *widths, since: 21}
  - {X: int32, Scale: int32, Y: *widths, since: 21}
  - {X: &wide [float32, float16, bfloat16, int32], Scale: *wide, Y: *bytes, since: 23}
  - {X: *wide, Scale: *wide, Y: *widths, since: 23}
  - {X: *wide, Scale: *wide, Y: float4e2m1, since: 23}
  - {X: *wide, Scale: float8e8m0, Y: *bytes, since: 24}
  - {X: *wide, Scale: float8e8m0, Y: *widths, since: 24}
  - {X: *wide, Scale: float8e8m0, Y: float4e2m1, since: 24}
  - {X: *wide, Scale: &scales [float32, float16, bfloat16, int32, float8e8m0], Y: [int2, uint2], since: 25}
  - {X: *wide, Scale: *scales, Y: [float6e2m3, float6e3m2], since: 28}
inputs:
  - {name: x, tensor: X}
  - {name: scale, tensor: Scale, constant: true}
  - {name: zero_point, tensor: Y, doc: 0 by default., optional: true, trailing: true, constant: true}
attributes:
  - use: onnx_granularity
  - name: saturate
    scalar: int64
    doc: If 0, what is too large for an 8-bit float becomes infinity or NaN.
    default: 1
    since: 19
  - {name: output_dtype, scalar: int64, doc: "The number of the output's type, or 0.", default: 0, since: 21}
  - name: precision
    scalar: int64
    doc: The number of the type in which to divide, or 0 for the scale's.
    one_of: {of_scale: 0, float32: 1, float16: 10, float64: 11, bfloat16: 16}
    default: 0
    since: 23
    enforced: {value: never}
outputs:
  - {name: y, tensor: Y, shape: x.shape, compare: exact}
rules:
  default-type:
    when: output_dtype == 0 and not zero_point.present
    require: y.type == 'uint8'
    says: the output is uint8 unless a zero point or output_dtype gives its type
    violate: {zero_point.present: false}
  stated-type:
    since: 21
    require: output_dtype in [0, y.type_number]
    says: output_dtype is the type of the output and of the zero point
    violate: {output_dtype: 5 if y.type != 'int16' else 3}
sample:
  draw:
    output_dtype.present: flip() or (y.type != 'uint8' and not zero_point.present)
    output_dtype: y.type_number
    saturate: pick_from([0, 1])
    precision: pick_from([0, 1, 10, 16])
    # The values have seven bits and the scales are powers of two, so every precision gives the same
    # quotient, and ties are exact. The prime 331 instead keeps a float32 quotient clear of ties.
    odd: flip() and scale.type == 'float32' and precision == 'of_scale' and y.is_integer and x.bits == 32
    step: 2.0 if x.is_integer or scale.is_integer else 0.25
    reach: min(max(y.highest, 4) * 4, 127) if saturate != 0 or y.is_integer else min(y.highest / 4, 127)
    x: "[step * round(uniform(-reach, reach)) for i in range(x.size)]"
    scale: >-
      [1.0 + round(uniform(0, 1)) if scale.is_integer
       else step * pow(2, round(uniform(-2.4, 2.4))) * (331 / 256 if odd else 1)
       for i in range(scale.size)]
    zero_point: >-
      [round(uniform(y.lowest, y.highest)) if y.is_integer else 0 for i in range(scale.size)]
harmless_faults:
  off_by_one.output_dtype: No other number fits the output's type.
notes:
  - The standard does not say whether an int32 scale divides with a remainder, so no case has one.
  - The zero point of a float type is 0 in every case, since the standard says that it is usually not used.
examples:
  - name: ties_and_limits
    doc: Halves go to the even neighbour before the zero point is added, and both ends saturate.
    source: NumPy and ONNX Runtime
    inputs: {x: [1, 3, 5, -1, 1000, -1000], scale: 2, zero_point: 11}
    outputs: {y: [11, 13, 13, 11, 255, 0]}
    types:
      - float32-float32-uint8
      - {row: float32-float32-int8, outputs: {y: [11, 13, 13, 11, 127, -128]}}
  - name: no_zero_point
    source: NumPy and ONNX Runtime
    inputs: {x: [[-1, 0.75], [3.25, 200]], scale: 0.5}
    outputs: {y: [[0, 2], [6, 255]]}
  - name: each_row
    doc: Each index of axis 0 has its own scale and zero point.
    source: NumPy and ONNX Runtime
    inputs: {x: [[1, -3, 20], [4, -6, -100]], scale: [1, 2], zero_point: [1, -2]}
    attributes: {axis: 0}
    outputs: {y: [[2, -2, 21], [0, -5, -52]]}
    types:
      - float32-float32-int8
      - {row: float32-float32-int4, outputs: {y: [[2, -2, 7], [0, -5, -8]]}}
  - name: blocks
    doc: The last block is short, and there is an odd number of 4-bit elements.
    source: NumPy and ONNX Runtime
    inputs: {x: [[1, 2, 3, 12, 40]], scale: [[1, 2, 4]]}
    attributes: {block_size: 2, output_dtype: 21}
    outputs: {y: [[1, 2, 2, 6, 10]]}
    types: [float32-float32-uint4]
  - name: divided_in_float16
    doc: In float16 the quotient is 2.5, which goes to the even neighbour.
    source: NumPy and onnx.reference
    inputs: {x: [2.5009, 7], scale: 1, zero_point: 0}
    attributes: {precision: 10}
    outputs: {y: [2, 7]}
  - name: float8
    doc: 17 lies halfway between 16 and 18.
    source: ml_dtypes and ONNX Runtime
    inputs: {x: [0.5, 17, -1000], scale: 1, zero_point: 0}
    outputs: {y: [0.5, 16, -448]}
    types: [float32-float32-float8e4m3fn]
  - name: not_saturated
    doc: Without saturate, what is too large becomes infinity.
    source: ml_dtypes and ONNX Runtime
    inputs: {x: [0.5, 100000, -100000], scale: 1, zero_point: 0}
    attributes: {saturate: 0}
    outputs: {y: [0.5, .inf, -.inf]}
    types: [float32-float32-float8e5m2]
standard_names: {y_scale: scale, y_zero_point: zero_point}
