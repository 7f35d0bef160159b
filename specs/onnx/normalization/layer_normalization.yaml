op: LayerNormalization
versions: [17]
summary: Gives the last axes of a tensor mean 0 and variance 1, then scales and shifts it.
doc: "`y = (x - mean) / sqrt(variance + epsilon) * scale + bias`"
heavy: true
include:
  - onnx_last_axes
  - onnx_standardize
  - {use: onnx_stash, with: {since: 17}}
types:
  - {T: [float32, float16, float64, bfloat16], U: [float32, bfloat16]}
inputs:
  - {name: x, tensor: T, min_rank: 1}
  - {name: scale, tensor: T, constant: true}
  - {name: bias, tensor: T, optional: true, trailing: true, constant: true}
outputs:
  - {name: y, tensor: T, shape: x.shape}
  - {name: mean, tensor: U, shape: reduced, trailing: true}
  - {name: inverse_deviation, tensor: U, doc: "`1 / sqrt(variance + epsilon)`", shape: reduced, trailing: true}
let:
  reduced: "[x.shape[i] if i < first_axis else 1 for i in range(x.rank)]"
rules:
  bias-shape:
    when: bias.present
    require: >-
      bias.rank <= x.rank
      and all(bias.shape[i] in [1, x.shape[i - bias.rank]] for i in range(bias.rank))
    says: the bias broadcasts to the input's shape
    violate: {bias.shape: "[x.shape[-1] + 1]"}
  stated-type:
    when: mean.present
    require: stash_type == mean.type_number
    says: stash_type is the type of the statistics
    violate: {stash_type: 16 if stash_type == 1 else 1}
    enforced: never
sample:
  draw:
    bias.shape: scale.shape
    stash_type.present: flip() or (mean.present and mean.type != 'float32')
    stash_type: mean.type_number if mean.present else 1
notes:
  - ONNX's own expansion of the op takes the variance as a difference of squares, which cancels far from
    0. So no case has a mean that is much larger than its deviation.
examples:
  - name: rows
    inputs:
      x: [[-1.75, -0.5, 0.5, -1], [-1.25, 0.75, 1, 1.25]]
      scale: [1, 2, -1, 0.5]
      bias: [0, 1, 2, -1]
    outputs:
      y:
        [[-1.30001271, 1.45882803, 0.547044635, -1.19117834], [-1.70421624, 1.63119119, 1.43192792,
         -0.589725703]]
    source: onnx.reference and ONNX Runtime
  - name: no_bias
    inputs: &no_bias {x: [[[1, 2], [4, -3]]], scale: [[1, 2], [-1, 0.5]]}
    attributes: {axis: 1, epsilon: 0.5}
    outputs:
      y: [[[0, 0.755928993], [-1.13389349, -0.755928993]]]
    source: onnx.reference and ONNX Runtime
  - name: no_bias_with_mean
    inputs: *no_bias
    attributes: {axis: -2}
    outputs:
      y: [[[0, 0.784463942], [-1.17669594, -0.784463942]]]
      mean: [[[1]]]
    source: onnx.reference and ONNX Runtime
  - name: no_bias_with_statistics
    inputs: *no_bias
    attributes: {axis: 0, stash_type: 1}
    outputs:
      y: [[[0, 0.784463942], [-1.17669594, -0.784463942]]]
      mean: [[[1]]]
      inverse_deviation: [[[0.392231971]]]
    source: onnx.reference and ONNX Runtime
  - name: with_mean
    inputs: &biased {x: [[1, 2, 6], [4, -3, 0]], scale: [1, 2, -1], bias: [0.5, 0, 3]}
    outputs:
      y: [[-0.425819099, -0.925819099, 1.61127138], [1.77872336, -2.32495141, 3.11624758]]
      mean: [[3], [0.333333343]]
    source: onnx.reference and ONNX Runtime
  - name: with_statistics
    inputs: *biased
    attributes: {epsilon: 2}
    outputs:
      y: [[-0.274596691, -0.774596691, 1.83810496], [1.64682925, -2.08514404, 3.10425721]]
      mean: [[3], [0.333333343]]
      inverse_deviation: [[0.387298346], [0.312771618]]
    source: onnx.reference and ONNX Runtime
standard_names: {B: bias}
