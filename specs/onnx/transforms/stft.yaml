op: STFT
versions: [17]
summary: The discrete Fourier transform of each frame of a signal, as a window slides along it.
types:
  - {T: [float32, float16, float64, bfloat16], I: [int64, int32]}
inputs:
  - {name: samples, tensor: T, doc: "The last axis holds a real number, or the two parts of a complex one.", shape: [N, L, "*Parts"], max_rank: 3}
  - {name: frame_step, tensor: I, min: 1, constant: true}
  - {name: weights, tensor: T, doc: The window. All ones by default., shape: [W], optional: true, trailing: true, constant: true}
  - name: frame_length
    tensor: I
    doc: "That of the window by default, or else that of the signal."
    optional: true
    trailing: true
    constant: true
attributes:
  - {name: onesided, scalar: int64, doc: Keeps only the first half of each spectrum., default: 1}
outputs:
  - {name: output, tensor: T, shape: [N, frames, bins, 2]}
let:
  parts: product(Parts)
  step: frame_step[0]
  length: frame_length[0] if frame_length.present else weights.size if weights.present else L
  frames: (L - length) // step + 1
  bins: length // 2 + 1 if onesided != 0 else length
rules:
  real-or-complex:
    require: parts in [1, 2]
    says: the last axis has one or two elements
    violate: {samples.shape: "[N, L, 3]"}
  three-axes:
    require: samples.rank == 3
    says: the signal has an axis for its parts
    violate: {samples.shape: "[N, L]"}
    # Real models leave it out of a real signal.
    severity: warning
    enforced: never
  one-step:
    require: frame_step.size == 1
    says: the step has one element
    violate: {frame_step.shape: [2]}
  one-length:
    when: frame_length.present
    require: frame_length.size == 1
    says: the frame length has one element
    violate: {frame_length.shape: [2]}
  window-is-a-frame:
    when: weights.present and frame_length.present
    require: weights.size == length
    says: the window is as long as a frame
    violate: {weights.shape: "[length + 1]"}
  frame-fits:
    require: 0 < length <= L
    says: a frame is not empty, and no longer than the signal
    violate: {samples.shape: "[N, length - 1] + Parts"}
    enforced: never
unsettled:
  complex-half:
    when: onesided != 0 and parts == 2
    says: what half of the spectrum of a complex signal is
sample:
  draw:
    N: extent(1, 2)
    W: extent(1, 8)
    L: W + pick(0, 8)
    onesided: pick_from([0, 1])
    Parts: "[1 if onesided != 0 else pick_from([1, 2])]"
    frame_step.shape: []
    frame_step: "[pick(1, 4)]"
    frame_length.shape: []
    frame_length: "[W]"
    weights.range: [0.125, 1]
  require: [W <= 4096] # The work grows with its square.
accuracy:
  # Each sum has length terms of up to samples.peak. A fast transform rounds them about once for each halving,
  # and an angle of up to 2 pi * length that is computed in float32 is off by that many roundings.
  extra: >-
    length * samples.peak * ((3 + log2(length)) * output.roundoff + 8 * length * min(output.roundoff, pow(2, -24)))
    * (weights.peak if weights.present else 1)
harmless_faults:
  tail.*: The last axis of the result has two elements.
examples:
  - name: overlapping_frames
    source: NumPy and ONNX Runtime
    inputs: {samples: [[[1], [-2], [0.5], [3], [-1.5], [2], [0.25]]], frame_step: 2, weights: [0.5, 1, 0.25], frame_length: 3}
    outputs:
      output:
        [[[[-1.375, 0], [1.4375, 1.840303983041932]],
          [[2.875, 0], [-1.0625, -2.92283573777248]],
          [[1.3125, 0], [-1.78125, -1.67792421983235]]]]
  - name: length_of_window
    source: NumPy and ONNX Runtime
    like: overlapping_frames
    inputs: {frame_length: null}
  - name: one_frame
    doc: With neither a window nor a length, the whole signal is one frame.
    source: worked out from the formula, and onnx.reference
    inputs: {samples: [[[1], [-2], [0.5], [3]]], frame_step: 1}
    outputs: {output: [[[[2.5, 0], [0.5, 5], [0.5, 0]]]]}
standard_names: {signal: samples, window: weights}
