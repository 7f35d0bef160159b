op: DFT
versions: [17, 20]
summary: The discrete Fourier transform along one axis, or its inverse.
doc: >-
  The last axis holds a real number, or the two parts of a complex one. The inverse divides by the length.
  With `onesided`, a real signal gives the first half of its spectrum, and that half gives the real signal back.
types:
  - {T: [float32, float16, float64, bfloat16], I: [int64, int32]}
inputs:
  - {name: input, tensor: T, shape: ["*S", P], min_rank: 2}
  - name: dft_length
    tensor: I
    doc: The signal is cut, or padded with zeros, to this length.
    optional: true
    trailing: true
    constant: true
  - {name: axis, tensor: int64, doc: -2 by default., optional: true, trailing: true, constant: true, since: 20}
attributes:
  - {name: old_axis, called: axis, scalar: int64, default: 1, until: 17}
  - {name: inverse, scalar: int64, default: 0}
  - {name: onesided, scalar: int64, default: 0}
outputs:
  - {name: output, tensor: T, shape: "replace(S, along, bins) + [1 if to_real else 2]"}
let:
  stated_axis: old_axis if version < 20 else axis[0] if axis.present else -2
  along: wrap(stated_axis, len(S) + 1)
  to_real: onesided != 0 and inverse != 0
  length: dft_length[0] if dft_length.present else 2 * (S[along] - 1) if to_real else S[along]
  bins: length // 2 + 1 if onesided != 0 and inverse == 0 else length
rules:
  real-or-complex:
    require: P in [1, 2]
    says: the last axis has one or two elements
    violate: {input.shape: "S + [3]"}
  one-length:
    when: dft_length.present
    require: dft_length.size == 1
    says: the length has one element
    violate: {dft_length.shape: [2]}
  one-axis:
    since: 20
    when: axis.present
    require: axis.size == 1
    says: the axis has one element
    violate: {axis.shape: [2]}
  axis-in-range:
    since: 20
    require: 0 <= along < len(S)
    says: the axis is one of the input's, and not its last
    violate: {axis: "[len(S) + 1]"}
  old-axis-in-range:
    until: 17
    require: 0 <= along < len(S)
    says: the axis is one of the input's, and not its last
    violate: {old_axis: len(S) + 1}
  positive-length:
    require: length > 0
    says: the length is above 0
    violate: {dft_length: [-1]}
  one-sided-parts:
    when: onesided != 0
    require: P == (2 if to_real else 1)
    says: a one-sided transform takes a real signal, and its inverse a complex spectrum
    violate: {input.shape: "S + [3 - P]"}
    enforced: never
unsettled:
  one-sided-inverse:
    when: to_real and version < 20
    says: what a one-sided inverse gives before version 20
sample:
  draw:
    S_rank: pick(2, 3)
    inverse: pick_from([0, 1])
    onesided: pick_from([0, 1])
    P: (2 if inverse != 0 else 1) if onesided != 0 else pick_from([1, 2])
    chosen: pick(0, S_rank - 1) - (S_rank + 1 if flip() else 0)
    old_axis: chosen
    axis.shape: []
    axis: "[chosen]"
    dft_length.shape: []
    dft_length: "[extent(1, 8)]"
accuracy:
  # Each sum has min(length, 2 * S[along]) terms of up to input.peak. A fast transform rounds them about once for each halving,
  # and an angle of up to 2 pi * length that is computed in float32 is off by that many roundings.
  extra: >-
    min(length, 2 * S[along]) * input.peak * ((3 + log2(length)) * output.roundoff + 8 * length * min(output.roundoff, pow(2, -24)))
    / (length if inverse != 0 else 1)
harmless_faults:
  tail.*: The last axis of the result has one or two elements.
examples:
  - name: real_signal
    source: NumPy and ONNX Runtime
    inputs: {input: [[[1], [-2], [0.5], [3], [-1.5]]]}
    outputs:
      output: [[[1, 0], [-2.913118960624632, 1.94499138887876], [4.913118960624632, -2.083748664591647], [4.913118960624632, 2.083748664591647], [-2.913118960624632, -1.94499138887876]]]
  - name: padded_half
    source: NumPy and ONNX Runtime
    like: real_signal
    inputs: {dft_length: 6}
    attributes: {onesided: 1}
    outputs:
      output: [[[1, 0], [-2.5, 0], [5.5, 3.464101615137754], [-1, 0]]]
  - name: inverse
    source: NumPy and ONNX Runtime
    since: 20
    inputs: {input: [[[1, 2], [-1, 0.5], [3, -1]]], dft_length: 3, axis: 1}
    attributes: {inverse: 1}
    outputs:
      output: [[[1, 0.5], [-0.433012701892219, -0.404700538379251], [0.433012701892219, 1.904700538379252]]]
