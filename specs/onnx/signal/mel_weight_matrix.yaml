op: MelWeightMatrix
versions: [17]
summary: Makes the matrix that turns the bins of a one-sided DFT into bands on the mel scale.
doc: >-
  Each column is a triangle with a peak of 1. The corners start at the lower edge, and lie
  1 / (num_mel_bins + 2) of the way to the upper edge apart, in mel. A corner at f hertz is moved
  down to the bin floor((dft_length + 1) * f / sample_rate).
discontinuous: true
include:
  - {use: onnx_stated_type, with: {name: output_datatype}}
types:
  - Count: [int64, int32]
    Hertz: [float32, float16, float64, bfloat16]
    T: [float32, float16, float64, bfloat16, int32, int64, int8, int16, uint8, uint16, uint32, uint64]
inputs:
  - {name: num_mel_bins, tensor: Count, shape: [], min: 1, constant: true, enforced: &unstated {rank: never, min: never}}
  - {name: dft_length, tensor: Count, shape: [], min: 1, constant: true, enforced: *unstated}
  - {name: sample_rate, tensor: Count, shape: [], min: 1, constant: true, enforced: *unstated}
  - {name: lower_edge, tensor: Hertz, shape: [], min: 0, constant: true, enforced: *unstated}
  - {name: upper_edge, tensor: Hertz, shape: [], constant: true, enforced: {rank: never}}
outputs:
  - {name: output, tensor: T, shape: ["dft_length[0] // 2 + 1", "num_mel_bins[0]"]}
let:
  bins_per_hertz: (dft_length[0] + 1) / sample_rate[0]
  growth: (700 + upper_edge[0]) / (700 + lower_edge[0])
  corners: >-
    [((700 + lower_edge[0]) * pow(growth, i / (num_mel_bins[0] + 2)) - 700) * bins_per_hertz
     for i in range(num_mel_bins[0] + 2)]
  # A corner is rounded four times in mel, and each moves 700 + hertz by up to four of its own
  # roundings. This expression is no better than float32.
  blur: 16 * max(lower_edge.roundoff, pow(2, -23))
rules:
  ordered:
    require: lower_edge[0] <= upper_edge[0]
    says: the lower edge is at most the upper edge
    violate: {lower_edge: "[upper_edge[0] + 512]"}
    # The standard does not say so.
    enforced: never
unsettled:
  beyond-the-spectrum:
    when: upper_edge[0] * bins_per_hertz >= dft_length[0] // 2 + 1
    says: what becomes of an upper edge beyond the last bin
  corner-on-a-bin:
    when: >-
      any(floor(max(c - blur * (c + 700 * bins_per_hertz), 0.0))
          != floor(c + blur * (c + 700 * bins_per_hertz)) for c in corners)
    says: in which precision a corner is worked out, where rounding decides its bin
  fraction:
    when: output.is_integer and any(floor(b) - floor(a) > 1 for a, b in zip(corners, corners[1:]))
    says: which way a fraction is rounded to an integer type. The reference rounds towards zero
sample:
  draw:
    # Few corners and wide bins leave room for the rounding of a 16-bit frequency.
    coarse: lower_edge.bits == 16
    bands: pick(1, 3) if lower_edge.type == 'bfloat16' else extent(1, 6)
    points: >-
      floor(uniform(2, bands + 5)) if output.is_integer
      else floor(uniform(4, 13)) if lower_edge.type == 'bfloat16'
      else floor(uniform(8, 40 if coarse else 16 * bands + 64))
    rate: floor(uniform(8000, 48000))
    num_mel_bins: [bands]
    dft_length: [points]
    sample_rate: [rate]
    lower_edge: "[max(uniform(-0.02, 0.08), 0.0) * rate]"
    upper_edge: "[uniform(0.25, 0.5) * rate]"
harmless_faults:
  swap.lower_edge.upper_edge: Edges that differ are then refused.
notes:
  - The standard's text does not say where the corners lie. The spec follows the worked example on
    its page, in which the last corner stops one step short of the upper edge.
examples:
  - name: narrow_bands
    source: ONNX Runtime and onnx.reference
    inputs: {num_mel_bins: 5, dft_length: 10, sample_rate: 8192, lower_edge: 0, upper_edge: 4096}
    outputs: {output: [[1, 1, 0, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 1], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]}
  - name: slopes
    source: ONNX Runtime and onnx.reference
    inputs: {num_mel_bins: 2, dft_length: 25, sample_rate: 16000, lower_edge: 700, upper_edge: 7600}
    outputs: {output: [[0, 0], [0, 0], [1, 0], [0.5, 0.5], [0, 1], [0, 0.66666669], [0, 0.33333334], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]}
  - name: slow_signal
    doc: At so low a rate, one more sample a second moves a corner.
    source: ONNX Runtime and onnx.reference
    inputs: {num_mel_bins: 2, dft_length: 19, sample_rate: 40, lower_edge: 4.05, upper_edge: 19}
    outputs: {output: [[0, 0], [0, 0], [0, 0], [1, 0], [0.5, 0.5], [0, 1], [0, 0.5], [0, 0], [0, 0], [0, 0]]}
standard_names: {lower_edge_hertz: lower_edge, upper_edge_hertz: upper_edge}
