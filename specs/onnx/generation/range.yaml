op: Range
versions: [11, 27]
summary: Counts from `start` in steps of `delta`, and stops before `limit`.
discontinuous: true
types:
  - {T: [float32, float64, int16, int32, int64]}
  - {T: [float16, bfloat16], since: 27}
inputs:
  - {name: start, tensor: T, constant: true}
  - {name: limit, tensor: T, constant: true}
  - {name: delta, tensor: T, constant: true}
attributes:
  - name: stash_type
    scalar: int64
    doc: The number of the type in which 16-bit floats are counted.
    default: 1
    since: 27
outputs:
  - {name: output, tensor: T, shape: [Length]}
used_once: [Length]
let:
  steps: (limit[0] - start[0]) / delta[0]
  reach: max(abs(start[0]), abs(limit[0]))
rules:
  one-element-each:
    require: start.size == 1 and limit.size == 1 and delta.size == 1
    says: start, limit and delta each have one element
    violate: {start.shape: [2], limit.shape: [2], delta.shape: [2]}
  some-step:
    require: delta[0] != 0
    says: delta is not 0
    violate: {delta: [0.0]}
own_limits:
  short-enough:
    # The second term covers what an expression loses of a float64.
    require: >-
      limit.int_values[0] // delta.int_values[0] - start.int_values[0] // delta.int_values[0] <= 16777216
      if output.is_integer else steps + reach / abs(delta[0]) / 4194304 <= 16777216
    says: the output has at most 2^24 elements
unsettled:
  limit-on-a-step:
    when: >-
      not output.is_integer and steps > 0 and abs(steps - round(steps)) <= 1e-6 * reach / abs(delta[0]) and
      any(x * 4096 != round(x * 4096) for x in start + limit + delta)
    says: in which precision the length is worked out, where rounding decides it
  other-stash-type:
    when: stash_type != 1 and output.type in ['float16', 'bfloat16']
    says: what a stash_type other than float32 does
accuracy:
  # An engine may add delta again and again. Each sum is at most `reach`, and is rounded once, to
  # float32 or better. The product in the formula is at most twice as large.
  extra: (max(steps, 0) + 2) * reach * min(output.roundoff, 6e-8)
sample:
  draw:
    start.shape: []
    limit.shape: []
    delta.shape: []
    stash_type: 1
    count: extent(1, 8)
    grid: 1 if output.is_integer else 4 if output.bits == 16 else 4096
    first: round(uniform(-20, 20) * grid) / grid
    step: round(uniform(1, 4) * grid) / grid * (-1 if flip() else 1)
    start: [first]
    delta: [step]
    # The limit lies on a step, or between two.
    limit: "[first + step * count - (round(step * grid * 0.4) / grid if flip() else 0)]"
harmless_faults:
  ignore.delta: A step of 0 is refused.
  "*.stash_type": Only its default is settled.
notes:
  - The inputs are scalars in the standard. Exporters also give them the shape [1], which is accepted.
examples:
  - name: up
    source: ONNX Runtime and onnx.reference
    inputs: {start: 3, limit: 10, delta: 3}
    outputs: {output: [3, 6, 9]}
    types: [float32, float64, int32, int64]
  - name: down
    source: ONNX Runtime and onnx.reference
    inputs: {start: 1.5, limit: -0.5, delta: -0.5}
    outputs: {output: [1.5, 1, 0.5, 0]}
  - name: wrong_way
    source: ONNX Runtime and onnx.reference
    inputs: {start: 5, limit: 1, delta: 2}
    outputs: {output: {shape: [0]}}
  - name: beyond_float64
    source: NumPy and ONNX Runtime
    inputs: {start: 9007199254740993, limit: 9007199254740996, delta: 1}
    outputs: {output: [9007199254740993, 9007199254740994, 9007199254740995]}
    types: [int64]
