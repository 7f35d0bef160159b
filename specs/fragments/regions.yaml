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
notes:
  - The documentation lets a region stick out of the map. Android's reference refuses one that does.
  - The documentation types the strides as float32. Beside float16 data they must be float16.
