# The first inputs of an operation that resamples regions of a feature map onto a fixed grid.
include:
  - box_types
  - batch_in_range
  - {use: ordered_boxes, with: {boxes: rois}}
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw, doc: The feature maps.}
  - name: rois
    tensor: Box
    shape: [R, 4]
    doc: The regions, as (x1, y1, x2, y2) in the pixels of the original image.
  - use: box_batch
  - {name: out_height, scalar: int32, min: 1}
  - {name: out_width, scalar: int32, min: 1}
  - {name: stride_height, scalar: Real, above: 0, doc: Image pixels for each row of the map.}
  - {name: stride_width, scalar: Real, above: 0, doc: Image pixels for each column of the map.}
rules:
  rois-inside:
    require: >-
      all(0 <= x1 and 0 <= y1 and x2 / stride_width <= W and y2 / stride_height <= H
      for x1, y1, x2, y2 in rows(rois, 4))
    says: each region lies within the feature map
    violate: {rois: "[0, 0, (W + 1) * stride_width, stride_height] * R"}
    enforced: never
sample:
  draw:
    H: extent(1, 7)
    W: extent(1, 7)
    R: extent(1, 4)
    out_height: extent(1, 4)
    out_width: extent(1, 4)
    stride_height: "[0.5, 1, 2, 4, 16, 1.5, 3][pick(0, 6)]"
    stride_width: "[0.5, 1, 2, 4, 16, 1.5, 3][pick(0, 6)]"
    # With an inexact reciprocal, a region that ends on the far edge could seem to stick out.
    bottom: H - 0.25 if stride_height in [1.5, 3] else H
    right: W - 0.25 if stride_width in [1.5, 3] else W
    # Two ends for each region, in cells. Those beyond the map are moved onto its edge.
    row_ends: "[H * uniform(-0.2, 1.2) for end in range(2 * R)]"
    column_ends: "[W * uniform(-0.2, 1.2) for end in range(2 * R)]"
    ys: "[clamp(y, 0, bottom) * stride_height for y in row_ends]"
    xs: "[clamp(x, 0, right) * stride_width for x in column_ends]"
    rois: >-
      flatten([[min(xs[i:i + 2]), min(ys[i:i + 2]), max(xs[i:i + 2]), max(ys[i:i + 2])]
      for i in range(2 * R) if i % 2 == 0])
accuracy:
  close_calls: [rois]
notes:
  - The documentation lets a region stick out of the map. Android's reference refuses one that does.
  - The documentation types the strides as float32. Beside float16 data they must be float16.
