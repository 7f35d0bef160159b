# Draws the ends of ROI_POOLING's regions along one axis, which has `cells` cells and `bins` bins.
# Where a bin's size is inexact in floats, an edge that should be whole can land a cell off. That is
# harmless only at the end of the map, so such a region is stretched to there, or else starts there.
params: {axis: row, cells: H, bins: out_height, start: y1, end: y2, stride: stride_height}
sample:
  draw:
    ${axis}_cells: >-
      flatten([[a, b] if 64 * (b - a + 1) % $bins == 0
      else [a, $cells - 1] if all(i * ($cells - a) % $bins != 0 for i in range(1, $bins))
      else [$cells - 1, $cells - 1]
      for a, b in [sorted([pick(0, $cells), pick(0, $cells)]) for r in range(R)]])
    ${axis}_ends: "[cell + uniform(-0.35, 0.35) for cell in ${axis}_cells]"
  require:
    - >-
      all(64 * (b - a + 1) % $bins == 0
      or b + 1 >= $cells and all(i * (b - a + 1) % $bins != 0 for i in range(1, $bins))
      for a, b in [[round($start / $stride), round($end / $stride)]
      for x1, y1, x2, y2 in rows(rois, 4)])
    # Nor may four roundings carry any other edge to a whole number.
    - 4 * rois.roundoff * ($cells + 1) * $bins < 1
