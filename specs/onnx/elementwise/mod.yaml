op: Mod
versions: [10, 13, 28]
summary: Gives the remainder of dividing the first tensor by the second, element by element.
discontinuous: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_integers
  - onnx_broadcast
attributes:
  - name: fmod
    scalar: int64
    doc: With 0 the remainder has the sign of the divisor, and with 1 that of the dividend.
    one_of: {floored: 0, truncated: 1}
    default: 0
    enforced: {value: never}
rules:
  floats-truncate:
    until: 13
    require: a.is_integer or fmod == 1
    says: fmod is 1 for a float type
    violate: {fmod: 0}
    enforced: never
unsettled:
  zero-divisor:
    when: a.is_integer and 0 in b
    says: what an integer divided by zero gives
  truncated-integers:
    when: version == 13 and a.is_integer and fmod == 1
    says: >-
      whether version 13 takes integers with an fmod of 1. Its text forbids them, but ONNX's own tests
      and the versions before and after it have them
sample:
  draw:
    floats_truncate: not a.is_integer and version < 28
    fmod.present: floats_truncate or flip()
    fmod: 1 if floats_truncate else 0 if a.is_integer and version == 13 else pick_from([0, 1])
    # Floats lie on a grid with few enough steps for the standard's formula to round nothing.
    steps: min(a.highest, 1e12) if a.is_integer else 262144 if a.bits > 16 else round(0.25 / a.roundoff)
    step: 1.0 if a.is_integer else 32 / steps
    a.range: [a.lowest, a.highest]
    a: "[] if a.is_integer else [step * round(uniform(-steps, steps)) for i in range(a.size)]"
    b: >-
      [step * round(uniform(2, steps / 4)) * (-1 if b.lowest < 0 and uniform(0, 1) < 0.5 else 1)
       for i in range(b.size)]
  special_values: [nan, infinity, zeros]
examples:
  - name: truncated_floats
    source: NumPy and ONNX Runtime
    inputs: {a: [5.5, -5.5, 5.5, -5.5], b: [2, 2, -2, -2]}
    attributes: {fmod: 1}
    outputs: {output: [1.5, -1.5, 1.5, -1.5]}
    types: [float32, float16]
  - name: floored
    source: NumPy and ONNX Runtime
    inputs: {a: [7, -7, 7, -7, 6], b: [3, 3, -3, -3, -3]}
    outputs: {output: [1, 2, -2, -1, 0]}
    types: [int32, int64, int8]
  - name: truncated
    source: NumPy and ONNX Runtime
    inputs: {a: [7, -7, 7, -7, 6], b: [3, 3, -3, -3, -3]}
    attributes: {fmod: 1}
    outputs: {output: [1, -1, 1, -1, 0]}
    types: [int32, int64]
  - name: floored_floats
    source: NumPy and ONNX Runtime
    since: 28
    inputs: {a: [5.5, -5.5, 5.5, -5.5], b: [2, 2, -2, -2]}
    outputs: {output: [1.5, 0.5, -0.5, -1.5]}
    types: [float32, float16]
  - name: broadcast
    doc: Dividends that a double could not hold exactly.
    source: NumPy and ONNX Runtime
    inputs: {a: [[9007199254740993], [9223372036854775807]], b: [2, 1000]}
    outputs: {output: [[1, 993], [1, 807]]}
    types: [int64, uint64]
