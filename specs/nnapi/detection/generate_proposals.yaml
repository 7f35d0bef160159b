op: GENERATE_PROPOSALS
code: 52
summary: Decodes a box for each anchor at each cell of a map, and selects the best of each image.
doc: >-
  An anchor is moved by the strides to each cell, with no half-cell offset, then decoded and clipped
  as by AXIS_ALIGNED_BBOX_TRANSFORM. The best `pre_nms_limit` go on, less those that are too small.
  From the best down, a box is kept unless its intersection over union (IoU) with a kept one reaches
  the threshold. Thresholds are compared in float32.
heavy: true
discontinuous: true
include:
  - {use: ordered_boxes, with: {boxes: anchors}}
  - {use: ranked_scores, with: {count: H * W * A}}
types:
  - {T: float32, Anchor: float32, Box: float32, Real: float32, since: 3}
  - {T: float16, Anchor: float16, Box: float16, Real: float16, since: 3}
  - T: quant8
    Anchor: {type: quant16_symm, scale: 0.125}
    Box: {type: quant16, scale: 0.125, zero_point: 0}
    Real: float32
    since: 3
  - T: quant8_signed
    Anchor: {type: quant16_symm, scale: 0.125}
    Box: {type: quant16, scale: 0.125, zero_point: 0}
    Real: float32
    since: 4
inputs:
  - {name: scores, tensor: T, shape: [N, H, W, A], layout: nchw, doc: For each anchor at each cell.}
  - name: deltas
    tensor: T
    shape: [N, H, W, 4 * A]
    layout: nchw
    doc: (dx, dy, dw, dh) for each anchor at each cell.
  - name: anchors
    tensor: Anchor
    shape: [A, 4]
    doc: The boxes of the first cell, as (x1, y1, x2, y2).
    constant: true
  - {name: image_sizes, tensor: Box, shape: [N, 2], doc: "Each as (height, width)."}
  - name: stride_height
    scalar: Real
    doc: Image pixels for each row of the map.
    above: 0
    enforced: {min: never}
  - name: stride_width
    scalar: Real
    doc: Image pixels for each column of the map.
    above: 0
    enforced: {min: never}
  - {name: pre_nms_limit, scalar: int32, doc: Candidates for each image. No limit if below 1.}
  - {name: post_nms_limit, scalar: int32, doc: Results for each image. No limit if below 1.}
  - {name: iou_threshold, scalar: Real, min: 0, enforced: {min: never}}
  - {name: min_size, scalar: Real, doc: Both sides of a clipped box must exceed this.}
  - {use: nchw, with: {trailing: false}}
outputs:
  - name: kept_scores
    tensor: T
    shape: [M]
    quantized_like: scores
    compare: moved
    unordered_within: kept_batch
  - {name: kept_boxes, tensor: Box, shape: [M, 4], unordered_within: kept_batch}
  - {name: kept_batch, tensor: int32, shape: [M], compare: exact}
sample:
  draw:
    N: extent(1, 2)
    H: extent(1, 3)
    W: extent(1, 3)
    A: extent(1, 3)
    scores: "[score - 0.25 for score in ranked]"
    # The map spans about one anchor, so that boxes overlap and their sizes are not lost in rounding.
    stride_height: ceil(uniform(32, 128) / max(H, 1)) / 8
    stride_width: ceil(uniform(32, 128) / max(W, 1)) / 8
    anchors: >-
      flatten([[8 - uniform(3, 12), 8 - uniform(3, 12), 8 + uniform(3, 12), 8 + uniform(3, 12)]
      for anchor in range(A)])
    # Beside a limit before NMS no box may be too small, so each then keeps its anchor's centre,
    # which is within the image. The limit also shuts out the scores that tie.
    preselects: flip() or live < H * W * A
    pre_nms_limit: pick((live + 1) // 2, live) if preselects else pick(-1, 0)
    deltas.range: "[-0.3, 0.3] if preselects else [-0.75, 0.75]"
    image_sizes: >-
      flatten([[(H - 1) * stride_height + (13 if preselects else 4) + uniform(0, 10),
      (W - 1) * stride_width + (13 if preselects else 4) + uniform(0, 10)] for n in range(N)])
    min_size: uniform(0, 0.25) if preselects else uniform(1, 10)
    post_nms_limit: pick(1, live) if limited else -pick(1, 2)
    limited: flip()
  cases:
    crowded: {N: 1, H: 10, W: 9, A: 4, limited: 0, iou_threshold: 1024}
accuracy:
  # As for AXIS_ALIGNED_BBOX_TRANSFORM, with smaller deltas and an anchor that has been moved.
  extra: 9 * deltas.roundoff * (anchors.peak + max(H * stride_height, W * stride_width))
  close_calls: [deltas, anchors, image_sizes]
harmless_faults:
  swap.scores.deltas: They never have one shape.
  ignore.nchw: The scores and deltas agree in shape in one layout only.
  wrap.kept_boxes: A box is clipped to its image, whose size has the output's type.
notes:
  - A `post_nms_limit` of 0 is no limit in the documentation, which this spec follows. Android's
    reference gives no boxes. No example has one.
  - The documentation would keep a box of exactly `min_size`, and does not say whether small boxes
    count towards `pre_nms_limit`. Android's reference drops that box, counts them, and also drops a
    box whose centre is on the image's far edge. This spec follows the reference, and no example
    depends on any of these.
  - Nothing says which of two equal scores wins. Here the earlier does, as the CTS vectors need.
  - The documentation types quantized image sizes as quant16_symm, and the real scalars as float32.
    Android's validator wants quant16, and float16 beside float16 data.
  - Android's reference checks the quantization of anchors and boxes beside quant8 scores only. The
    documentation fixes it beside quant8_signed scores too.
examples:
  - name: two_images
    doc: Strides differ by axis, each image clips at its own size, and a score may be negative.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    inputs:
      scores:
        [[[[-0.375, 3], [0.5, 2.75], [1.125, 3.5]],
          [[0.375, 3.375], [-0.625, 1.25], [-0.125, 2.25]]],
         [[[2.375, -0.375], [3.875, 0.125], [0, 3.625]],
          [[-1, -0.25], [0.875, -0.875], [1.5, 0.375]]]]
      deltas:
        [[[[0.375, 0, 0.125, 0.375, -0.125, 0.125, -0.125, -0.375],
           [-0.25, 0, -0.5, 0.25, 0.5, 0.25, -0.375, -0.375],
           [0, -0.125, -0.25, 0, 0.375, -0.125, -0.25, 0.5]],
          [[-0.25, 0.5, 0.25, 0.375, -0.25, -0.125, -0.375, -0.25],
           [0, 0.25, 0, -0.25, 0.5, 0, -0.25, 0.375],
           [-0.125, 0.5, -0.125, 0.375, 0.375, -0.375, 0.25, 0.375]]],
         [[[-0.25, -0.25, 0.375, -0.25, -0.125, 0.25, -0.125, 0],
           [0.25, -0.375, -0.375, 0.5, -0.5, 0, -0.25, -0.375],
           [0, 0.25, -0.5, -0.25, 0, -0.375, 0.375, -0.375]],
          [[-0.25, -0.5, -0.25, 0.25, 0.25, -0.25, -0.375, 0.125],
           [0.125, 0, 0.125, 0.125, 0.125, 0.5, 0.125, 0],
           [0, 0.375, 0.375, 0.5, -0.375, -0.375, 0.125, 0]]]]
      anchors: [[-2, -1, 6, 3], [0, -2, 3, 6]]
      image_sizes: [[9, 10], [7, 12.5]]
      stride_height: 4
      stride_width: 2
      pre_nms_limit: -1
      post_nms_limit: -1
      iou_threshold: 0.3125
      min_size: 0.5
      nchw: false
    outputs:
      kept_scores: [3.5, 3.375, 2.75, 1.125, 0.5, 0.375, 3.875, 2.375, 1.5, 0.375, 0.125, -0.875]
      kept_boxes:
        [[5.4567988, 0, 7.7932012, 7.5948851],
         [0, 1.8847969, 1.7809339, 8.1152031],
         [3.9690661, 1.2508429, 6.0309339, 6.7491571],
         [2.8847969, 0, 9.1152031, 2.5],
         [0, 0, 4.4261226, 3.5680508],
         [0, 4.0900172, 5.1361017, 9],
         [3.2508429, 0, 8.7491571, 2.7974425],
         [0, 0, 5.8199657, 1.5576016],
         [0.18003434, 3.2025575, 11.819966, 7],
         [2.6752773, 0, 6.0747227, 7],
         [0.83179883, 0, 3.1682012, 4.7491571],
         [2.1752773, 6, 5.5747227, 7]]
      kept_batch: [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          scores: {scale: 0.125, zero_point: 100}
          deltas: {scale: 0.03125, zero_point: 140}
      - row: quant8_signed
        quantization:
          scores: {scale: 0.0625, zero_point: -30}
          deltas: {scale: 0.125, zero_point: 17}
  - name: pre_nms_limit
    doc: Suppression leaves each image fewer boxes than the limit.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: two_images
    inputs:
      pre_nms_limit: 4
    outputs:
      kept_scores: [3.5, 3.375, 2.75, 3.875, 2.375, 1.5]
      kept_boxes:
        [[5.4567988, 0, 7.7932012, 7.5948851],
         [0, 1.8847969, 1.7809339, 8.1152031],
         [3.9690661, 1.2508429, 6.0309339, 6.7491571],
         [3.2508429, 0, 8.7491571, 2.7974425],
         [0, 0, 5.8199657, 1.5576016],
         [0.18003434, 3.2025575, 11.819966, 7]]
      kept_batch: [0, 0, 0, 1, 1, 1]
  - name: post_nms_limit
    doc: A `pre_nms_limit` of 0 is no limit.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: two_images
    inputs:
      pre_nms_limit: 0
      post_nms_limit: 4
    outputs:
      kept_scores: [3.5, 3.375, 2.75, 1.125, 3.875, 2.375, 1.5, 0.375]
      kept_boxes:
        [[5.4567988, 0, 7.7932012, 7.5948851],
         [0, 1.8847969, 1.7809339, 8.1152031],
         [3.9690661, 1.2508429, 6.0309339, 6.7491571],
         [2.8847969, 0, 9.1152031, 2.5],
         [3.2508429, 0, 8.7491571, 2.7974425],
         [0, 0, 5.8199657, 1.5576016],
         [0.18003434, 3.2025575, 11.819966, 7],
         [2.6752773, 0, 6.0747227, 7]]
      kept_batch: [0, 0, 0, 0, 1, 1, 1, 1]
  - name: min_size_nchw
    doc: Boxes that are too narrow or too low are dropped, and the limit is not reached.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    inputs:
      scores: [[[[1.25, -0.875, 2.75]], [[0.875, 1.5, 0]]]]
      deltas:
        [[[[0.25, 0.25, 0.5]],
          [[0.25, 0.25, 0.125]],
          [[0.375, 0.375, 0.125]],
          [[-0.375, -0.125, 0]],
          [[0.5, 0.375, -0.25]],
          [[0.375, 0.5, 0.25]],
          [[0.25, -0.375, 0.375]],
          [[0.25, 0.25, -0.5]]]]
      anchors: [[-1, -2, 3, 4], [-3, 0, 5, 3.5]]
      image_sizes: [[11, 7]]
      stride_height: 1.5
      stride_width: 2.5
      pre_nms_limit: -1
      post_nms_limit: 50
      iou_threshold: 0.5
      min_size: 2.5
      nchw: true
    outputs:
      kept_scores: [1.5, 1.25, -0.875]
      kept_boxes:
        [[3.7508429, 1.2529555, 7, 5.7470445],
         [0, 0.43813216, 4.9099828, 4.5618678],
         [1.5900172, 0, 7, 5.1474907]]
      kept_batch: [0, 0, 0]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          scores: {scale: 0.0625, zero_point: 31}
          deltas: {scale: 0.125, zero_point: 9}
      - row: quant8_signed
        quantization:
          scores: {scale: 0.125, zero_point: 55}
          deltas: {scale: 0.0625, zero_point: -100}
  - name: small_box_first
    doc: The best box is too small, so it suppresses nothing and uses up no place.
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    inputs:
      scores: [[[[0.75], [0.5], [0.25]]]]
      deltas: [[[[0, 0, -1, 0], [-0.25, 0, -0.5, 0], [0, 0, 0, 0]]]]
      anchors: [[0, 1, 4, 7]]
      image_sizes: [[9, 20]]
      stride_height: 8
      stride_width: 1
      pre_nms_limit: -1
      post_nms_limit: 2
      iou_threshold: 0.5
      min_size: 2
      nchw: false
    outputs:
      kept_scores: [0.5, 0.25]
      kept_boxes: [[0.78693868, 1, 3.2130613, 7], [2, 1, 6, 7]]
      kept_batch: [0, 0]
  - name: chain
    doc: A box that has been suppressed suppresses no other.
    source: worked out from the formula
    like: small_box_first
    inputs:
      deltas: [[[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]]
      post_nms_limit: -1
    outputs:
      kept_scores: [0.75, 0.25]
      kept_boxes: [[0, 1, 4, 7], [2, 1, 6, 7]]
      kept_batch: [0, 0]
  - name: no_proposals
    source: torchvision 0.14's box decoding and NMS in float64, joined with NumPy
    like: small_box_first
    inputs:
      min_size: 30
    outputs:
      kept_scores: {shape: [0]}
      kept_boxes: {shape: [0, 4]}
      kept_batch: {shape: [0]}
