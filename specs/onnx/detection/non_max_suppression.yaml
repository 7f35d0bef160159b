op: NonMaxSuppression
versions: [10, 11]
summary: Selects the boxes with the highest scores, and passes over those that overlap a selected one.
doc: Overlap is the area of the intersection over that of the union. Each class of each image is treated alone.
discontinuous: true
types:
  - {T: float32}
inputs:
  - {name: boxes, tensor: T, shape: [N, B, 4]}
  - {name: scores, tensor: T, shape: [N, C, B]}
  - {name: most_per_class, tensor: int64, doc: "0 by default, which selects nothing.", optional: true, trailing: true, constant: true}
  - name: iou_threshold
    tensor: T
    doc: A larger overlap suppresses a box. 0 by default.
    min: 0
    max: 1
    optional: true
    trailing: true
    constant: true
    enforced: {min: never, max: never}
  - {name: score_threshold, tensor: T, doc: A box with a lower score is left out., optional: true, trailing: true, constant: true}
attributes:
  - name: center_point_box
    scalar: int64
    doc: "Whether a box is two opposite corners, as (y1, x1, y2, x2), or (centre x, centre y, width, height)."
    one_of: {corners: 0, centre: 1}
    default: 0
    enforced: {value: never}
outputs:
  - {name: selected, tensor: int64, doc: "Rows of (image, class, box).", shape: [Selected, 3], compare: exact}
used_once: [Selected]
rules:
  single-numbers:
    require: >-
      (not most_per_class.present or most_per_class.size == 1)
      and (not iou_threshold.present or iou_threshold.size == 1)
      and (not score_threshold.present or score_threshold.size == 1)
    says: the limit and each threshold is one number
    violate: {most_per_class.shape: "[2]"}
    enforced: never
unsettled:
  tie:
    when: >-
      scores.size > 0 and not all(distinct([floor(v * 1048576) for v in row]) for row in rows(scores, B))
    says: which of two boxes with equal scores comes first
  score-at-threshold:
    when: score_threshold.present and score_threshold[0] in scores
    says: whether a score that equals the threshold is kept, as in the standard's text, or not, as in its reference
accuracy:
  close_calls: [boxes]
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 3)
    B: extent(1, 12)
    most_per_class.shape: "[1] * pick(0, 1)"
    iou_threshold.shape: "[1] * pick(0, 1)"
    score_threshold.shape: "[1] * pick(0, 1)"
    most_per_class.present: true
    most_per_class: "[pick(1, B + 1)]"
    iou_threshold: "[uniform(0.05, 0.6)]"
    score_threshold: "[uniform(-0.5, 0.3)]"
    scores: "[uniform(-0.5, 1) for i in range(scores.size)]"
    boxes: "[uniform(1, 4) if center_point_box == 'centre' and i % 4 >= 2 else uniform(-2, 2) for i in range(boxes.size)]"
  cases:
    square: {C: 4, B: 4}
notes:
  - The standard gives no order for the rows. As in its tests, they go by image, by class, and then by falling score.
harmless_faults:
  tail.*: The last axis of the result has three elements.
examples:
  - name: both_thresholds
    doc: Box 1 overlaps box 0, and the score of box 3 is too low.
    inputs:
      boxes: &boxes [[[0, 0, 2, 2], [2, 2.5, 0, 0.5], [0, 1.5, 2, 3.5], [5, 5, 6, 6]]]
      scores: &scores [[[0.75, 0.5, 1, 0.125]]]
      most_per_class: [4]
      iou_threshold: [0.5]
      score_threshold: [0.25]
    outputs:
      selected: [[0, 0, 2], [0, 0, 0]]
    source: onnx.reference and ONNX Runtime
  - name: any_score
    inputs: {boxes: *boxes, scores: *scores, most_per_class: [3], iou_threshold: [0.5]}
    outputs:
      selected: [[0, 0, 2], [0, 0, 0], [0, 0, 3]]
    source: onnx.reference and ONNX Runtime
  - name: any_overlap
    inputs: {boxes: *boxes, scores: *scores, most_per_class: [3]}
    outputs:
      selected: [[0, 0, 2], [0, 0, 3]]
    source: onnx.reference and ONNX Runtime
  - name: nothing_asked_for
    inputs: {boxes: *boxes, scores: *scores}
    outputs: {selected: {shape: [0, 3]}}
    source: ONNX Runtime and onnx.reference
standard_names: {max_output_boxes_per_class: most_per_class}
