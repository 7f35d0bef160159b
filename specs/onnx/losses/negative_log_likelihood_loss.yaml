op: NegativeLogLikelihoodLoss
versions: [12, 13, 22]
summary: Takes the negated log-probability of each sample's class, and may sum or average those.
include: [onnx_class_loss]
examples:
  - name: mean
    inputs:
      x: [[-0.75, -2, -0.25], [0.5, -1, 1.5]]
      target: [2, 0]
    outputs:
      loss: -0.125
    source: onnx.reference and ONNX Runtime
  - name: weighted
    inputs:
      x: [[[-0.25, 0.75], [0.25, -1.75], [-0.75, -1.25]], [[1.25, -2], [1, 1.75], [-1.5, -1]]]
      target: [[2, 1], [-1, 0]]
      weight: [0.25, 2, 1.5]
    attributes: {reduction: none, ignore_index: -1}
    outputs:
      loss: [[1.125, 3.5], [0, 0.5]]
    source: onnx.reference and ONNX Runtime
standard_names: {input: x}
