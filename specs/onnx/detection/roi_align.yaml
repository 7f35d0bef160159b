op: RoiAlign
versions: [10, 16, 22]
summary: Samples each region of a feature map onto a fixed grid, bilinearly.
doc: >-
  A region is scaled and cut into equal bins. A bin's result is the mean or the largest of evenly spaced
  samples. Cell j of the map lies at coordinate j, or at j + 0.5 under half_pixel.
discontinuous: true # An adaptive sample count is a ceiling.
include: [onnx_floats]
inputs:
  - {name: x, tensor: T, shape: [N, C, H, W]}
  - {name: rois, tensor: T, doc: "The regions, as (x1, y1, x2, y2).", shape: [R, 4]}
  - {name: batch_indices, tensor: int64, doc: The image of each region., shape: [R]}
attributes:
  - {name: mode, scalar: string, one_of: [avg, max], default: avg}
  - {name: output_height, scalar: int64, min: 1, default: 1, enforced: {min: never}}
  - {name: output_width, scalar: int64, min: 1, default: 1, enforced: {min: never}}
  - name: sampling_ratio
    scalar: int64
    doc: A bin's samples along each axis. 0 means its size in cells, rounded up.
    min: 0
    max: 1024
    default: 0
    enforced: {min: never, max: never}
  - {name: spatial_scale, scalar: float32, doc: A factor on the coordinates of the regions., default: 1.0}
  - name: coordinate_transformation_mode
    scalar: string
    one_of: [half_pixel, output_half_pixel]
    default: 0 if version >= 16 else 1
    since: 16
    enforced: {value: never}
outputs:
  - {name: y, tensor: T, shape: [R, C, output_height, output_width]}
let:
  shift: 0.5 if coordinate_transformation_mode == 'half_pixel' else 0.0
rules:
  batch-in-range:
    require: all(0 <= b < N for b in batch_indices)
    says: each region names an existing image
    violate: {batch_indices: "[N] * R"}
own_limits:
  regions-within-limit:
    require: all(abs(v * spatial_scale) <= 65536 for v in rois)
    says: no scaled coordinate is beyond 65536
unsettled:
  outside:
    when: >-
      any(min(x1, y1) * spatial_scale < shift or x2 * spatial_scale - shift > W - 1
          or y2 * spatial_scale - shift > H - 1 for x1, y1, x2, y2 in rows(rois, 4))
    says: what lies beyond the outermost cells
  small-region:
    when: any(min(x2 - x1, y2 - y1) * spatial_scale < 1 for x1, y1, x2, y2 in rows(rois, 4))
    says: whether a region of less than one cell is enlarged
  largest-blend:
    when: >-
      mode == 'max'
      and (sampling_ratio != 0 or any(v < 0 for v in x)
           or any(v * spatial_scale - shift + 0.5 != floor(v * spatial_scale - shift + 0.5) for v in rois)
           or any(round((x2 - x1) * spatial_scale) % output_width != 0
                  or round((y2 - y1) * spatial_scale) % output_height != 0 for x1, y1, x2, y2 in rows(rois, 4)))
    says: >-
      whether max takes the largest interpolated sample, as in the standard's text, or the largest weighted
      corner, as in its test, unless each sample is one cell and none is negative
accuracy:
  # Placing a sample rounds four times on each axis, where the slope is up to twice the largest element. Its
  # weights and corners round eight times, and a mean once for each sample.
  extra: >-
    x.peak * x.roundoff
    * (8 * (H + W - 2) + 8 + (sampling_ratio * sampling_ratio if sampling_ratio > 0
                              else ceil_div(H, output_height) * ceil_div(W, output_width)))
sample:
  draw:
    N: extent(1, 2)
    C: extent(1, 3)
    R: extent(1, 4)
    # In half precision, a large map leaves no room for a bound.
    H: 1 + extent(1, 7) if x.bits > 16 else pick(2, 4)
    W: 1 + extent(1, 7) if x.bits > 16 else pick(2, 4)
    output_height: extent(1, 4)
    output_width: extent(1, 4)
    mode: 0
    sampling_ratio: pick(0, 3)
    spatial_scale: pick_from([1.0, 0.5, 0.0625, 2.0])
    batch_indices: "[floor(uniform(0, N - 0.001)) for r in range(R)]"
    # In eighths of a cell, so that a region's size is exact.
    firsts: "[round(uniform(0, 8 * ([W, H][i % 2] - 2))) for i in range(2 * R)]"
    lasts: "[round(uniform(firsts[i] + 8, 8 * ([W, H][i % 2] - 1))) for i in range(2 * R)]"
    rois: >-
      flatten([[(v / 8 + shift) / spatial_scale for v in firsts[2 * r:2 * r + 2] + lasts[2 * r:2 * r + 2]]
               for r in range(R)])
notes:
  - The standard has no limit on the samples or the coordinates. Those here keep a small model from asking
    for endless work.
examples:
  - name: two_regions
    inputs:
      x:
        [[[[2, 1.75, 2.75, -1.75], [0, -0.25, 0.5, 1.25], [2.25, -2.75, 0.75, -1.25]]], [[[0.25, -3,
         -2, -2.5], [-2.25, 1, -0.75, -1], [-0.5, -1.5, 1.5, 2.5]]]]
      rois: [[1, 1, 5, 4], [2, 1, 6, 3]]
      batch_indices: [1, 0]
    attributes: {output_height: 1, output_width: 2, spatial_scale: 0.5}
    since: 16
    outputs:
      y: [[[[-0.8828125, -0.703125]]], [[[0.75, 1.625]]]]
    source: NumPy, onnx.reference and ONNX Runtime
  - name: unshifted
    until: 10
    inputs:
      x: [[[[0, -0.25, -0.75, 1], [-1.5, 0.5, -1.25, -2], [-0.5, -1.75, 1.25, 0.25]]]]
      rois: [[0, 0.5, 3, 2]]
      batch_indices: [0]
    attributes: {output_height: 2, output_width: 2, sampling_ratio: 2}
    outputs:
      y: [[[[-0.258789062, -1.12060547], [-0.8203125, -0.046875]]]]
    source: NumPy and ONNX Runtime
  - name: largest
    since: 16
    inputs:
      x: [[[[9, 9, 9, 9, 9, 9], [9, 1, 4, 2, 0.5, 9], [9, 3, 2, 6, 5, 9], [9, 9, 9, 9, 9, 9]]]]
      rois: [[1, 1, 5, 3]]
      batch_indices: [0]
    attributes: {mode: max, output_height: 1, output_width: 2}
    outputs:
      y: [[[[4, 6]]]]
    source: onnx.reference and ONNX Runtime
