op: Clip
versions: [6, 11, 12, 13]
summary: Limits each element to an interval.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_integers, with: {since: 12}}
inputs:
  - {name: input, tensor: T}
  - {name: low, tensor: T, doc: The lowest value of the type by default., optional: true, trailing: true, constant: true, since: 11}
  - {name: high, tensor: T, doc: The highest value of the type by default., optional: true, trailing: true, constant: true, since: 11}
attributes:
  - {name: old_low, called: min, scalar: float32, default: input.lowest, until: 6}
  - {name: old_high, called: max, scalar: float32, default: input.highest, until: 6}
outputs:
  - {name: output, tensor: T, shape: input.shape, compare: moved}
let:
  has_low: low.present or old_low.present
  has_high: high.present or old_high.present
rules:
  one-value-each:
    since: 11
    require: (not low.present or low.size == 1) and (not high.present or high.size == 1)
    says: each limit is a single value
    violate: {low.shape: [2]}
  limits-of-rank-zero:
    since: 11
    require: (not low.present or low.rank == 0) and (not high.present or high.rank == 0)
    says: each limit has rank 0
    violate: {low.shape: [1]}
    # Exporters also write the shape [1], and engines take it.
    severity: warning
    enforced: never
unsettled:
  crossed-limits:
    when: >-
      version < 13 and has_low and has_high and
      (old_low > old_high if version < 11 else low[0] > high[0])
    says: what a lower limit above the upper one gives before version 13
  not-finite:
    when: any((x < input.lowest and not has_low) or (x > input.highest and not has_high) for x in input)
    says: whether a limit that is left out makes an infinity finite
sample:
  draw:
    crossed: version >= 13 and uniform(0, 1) < 0.1
    # Multiples of 1/8 are the same number in every float type.
    limits: >-
      [round(uniform(-24, -1)) / 8, round(uniform(1, 24)) / 8] if not input.is_integer
      else [1.0 * round(uniform(max(-40, input.lowest + 1), 20)), 1.0 * round(uniform(21, 50))]
    low.shape: []
    high.shape: []
    low: "[limits[1 if crossed else 0]]"
    high: "[limits[0 if crossed else 1]]"
    old_low: limits[0]
    old_high: limits[1]
  special_values: [nan, infinity, zeros]
harmless_faults:
  swap.input.low: The larger of the two is the same either way.
examples:
  - name: both_limits
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3], low: -1, high: 2}
    outputs: {output: [-1, -0.5, 0, 0.25, 1, 2]}
    types: [float32, float16]
  - name: lower_limit
    source: NumPy and ONNX Runtime
    inputs: {input: [-5, 0, 7], low: 1}
    outputs: {output: [1, 1, 7]}
    types: [float32, int8, int64]
  - name: upper_limit
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3], high: 0.5}
    outputs: {output: [-2.5, -0.5, 0, 0.25, 0.5, 0.5]}
    types: [float32, float16]
  - name: no_limit
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    outputs: {output: [-2.5, -0.5, 0, 0.25, 1, 3]}
    types: [float32]
  - name: crossed
    doc: The upper limit wins.
    source: NumPy and ONNX Runtime
    since: 13
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3], low: 2, high: 1}
    outputs: {output: [1, 1, 1, 1, 1, 1]}
    types: [float32]
  - name: attributes
    source: NumPy and ONNX Runtime
    inputs: {input: [-2.5, -0.5, 0, 0.25, 1, 3]}
    attributes: {old_low: -1, old_high: 2}
    outputs: {output: [-1, -0.5, 0, 0.25, 1, 2]}
    types: [float32]
standard_names: {min: low, max: high}
