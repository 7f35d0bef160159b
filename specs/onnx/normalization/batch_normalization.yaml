op: BatchNormalization
versions: [9, 14, 15]
summary: Standardizes each channel by a given mean and variance, then scales and shifts it.
doc: >-
  `y = (x - mean) / sqrt(variance + epsilon) * scale + bias`. In training mode the mean and the variance
  are those of the channel in `x`, and the given ones are updated. Version 9 is in training mode if it has
  more than one output. An input of rank 1 is one channel.
heavy: true
include:
  - {use: onnx_standardize, with: {own_statistics: training}}
types:
  - {T: float32, Scale: float32, Mean: float32}
  - {T: float16, Scale: float16, Mean: float16}
  - {T: float64, Scale: float64, Mean: float64}
  - {T: float32, Scale: float32, Mean: &floats [float32, float16, float64, bfloat16], since: 14}
  - {T: float16, Scale: float16, Mean: *floats, since: 14}
  - {T: float64, Scale: float64, Mean: *floats, since: 14}
  - {T: bfloat16, Scale: bfloat16, Mean: *floats, since: 14}
  - {T: *floats, Scale: *floats, Mean: *floats, since: 15}
inputs:
  - {name: x, tensor: T, min_rank: 1}
  - {name: scale, tensor: Scale, shape: [channels], constant: true}
  - {name: bias, tensor: Scale, shape: [channels], constant: true}
  - {name: mean, tensor: Mean, shape: [channels], constant: true}
  - {name: variance, tensor: Mean, shape: [channels], constant: true}
attributes:
  - {name: momentum, scalar: float32, doc: The share of a given statistic in the updated one., default: 0.9}
  - {name: training_mode, scalar: int64, default: 0, since: 14}
outputs:
  - {name: y, tensor: T, shape: x.shape}
  - {name: running_mean, tensor: Mean, shape: [channels], trailing: true}
  - {name: running_variance, tensor: Mean, shape: [channels], since: 14}
  - {name: old_running_variance, tensor: Mean, shape: [channels], until: 9, compare: unspecified}
  - {name: saved_mean, tensor: Mean, shape: [channels], until: 9, compare: unspecified}
  - {name: saved_variance, tensor: Mean, shape: [channels], until: 9, compare: unspecified}
let:
  channels: x.shape[1] if x.rank > 1 else 1
  count: x.shape[0] * product(x.shape[2:])
  training: training_mode != 0 if version >= 14 else running_mean.present
rules:
  outputs-of-mode:
    since: 14
    require: training == running_mean.present
    says: the running statistics are outputs in training mode, and only there
    violate: {training_mode: 0 if training else 1}
    enforced: never
unsettled:
  empty-batch:
    when: training and count == 0
    says: the statistics of no elements
sample:
  draw:
    x_rank: pick_from([1, 2, 3, 4, 5])
    training_mode.present: flip() or running_mean.present
    training_mode: 1 if running_mean.present else 0
    momentum: uniform(0.1, 0.9)
    variance.range: "[0.25, 4] if flip() or variance.bits == 16 else [0.00001, 0.001]"
harmless_faults:
  off_by_one.training_mode: The other mode has other outputs, and 2 means what 1 does.
notes:
  - Version 9 does not say whether its running variance divides by the count or by one less, nor what
    its saved statistics hold, so only their shapes are checked.
examples:
  - name: inference
    inputs: &operands
      x: [[[1, 2, 6], [4, -3, 0]], [[-1, 0.5, 2], [3, 3, -2]]]
      scale: [2, -0.5]
      bias: [0.5, 1]
      mean: [1, -1]
      variance: [4, 0.25]
    outputs:
      y:
        [[[0.5, 1.49999875, 5.49999375], [-3.9999, 2.99996, 1.99994e-05]], [[-1.4999975,
         6.24998828e-07, 1.49999875], [-2.99992, -2.99992, 1.99998]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: training
    inputs: *operands
    attributes: {training_mode: 1, momentum: 0.75, epsilon: 0.5}
    outputs:
      y:
        [[[-0.161246523, 0.720415508, 4.24706363], [0.427128445, 1.69347609, 1.15075567]],
         [[-1.92457058, -0.602077538, 0.720415508], [0.608035252, 0.608035252, 1.51256929]]]
      running_mean: [1.1875, -0.541666667]
      running_variance: [4.16145833, 1.97222222]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: training_by_outputs
    until: 9
    inputs: *operands
    attributes: {momentum: 0.75}
    outputs:
      y:
        [[[-0.195919457, 0.731973152, 4.44354359], [0.407406697, 1.71734979, 1.15594561]],
         [[-2.05170467, -0.659865761, 0.731973152], [0.594541424, 0.594541424, 1.53021506]]]
      running_mean: [1.1875, -0.541666667]
      old_running_variance: {shape: [2]}
      saved_mean: {shape: [2]}
      saved_variance: {shape: [2]}
    source: NumPy and ONNX Runtime
standard_names: {B: bias, var: variance, input_mean: mean, input_var: variance}
