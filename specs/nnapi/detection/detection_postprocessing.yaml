op: DETECTION_POSTPROCESSING
code: 47
summary: Decodes a single-shot detector's boxes, and selects the best detections of each image.
doc: >-
  Coordinates here have y first. Each anchor gives one box for all classes: its centre moves by (dy
  * height, dx * width) and its size is multiplied by (e^dh, e^dw), each delta after its divisor.
  Nothing is clipped, and class 0 is background and is skipped. From the best down, a box is kept
  unless its intersection over union (IoU) with a kept one reaches the threshold. The regular mode
  does that within each class. The fast mode does it once, by each anchor's best class, and then
  lists each survivor's best classes. Thresholds are compared in float32.
heavy: true
discontinuous: true
include:
  - {use: ranked_scores, with: {count: A * K}}
types:
  - {T: float32, since: 3}
  - {T: float16, since: 3}
inputs:
  - {name: scores, tensor: T, shape: [N, A, K], doc: Each anchor's score for each class.}
  - {name: deltas, tensor: T, shape: [N, A, E], doc: "(dy, dx, dh, dw), and then anything."}
  - name: anchors
    tensor: T
    shape: [A, 4]
    doc: Each as (centre y, centre x, height, width).
    constant: true
  - {name: divisor_y, scalar: T, above: 0, enforced: {min: never}}
  - {name: divisor_x, scalar: T, above: 0, enforced: {min: never}}
  - {name: divisor_height, scalar: T, above: 0, enforced: {min: never}}
  - {name: divisor_width, scalar: T, above: 0, enforced: {min: never}}
  - {name: regular, scalar: bool, doc: The regular mode rather than the fast one.}
  - {name: max_detections, scalar: int32, min: 1, doc: For each image.}
  - {name: classes_per_detection, scalar: int32, doc: Used by the fast mode only.}
  - {name: detections_per_class, scalar: int32, doc: Used by the regular mode only.}
  - name: score_threshold
    scalar: T
    doc: Only boxes that score above this are candidates.
    min: 0
    enforced: {min: never}
  - {name: iou_threshold, scalar: T, min: 0, enforced: {min: never}}
  - {name: background_in_labels, scalar: bool, doc: Class 1 has label 1 rather than 0.}
outputs:
  - {name: kept_scores, tensor: T, shape: [N, capacity], compare: moved, counted_by: counts}
  - name: kept_boxes
    tensor: T
    shape: [N, capacity, 4]
    doc: Each as (y1, x1, y2, x2).
    counted_by: counts
  - {name: kept_labels, tensor: int32, shape: [N, capacity], compare: exact, counted_by: counts}
  - {name: counts, tensor: int32, shape: [N], compare: exact, doc: Each image's number of results.}
let:
  capacity: max_detections if regular else max_detections * classes_per_detection
rules:
  has-foreground:
    require: K >= 2
    says: there is a class besides the background
    violate: {scores.shape: [N, A, 1]}
    enforced: never
  four-deltas:
    require: E >= 4
    says: each anchor has at least four deltas
    violate: {deltas.shape: [N, A, 3]}
  anchor-sizes:
    require: all(height >= 0 and width >= 0 for y, x, height, width in rows(anchors, 4))
    says: no anchor has a negative height or width
    violate: {anchors: "[-value for value in anchors]"}
    enforced: never
  classes-per-detection:
    when: not regular
    require: classes_per_detection >= 1
    says: the fast mode lists at least one class for each detection
    violate: {classes_per_detection: 0}
    enforced: never
  detections-per-class:
    when: regular
    require: detections_per_class >= 1
    says: the regular mode allows at least one detection for each class
    violate: {detections_per_class: 0}
    enforced: never
unsettled:
  several-classes:
    when: not regular and classes_per_detection > 1
    says: how many slots the outputs have when the fast mode lists several classes
sample:
  draw:
    N: extent(1, 3)
    A: extent(1, 12)
    K: extent(2, 4)
    E: extent(4, 6)
    scores: ranked
    deltas.range: [-1.5, 1.5]
    anchors: >-
      flatten([[uniform(0.2, 0.3), 0.4 * pick(0, clusters - 1) + uniform(0.1, 0.25),
      uniform(0.25, 0.45), uniform(0.35, 0.6)] for anchor in range(A)])
    divisor_y: uniform(6, 14)
    divisor_x: uniform(6, 14)
    divisor_height: uniform(3, 8)
    divisor_width: uniform(3, 8)
    max_detections: extent(1, 10)
    classes_per_detection: pick(1, 3) if regular else 1
    detections_per_class: extent(1, 4)
    score_threshold: pick(0, 1 + live // 4) * score_step
  cases:
    crowded: {N: 2, A: 100, K: 4, max_detections: 63, detections_per_class: 24}
accuracy:
  terms: 6 # Decoding a corner.
  close_calls: [deltas, anchors]
notes:
  - The documentation gives the outputs `max_detections` slots in both modes. In the fast mode
    Android's reference has that many for each class per detection. This spec follows the reference,
    and the examples of the fast mode have one class per detection, where the two agree.
  - The documentation does not define the slots beyond the count, so they are not compared. They are
    zero here and in the CTS vectors.
  - The documentation would keep a score equal to the threshold. This spec follows Android's
    reference and drops it. No example has one, nor two equal scores.
  - The documentation sets no bounds on the thresholds or on the two limits of the modes. Android's
    reference does.
  - The documentation types the divisors as float32. Beside float16 data they must be float16.
examples:
  - name: regular
    doc: Boxes suppress within a class only, an anchor may win in several, and none is clipped.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    inputs:
      scores:
        [[[0.9375, 0.875, 0.15625, 0.46875],
          [0.046875, 0.78125, 0.6875, 0.09375],
          [0.96875, 0.1875, 0.59375, 0.125],
          [0.078125, 0.65625, 0.03125, 0.8125],
          [0.140625, 0.53125, 0.21875, 0.0625]],
         [[0.109375, 0.0625, 0.90625, 0.1875],
          [0.625, 0.125, 0.71875, 0.03125],
          [0.015625, 0.15625, 0.09375, 0.21875],
          [0.984375, 0.4375, 0.046875, 0.140625],
          [0.03125, 0.203125, 0.171875, 0.078125]]]
      deltas:
        [[[1, -0.5, 0.5, -0.25, 9],
          [-0.5, 0.25, 0, 0.25, -7],
          [2, 1, -1, 0.5, 3],
          [-1.5, -1, 0.5, 0.75, 5],
          [0, 1.5, 1, -0.5, -4]],
         [[-1, 0.5, -0.5, 0.25, 6],
          [1, 2, 0.25, -0.25, 2],
          [0.5, -1, 1, 0, -8],
          [3, 0.5, -1.5, 0.5, 1],
          [1, 0, 0, 1, 7]]]
      anchors:
        [[0.25, 0.25, 0.5, 0.75],
         [0.3125, 0.25, 0.5, 0.625],
         [0.75, 0.25, 0.25, 0.375],
         [0.625, 0.875, 0.625, 0.25],
         [0.875, 0.625, 0.125, 0.25]]
      divisor_y: 10
      divisor_x: 8
      divisor_height: 4
      divisor_width: 2
      regular: true
      max_detections: 8
      classes_per_detection: 3
      detections_per_class: 5
      score_threshold: 0.3125
      iou_threshold: 0.5
      background_in_labels: false
    outputs:
      kept_scores:
        [[0.875, 0.8125, 0.6875, 0.65625, 0.59375, 0.53125, 0.46875, 0],
         [0.90625, 0.71875, 0.4375, 0, 0, 0, 0, 0]]
      kept_boxes:
        [[[0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.0375, -0.084577642, 0.5375, 0.62364014],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.7026499, 0.056120234, 0.8973501, 0.53762977],
          [0.79474841, 0.5745249, 0.95525159, 0.7692251],
          [0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0, 0, 0, 0]],
         [[-0.020624226, -0.12805567, 0.42062423, 0.72180567],
          [0.096376385, 0.13046972, 0.62862361, 0.68203028],
          [0.5977221, 0.73012182, 1.0272779, 1.0511282],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0]]]
      kept_labels: [[0, 2, 1, 0, 1, 0, 2, 0], [1, 1, 0, 0, 0, 0, 0, 0]]
      counts: [7, 3]
    types: [float32, float16]
  - name: regular_per_class
    doc: One class has more detections than it may keep.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: regular
    inputs:
      max_detections: 7
      detections_per_class: 2
      background_in_labels: true
    outputs:
      kept_scores:
        [[0.875, 0.8125, 0.6875, 0.65625, 0.59375, 0.46875, 0],
         [0.90625, 0.71875, 0.4375, 0, 0, 0, 0]]
      kept_boxes:
        [[[0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.0375, -0.084577642, 0.5375, 0.62364014],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.7026499, 0.056120234, 0.8973501, 0.53762977],
          [0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0, 0, 0, 0]],
         [[-0.020624226, -0.12805567, 0.42062423, 0.72180567],
          [0.096376385, 0.13046972, 0.62862361, 0.68203028],
          [0.5977221, 0.73012182, 1.0272779, 1.0511282],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0]]]
      kept_labels: [[1, 3, 2, 1, 2, 3, 0], [2, 2, 1, 0, 0, 0, 0]]
      counts: [6, 3]
  - name: regular_limited
    doc: The best of all classes fill the first image, and the second has room left.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: regular
    inputs:
      max_detections: 4
    outputs:
      kept_scores: [[0.875, 0.8125, 0.6875, 0.65625], [0.90625, 0.71875, 0.4375, 0]]
      kept_boxes:
        [[[0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.0375, -0.084577642, 0.5375, 0.62364014],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239]],
         [[-0.020624226, -0.12805567, 0.42062423, 0.72180567],
          [0.096376385, 0.13046972, 0.62862361, 0.68203028],
          [0.5977221, 0.73012182, 1.0272779, 1.0511282],
          [0, 0, 0, 0]]]
      kept_labels: [[0, 2, 1, 0], [1, 1, 0, 0]]
      counts: [4, 3]
  - name: fast
    doc: Boxes suppress across classes, and the background does not count as a best class.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: regular
    inputs:
      regular: false
      max_detections: 5
      classes_per_detection: 1
      detections_per_class: 1
    outputs:
      kept_scores: [[0.875, 0.8125, 0.59375, 0.53125, 0], [0.90625, 0.71875, 0.4375, 0, 0]]
      kept_boxes:
        [[[0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239],
          [0.7026499, 0.056120234, 0.8973501, 0.53762977],
          [0.79474841, 0.5745249, 0.95525159, 0.7692251],
          [0, 0, 0, 0]],
         [[-0.020624226, -0.12805567, 0.42062423, 0.72180567],
          [0.096376385, 0.13046972, 0.62862361, 0.68203028],
          [0.5977221, 0.73012182, 1.0272779, 1.0511282],
          [0, 0, 0, 0],
          [0, 0, 0, 0]]]
      kept_labels: [[0, 2, 1, 0, 0], [1, 1, 0, 0, 0]]
      counts: [4, 3]
    types: [float32, float16]
  - name: fast_limited
    doc: The best anchors are kept, not the first.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: fast
    inputs:
      max_detections: 2
      background_in_labels: true
    outputs:
      kept_scores: [[0.875, 0.8125], [0.90625, 0.71875]]
      kept_boxes:
        [[[0.016712887, -0.12781134, 0.58328711, 0.53406134],
          [0.17714111, 0.66187607, 0.88535889, 1.0256239]],
         [[-0.020624226, -0.12805567, 0.42062423, 0.72180567],
          [0.096376385, 0.13046972, 0.62862361, 0.68203028]]]
      kept_labels: [[1, 3], [2, 2]]
      counts: [2, 2]
  - name: no_detections
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: fast
    inputs:
      max_detections: 1
      score_threshold: 0.953125
    outputs:
      kept_scores: [[0], [0]]
      kept_boxes: [[[0, 0, 0, 0]], [[0, 0, 0, 0]]]
      kept_labels: [[0], [0]]
      counts: [0, 0]
  - name: chain
    doc: A box that has been suppressed suppresses no other.
    source: worked out from the formula
    like: regular
    inputs:
      scores: [[[0, 0.625], [0, 0.875], [0, 0.75]]]
      deltas: [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]
      anchors: [[0.25, 1, 0.5, 1], [0.25, 0.5, 0.5, 1], [0.25, 0.75, 0.5, 1]]
      max_detections: 3
      classes_per_detection: 1
    outputs:
      kept_scores: [[0.875, 0.625, 0]]
      kept_boxes: [[[0, 0, 0.5, 1], [0, 0.5, 0.5, 1.5], [0, 0, 0, 0]]]
      kept_labels: [[0, 0, 0]]
      counts: [2]
  - name: fast_chain
    source: worked out from the formula
    like: chain
    inputs:
      regular: false
