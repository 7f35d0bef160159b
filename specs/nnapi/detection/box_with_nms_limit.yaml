op: BOX_WITH_NMS_LIMIT
code: 44
summary: Selects the best boxes of each class and image, by hard or soft non-maximum suppression.
doc: >-
  Class 0 is background and is skipped. In each other class the best candidate is kept, the others'
  scores decay by their intersection over union (IoU) with it, and so on until none is left. The
  `hard` kernel multiplies a score by 0 once the IoU reaches its threshold, `linear` by 1 - IoU from
  there on, and `gaussian` always by exp(-IoU^2 / sigma). Thresholds are compared in float32.
heavy: true
discontinuous: true
include:
  - box_types
  - ordered_boxes
  - {use: ranked_scores, with: {groups: 1, count: R * (K - 1)}}
inputs:
  - {name: scores, tensor: T, shape: [R, K], doc: Each region's score for each class.}
  - name: boxes
    tensor: Box
    shape: [R, 4 * K]
    doc: Each region's box for each class, as (x1, y1, x2, y2).
  - use: box_batch
  - {name: score_threshold, scalar: Real, doc: Only boxes that score above this are candidates.}
  - {name: limit, scalar: int32, doc: The most results for each image. Negative for no limit.}
  - {name: kernel, scalar: int32, one_of: {hard: 0, linear: 1, gaussian: 2}}
  - {name: iou_threshold, scalar: Real, doc: Not used by the Gaussian kernel.}
  - {name: sigma, scalar: Real, doc: Used by the Gaussian kernel only.}
  - {name: drop_threshold, scalar: Real, doc: A candidate whose score decays below this is dropped.}
outputs:
  - name: kept_scores
    tensor: T
    shape: [M]
    doc: The scores after their decay.
    quantized_like: scores
    unordered_within: kept_batch
  - {name: kept_boxes, tensor: Box, shape: [M, 4], compare: moved, unordered_within: kept_batch}
  - {name: kept_classes, tensor: int32, shape: [M], compare: exact, unordered_within: kept_batch}
  - {name: kept_batch, tensor: int32, shape: [M], compare: exact}
may_be_empty: [R]
let:
  linear: kernel == 'linear'
  gaussian: kernel == 'gaussian'
rules:
  has-foreground:
    require: K >= 2
    says: there is a class besides the background
    violate: {scores.shape: [R, 1], boxes.shape: [R, 4]}
    enforced: never
  batch-not-negative:
    require: all(b >= 0 for b in batch)
    says: no image has a negative index
    violate: {batch: "[-1] * R"}
    enforced: never
  iou-threshold-not-negative:
    when: not gaussian
    require: iou_threshold >= 0
    says: the IoU threshold is not negative
    violate: {iou_threshold: -0.5}
    enforced: never
  sigma-positive:
    when: gaussian
    require: sigma > 0
    says: the Gaussian kernel's sigma is positive
    violate: {sigma: 0}
    enforced: never
sample:
  draw:
    R: extent(1, 12)
    K: extent(2, 4)
    images: pick(1, 3)
    batch: sorted([pick(0, images - 1) for r in range(R)])
    # The background is never a candidate, and the drop threshold acts on decayed scores only.
    scores: flatten([[0, *ranked[r * (K - 1):(r + 1) * (K - 1)]] for r in range(R)])
    score_threshold: pick(1, 1 + live // 4) * score_step
    drop_threshold: uniform(0.25, 1) * score_threshold
    boxes: >-
      flatten([[x, y, x + uniform(8, 14), y + uniform(5, 10)] for x, y in
      [[12 * pick(0, clusters - 1) + uniform(0, 5), uniform(0, 4)] for box in range(R * K)]])
    limit: pick(0, live) if limited else -pick(1, 2)
    limited: flip()
    sigma: uniform(0.25, 1.5)
  cases:
    crowded: {R: 100, K: 4, limited: 0}
accuracy:
  terms: 0 if kernel == 'hard' else 8 # An IoU and its decay.
  close_calls: [boxes]
harmless_faults:
  wrap.kept_scores: A score only decays towards 0, and keeps its quantization.
notes:
  - The documentation does not mention a background class. The CTS vectors skip class 0, and only
    the example `background` depends on that.
  - The documentation would keep a score equal to `score_threshold`, and ties `drop_threshold` to
    the soft kernels. Android's reference drops that score, and applies the threshold to the hard
    kernel too, so that at 0 a suppressed box survives with a score of 0. This spec follows the
    reference, and no example depends on either.
  - Nothing says which of two equal scores wins, or what the IoU of two boxes without area is. Here
    the earlier box wins and that IoU is NaN. No example has either.
  - The documentation types the real scalars as float32. Beside float16 data they must be float16.
  - For quant8_signed scores the documentation asks for boxes with a zero point of -128, which
    quant16 cannot have. It must be 0.
examples:
  - name: hard
    doc: A box suppresses only boxes of its own class and image. Image 1 has no boxes.
    source: torchvision 0.14 in float64
    inputs:
      scores:
        [[0.0625, 0.90625, 0.3125],
         [0.03125, 0.78125, 0.84375],
         [0.09375, 0.6875, 0.15625],
         [0.015625, 0.1875, 0.625],
         [0.046875, 0.5625, 0.46875],
         [0.078125, 0.4375, 0.953125],
         [0.109375, 0.734375, 0.59375],
         [0.03125, 0.859375, 0.125]]
      boxes:
        [[0, 0, 9, 9, 1, 2, 9, 8, 20, 4, 30, 10],
         [1, 1, 5, 6, 2, 2, 10, 8.5, 19, 3, 29, 9.5],
         [2, 0, 4, 7, 12, 1, 16, 11, 0, 0, 3, 2],
         [3, 3, 8, 5, 1, 2, 9, 8, 1.5, 2, 9, 8],
         [0, 5, 6, 9, 12.5, 2, 16.5, 12, 2, 14, 7.25, 17],
         [4, 4, 7, 9, 1, 2, 9, 8, 10, 10, 18, 14],
         [2, 1, 3, 8, 21, 5, 25, 12, 11, 10, 19, 14.5],
         [5, 2, 9, 4, 20, 4, 25, 11.125, 6, 6, 8, 9]]
      batch: [0, 0, 0, 0, 0, 2, 2, 2]
      score_threshold: 0.25
      limit: -1
      kernel: hard
      iou_threshold: 0.5
      sigma: 2
      drop_threshold: 0.125
    outputs:
      kept_scores: [0.90625, 0.6875, 0.84375, 0.625, 0.46875, 0.859375, 0.4375, 0.953125]
      kept_boxes:
        [[1, 2, 9, 8],
         [12, 1, 16, 11],
         [19, 3, 29, 9.5],
         [1.5, 2, 9, 8],
         [2, 14, 7.25, 17],
         [20, 4, 25, 11.125],
         [1, 2, 9, 8],
         [10, 10, 18, 14]]
      kept_classes: [1, 1, 2, 2, 2, 1, 1, 2]
      kept_batch: [0, 0, 0, 0, 0, 2, 2, 2]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          scores: {scale: 0.015625, zero_point: 100}
      - row: quant8_signed
        quantization:
          scores: {scale: 0.0078125, zero_point: -77}
  - name: limited
    doc: The limit holds for each image, over all its classes together.
    source: torchvision 0.14 in float64
    like: hard
    inputs:
      limit: 2
    outputs:
      kept_scores: [0.90625, 0.84375, 0.859375, 0.953125]
      kept_boxes: [[1, 2, 9, 8], [19, 3, 29, 9.5], [20, 4, 25, 11.125], [10, 10, 18, 14]]
      kept_classes: [1, 2, 1, 2]
      kept_batch: [0, 0, 2, 2]
  - name: chain
    doc: A box that has been suppressed suppresses no other.
    source: torchvision 0.14 in float64
    like: hard
    inputs:
      scores: [[0, 0.625], [0, 0.875], [0, 0.75]]
      boxes: [[0, 0, 1, 1, 4, 0, 12, 3], [0, 0, 1, 1, 0, 0, 8, 3], [0, 0, 1, 1, 2, 0, 10, 3]]
      batch: [0, 0, 0]
    outputs:
      kept_scores: [0.875, 0.625]
      kept_boxes: [[0, 0, 8, 3], [4, 0, 12, 3]]
      kept_classes: [1, 1]
      kept_batch: [0, 0]
  - name: at_threshold
    doc: An IoU of exactly the threshold suppresses.
    source: NumPy, from the formula
    like: hard
    inputs:
      scores: [[0, 0.875], [0, 0.75], [0, 0.625]]
      boxes: [[0, 0, 1, 1, 0, 0, 4, 2], [0, 0, 1, 1, 0, 0, 2, 2], [0, 0, 1, 1, 8, 0, 12, 2]]
      batch: [0, 0, 0]
    outputs:
      kept_scores: [0.875, 0.625]
      kept_boxes: [[0, 0, 4, 2], [8, 0, 12, 2]]
      kept_classes: [1, 1]
      kept_batch: [0, 0]
  - name: small_boxes
    doc: Sizes have no "+ 1", which would lift two IoUs over the threshold. One box has no area.
    source: torchvision 0.14 in float64
    like: hard
    inputs:
      scores: [[0, 0.875], [0, 0.75], [0, 0.625], [0, 0.5], [0, 0.375]]
      boxes:
        [[0, 0, 1, 1, 0, 0, 1, 0.5],
         [0, 0, 1, 1, 0.375, 0, 1.375, 0.5],
         [0, 0, 1, 1, 3, 1, 3.25, 1.25],
         [0, 0, 1, 1, 3.25, 1, 3.5, 1.25],
         [0, 0, 1, 1, 6, 2, 6, 3]]
      batch: [0, 0, 0, 0, 0]
    outputs:
      kept_scores: [0.875, 0.75, 0.625, 0.5, 0.375]
      kept_boxes:
        [[0, 0, 1, 0.5],
         [0.375, 0, 1.375, 0.5],
         [3, 1, 3.25, 1.25],
         [3.25, 1, 3.5, 1.25],
         [6, 2, 6, 3]]
      kept_classes: [1, 1, 1, 1, 1]
      kept_batch: [0, 0, 0, 0, 0]
  - name: background
    doc: Class 0 gives no results and suppresses nothing, however well it scores.
    source: torchvision 0.14 in float64
    like: hard
    inputs:
      scores: [[0.875, 0.125], [0.75, 0.625]]
      boxes: [[0, 0, 1, 1, 0, 0, 4, 2], [5, 1, 8, 7, 5, 1, 8, 7]]
      batch: [0, 0]
    outputs:
      kept_scores: [0.625]
      kept_boxes: [[5, 1, 8, 7]]
      kept_classes: [1]
      kept_batch: [0]
  - name: linear
    doc: Scores decay below the score threshold and survive, or below the drop threshold and do not.
    source: NumPy, from the formula
    inputs:
      scores:
        [[0.03125, 0.96875, 0.3125],
         [0.0625, 0.875, 0.9375],
         [0.015625, 0.6875, 0.8125],
         [0.046875, 0.78125, 0.34375],
         [0, 0.5625, 0.625],
         [0.03125, 0.71875, 0.90625],
         [0.078125, 0.9375, 0.65625]]
      boxes:
        [[0, 0, 2, 3, 0, 0, 8, 4, 1, 1, 4, 3],
         [1, 0, 2, 5, 2, 0, 10, 4, 10, 2, 14, 10],
         [0, 2, 6, 3, 6, 0, 14, 4, 10, 5, 14, 13],
         [3, 3, 4, 7, 0, 0.25, 8, 4, 20, 0, 22, 5],
         [2, 1, 5, 2, 20, 10, 23, 15, 11, 7, 15, 15],
         [1, 1, 7, 4, 4, 4, 10, 12, 0, 0, 5, 3],
         [0, 3, 1, 9, 4, 7, 10, 15, 0, 0, 5, 2.75]]
      batch: [0, 0, 0, 0, 0, 1, 1]
      score_threshold: 0.5
      limit: -1
      kernel: linear
      iou_threshold: 0.375
      sigma: 2
      drop_threshold: 0.1875
    outputs:
      kept_scores:
        [0.96875, 0.6875, 0.5625, 0.35, 0.9375, 0.625, 0.26976285, 0.9375, 0.39204545, 0.90625]
      kept_boxes:
        [[0, 0, 8, 4],
         [6, 0, 14, 4],
         [20, 10, 23, 15],
         [2, 0, 10, 4],
         [10, 2, 14, 10],
         [11, 7, 15, 15],
         [10, 5, 14, 13],
         [4, 7, 10, 15],
         [4, 4, 10, 12],
         [0, 0, 5, 3]]
      kept_classes: [1, 1, 1, 1, 2, 2, 2, 1, 1, 2]
      kept_batch: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          scores: {scale: 0.0078125, zero_point: 60}
      - row: quant8_signed
        quantization:
          scores: {scale: 0.015625, zero_point: 19}
  - name: linear_limited
    doc: The limit goes by the scores after their decay.
    source: NumPy, from the formula
    like: linear
    inputs:
      limit: 3
    outputs:
      kept_scores: [0.96875, 0.6875, 0.9375, 0.9375, 0.39204545, 0.90625]
      kept_boxes:
        [[0, 0, 8, 4],
         [6, 0, 14, 4],
         [10, 2, 14, 10],
         [4, 7, 10, 15],
         [4, 4, 10, 12],
         [0, 0, 5, 3]]
      kept_classes: [1, 1, 2, 1, 1, 2]
      kept_batch: [0, 0, 0, 1, 1, 1]
  - name: gaussian
    doc: Every overlap counts, whatever the IoU threshold, and decays add up.
    source: NumPy, from the formula
    like: linear
    inputs:
      kernel: gaussian
      iou_threshold: 0.75
      sigma: 0.5
    outputs:
      kept_scores:
        [0.96875, 0.66000374, 0.5625, 0.34104065, 0.9375, 0.59240939, 0.3956993, 0.9375,
         0.47546366, 0.90625]
      kept_boxes:
        [[0, 0, 8, 4],
         [6, 0, 14, 4],
         [20, 10, 23, 15],
         [2, 0, 10, 4],
         [10, 2, 14, 10],
         [11, 7, 15, 15],
         [10, 5, 14, 13],
         [4, 7, 10, 15],
         [4, 4, 10, 12],
         [0, 0, 5, 3]]
      kept_classes: [1, 1, 1, 1, 2, 2, 2, 1, 1, 2]
      kept_batch: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          scores: {scale: 0.0078125, zero_point: 9}
      - row: quant8_signed
        quantization:
          scores: {scale: 0.0078125, zero_point: -128}
  - name: no_candidates
    source: NumPy, from the formula
    like: linear
    inputs:
      score_threshold: 1.5
    outputs:
      kept_scores: {shape: [0]}
      kept_boxes: {shape: [0, 4]}
      kept_classes: {shape: [0]}
      kept_batch: {shape: [0]}
  - name: no_regions
    source: worked out from the formula
    like: no_candidates
    inputs:
      scores: {shape: [0, 3]}
      boxes: {shape: [0, 12]}
      batch: {shape: [0]}
