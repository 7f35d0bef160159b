op: SoftmaxCrossEntropyLoss
versions: [12, 13]
summary: Applies LogSoftmax along the classes, and then NegativeLogLikelihoodLoss.
include:
  - {use: onnx_class_loss, with: {bfloat16: 13}}
outputs:
  - {name: log_probabilities, tensor: T, shape: x.shape, trailing: true}
accuracy:
  # The relative error of a sum of exponentials is its logarithm's absolute one, and the maximum may be added
  # to that. Each loss passes it on by its weight.
  extra: >-
    (C + 4 + 2 * x.peak) * x.roundoff * (max(weight.peak, 1) if weight.present else 1)
    * (summed if reduction == 'sum' else 1)
sample:
  require: [C * x.roundoff < 0.1]
examples:
  - name: mean
    inputs: &plain {x: [[1, -2, 0.5], [0, 3, 2]], target: [2, 0]}
    outputs:
      loss: 2.17680456
    source: onnx.reference and ONNX Runtime
  - name: with_log_probabilities
    inputs: *plain
    attributes: {reduction: sum}
    outputs:
      loss: 4.35360912
      log_probabilities:
        [[-0.504596902, -3.5045969, -1.0045969], [-3.34901222, -0.349012217, -1.34901222]]
    source: onnx.reference and ONNX Runtime
  - name: weighted
    inputs: &weighted {x: [[[1, -2], [0.5, 0]], [[3, 2], [-1, 1]]], target: [[1, 0], [-1, 1]], weight: [0.25, 2]}
    attributes: {reduction: none, ignore_index: -1}
    outputs:
      loss: [[1.94815397, 0.531732003], [0, 2.62652338]]
    source: onnx.reference and ONNX Runtime
  - name: weighted_mean
    inputs: *weighted
    attributes: {ignore_index: -1}
    outputs:
      loss: 1.20150808
      log_probabilities:
        [[[-0.474076984, -2.12692801], [-0.974076984, -0.126928011]], [[-0.0181499279,
         -0.313261688], [-4.01814993, -1.31326169]]]
    source: onnx.reference and ONNX Runtime
standard_names: {scores: x, labels: target, weights: weight}
