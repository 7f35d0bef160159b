op: MaxRoiPool
versions: [1, 22]
summary: Cuts each region of a feature map into a fixed grid of bins, and takes each bin's maximum.
doc: >-
  A region's corners are scaled and rounded to cells, and both ends are included. A bin holds every cell
  that it touches, and gives 0 if it holds none.
discontinuous: true
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, H, W]}
  - {name: rois, tensor: T, doc: "The regions, as (image, x1, y1, x2, y2).", shape: [R, 5]}
attributes:
  - {name: pooled_shape, list: int64, doc: The rows and the columns of bins., shape: [2], min: 1}
  - {name: spatial_scale, scalar: float32, doc: A factor on the coordinates of the regions., default: 1.0}
outputs:
  - {name: y, tensor: T, shape: "[R, C] + pooled_shape", compare: moved}
rules:
  batch-in-range:
    require: all(0 <= region[0] < N for region in rows(rois, 5))
    says: each region names an existing image
    violate: {rois: "replace(rois, 0, 1.0 * N)"}
own_limits:
  regions-within-limit:
    require: all(all(abs(v * spatial_scale) <= 16777216 for v in region[1:]) for region in rows(rois, 5))
    says: no scaled coordinate is beyond 2^24
unsettled:
  uneven-bins:
    when: >-
      any(any(v * spatial_scale != floor(v * spatial_scale) for v in [x1, y1, x2, y2])
          or not (0 <= x1 <= x2 and 0 <= y1 <= y2 and x2 * spatial_scale < W and y2 * spatial_scale < H)
          or (floor((y2 - y1) * spatial_scale) + 1) % pooled_shape[0] != 0
          or (floor((x2 - x1) * spatial_scale) + 1) % pooled_shape[1] != 0
          for image, x1, y1, x2, y2 in rows(rois, 5))
    says: which cells a bin holds, unless its region is whole cells of the map that the bins divide evenly
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 3)
    R: extent(1, 4)
    columns: extent(1, 3)
    pooled_shape: "[pick(1, 3), columns]"
    H: pooled_shape[0] - 1 + extent(1, 7)
    W: pooled_shape[1] - 1 + extent(1, 7)
    spatial_scale: pick_from([1.0, 0.5, 0.0625, 2.0])
    heights: "[pooled_shape[0] * round(uniform(1, H // pooled_shape[0])) for r in range(R)]"
    widths: "[pooled_shape[1] * round(uniform(1, W // pooled_shape[1])) for r in range(R)]"
    tops: "[round(uniform(0, H - height)) for height in heights]"
    lefts: "[round(uniform(0, W - width)) for width in widths]"
    rois: >-
      flatten([[1.0 * round(uniform(0, N - 1))]
               + [v / spatial_scale for v in [lefts[r], tops[r], lefts[r] + widths[r] - 1, tops[r] + heights[r] - 1]]
               for r in range(R)])
notes:
  - The standard does not say that both ends of a region are included. They are in Fast R-CNN, which
    the op comes from.
examples:
  - name: two_regions
    inputs:
      x:
        [[[[0.5, -2.25, 1.75, 2.25], [0, 0.25, 1.5, -1.75], [2, -2.5, 2.75, -0.75]]], [[[-2.75,
         -1.25, -2, 2.5], [0.75, -1.5, -1, 1], [-0.25, 1.25, -3, -0.5]]]]
      rois: [[1, 0, 0, 6, 2], [0, 2, 2, 4, 4]]
    attributes: {pooled_shape: [1, 2], spatial_scale: 0.5}
    outputs:
      y: [[[[0.75, 2.5]]], [[[0.25, 2.75]]]]
    source: NumPy and ONNX Runtime
