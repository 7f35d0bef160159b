op: AXIS_ALIGNED_BBOX_TRANSFORM
code: 41
summary: Moves and resizes each box by its deltas for each class, and clips it to its image.
doc: >-
  A box's centre moves by (dx * width, dy * height), and its size is multiplied by (e^dw, e^dh),
  with no cap. Sizes have no "+ 1", and the clip is to the image's full size. No box is dropped.
heavy: true
include: [box_types, batch_in_range, ordered_boxes]
inputs:
  - {name: boxes, tensor: Box, shape: [R, 4], doc: "Each as (x1, y1, x2, y2)."}
  - {name: deltas, tensor: T, shape: [R, D], doc: "(dx, dy, dw, dh) for each box and class."}
  - use: box_batch
  - {name: image_sizes, tensor: Box, shape: [N, 2], doc: "Each as (height, width)."}
outputs:
  - {name: output, tensor: Box, shape: [R, D], doc: "(x1, y1, x2, y2) for each box and class."}
may_be_empty: [R]
let:
  classes: D // 4
rules:
  four-deltas-per-class:
    require: D % 4 == 0
    says: each class has four deltas
    violate: {deltas.shape: [R, D + 1], output.shape: [R, D + 1]}
sample:
  draw:
    K: extent(1, 3)
    D: 4 * K
    # Never special values: clipping a NaN has no one answer.
    deltas: "[uniform(-1, 1) for delta in range(R * D)]"
    image_sizes: "[uniform(12, 48) for side in range(2 * N)]"
accuracy:
  # A corner is a difference, so its error follows the box's scale. With deltas up to 1, the centre
  # and its shift are off by three roundings each, and half the new size by 2e.
  extra: 12 * boxes.roundoff * boxes.peak
harmless_faults:
  tail.4: The last axis is a multiple of 4.
  wrap.output: A box is clipped to its image, whose size has the output's type.
notes:
  - The documentation gives no type for the image sizes. Android's validator wants the boxes'.
examples:
  - name: two_classes
    doc: No box is square, all four deltas differ, and nothing is clipped.
    source: torchvision 0.14 in float64
    inputs:
      boxes: [[4, 6, 12, 9], [10.5, 3.25, 13, 15], [5, 8, 18, 12.5]]
      deltas:
        [[0.25, -0.5, 0.125, 0.75, -0.125, 1, -1.5, -0.25],
         [1.5, 0.125, 0.5, -0.75, -1, 0.25, 1, -0.125],
         [0.125, 0.5, -0.375, 0.25, 0, -0.75, -1, 0.625]]
      batch: [0, 1, 1]
      image_sizes: [[20, 32], [28, 24]]
    outputs:
      output:
        [[5.4674062, 2.8245, 14.532594, 9.1755, 6.1074794, 9.3317988, 7.8925206, 11.668201],
         [13.439098, 7.8185965, 17.560902, 13.368903, 5.8521477, 6.8778307, 12.647852,
          17.247169],
         [8.6576197, 9.6109428, 17.59238, 15.389057, 9.1087836, 2.6714466, 13.891216, 11.078553]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          deltas: {scale: 0.125, zero_point: 100}
      - row: quant8_signed
        quantization:
          deltas: {scale: 0.03125, zero_point: -21}
  - name: clipped
    doc: Each image has its own size. Boxes that end up outside collapse onto its border.
    source: torchvision 0.14 in float64
    inputs:
      boxes: [[2, 1, 14, 7], [2, 1, 14, 7], [12, 14, 20, 18], [1, 2, 3, 5]]
      deltas:
        [[0, 0.25, 1, 1.5], [0, 0.25, 1, 1.5], [0.125, 0, -0.5, 0.25], [-2, 0.5, 0.25, -0.5]]
      batch: [2, 0, 0, 0]
      image_sizes: [[15.5, 9], [3, 4], [10, 17.25]]
    outputs:
      output:
        [[0, 0, 17.25, 10],
         [0, 0, 9, 15.5],
         [9, 13.431949, 9, 15.5],
         [0, 4.090204, 0, 5.909796]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          deltas: {scale: 0.0625, zero_point: 141}
      - row: quant8_signed
        quantization:
          deltas: {scale: 0.125, zero_point: 60}
  - name: unchanged_and_flat
    doc: Zero deltas change nothing, and a box may have no width, no height or neither.
    source: torchvision 0.14 in float64
    inputs:
      boxes: [[1.5, 2, 4, 9], [3, 1, 3, 5], [2, 6, 7, 6], [5, 4, 5, 4]]
      deltas: [[0, 0, 0, 0], [1, 0.25, 0.5, -0.5], [0.25, -1, -0.25, 1], [1, -1, 0.5, 2]]
      batch: [0, 0, 0, 0]
      image_sizes: [[12, 10]]
    outputs:
      output:
        [[1.5, 2, 4, 9], [3, 2.7869387, 3, 5.2130613], [3.802998, 6, 7.697002, 6], [5, 4, 5, 4]]
  - name: large_growth
    doc: Some frameworks cap dw and dh at log(1000 / 16). NNAPI does not.
    source: torchvision 0.14 in float64
    inputs:
      boxes: [[20, 12, 20.125, 12.125]]
      deltas: [[0, 0, 5, 4.5]]
      batch: [0]
      image_sizes: [[30, 40]]
    outputs:
      output: [[10.786678, 6.4364293, 29.338322, 17.688571]]
  - name: no_boxes
    source: worked out from the formula
    like: two_classes
    inputs:
      boxes: {shape: [0, 4]}
      deltas: {shape: [0, 8]}
      batch: {shape: [0]}
    outputs:
      output: {shape: [0, 8]}
