op: PRelu
versions: [9, 16]
summary: Multiplies each negative element by its slope.
include:
  - {use: onnx_floats, with: {bfloat16: 16}}
types:
  - {T: [int32, int64, uint32, uint64]}
inputs:
  - {name: input, tensor: T}
  - {name: slope, tensor: T, constant: true}
outputs:
  - {name: output, tensor: T, shape: input.shape}
rules:
  slope-broadcasts:
    require: >-
      slope.rank <= input.rank and
      all(n in [1, m] for n, m in zip(reversed(slope.shape), reversed(input.shape)))
    says: aligned at the last axis, each extent of the slope is the input's or 1
    violate: {slope.shape: "input.shape[:-1] + [input.shape[-1] + 1]"}
sample:
  draw:
    # The axes that the slope has are 0: all, 1: none, 2: the last, 3: the second, 4: some.
    pattern: pick_from([0, 1, 2, 3, 4])
    kept: >-
      [[true, false, i == input_rank - 1, i == 1, uniform(0, 1) < 0.5][pattern]
       for i in range(input_rank)]
    dropped: pick(0, len([i for i in range(input_rank) if not any(kept[:i + 1])]))
    slope.shape: "[input.shape[i] if kept[i] else 1 for i in range(input_rank)][dropped:]"
    slope.range: "[max(-3, slope.lowest), 3]"
  special_values: [nan, infinity]
notes:
  - The standard does not say what an integer product that overflows gives, so no case has one.
examples:
  - name: each_row
    source: NumPy and ONNX Runtime
    inputs: {input: [[-1, 2, -3], [4, -5, 0]], slope: [[0.25], [-2]]}
    outputs: {output: [[-0.25, 2, -0.75], [4, 10, 0]]}
    types: [float32, float16]
  - name: integers
    source: NumPy and onnx.reference
    inputs: {input: [-7, 5, 0], slope: 3}
    outputs: {output: [-21, 5, 0]}
    types: [int32, int64]
standard_names: {X: input}
