op: HEATMAP_MAX_KEYPOINT
code: 56
summary: Finds the peak of each keypoint's heat map, between cells, and places it in its box.
doc: >-
  Central differences fit a quadratic around the largest cell, with the map mirrored at its border.
  The peak is where that quadratic is level, drawn in to at most 1.5 cells away along either axis,
  or the cell itself if the fit is nearly singular. The map covers its box, with each cell's value
  at the cell's centre. The point is not clipped to the box.
heavy: true
discontinuous: true
include: [box_types, ordered_boxes]
inputs:
  - {name: heatmaps, tensor: T, shape: [B, S, S, K], layout: nchw, doc: For each box and keypoint.}
  - {name: boxes, tensor: Box, shape: [B, 4], doc: "Each as (x1, y1, x2, y2)."}
  - {use: nchw, with: {trailing: false}}
outputs:
  - {name: scores, tensor: T, shape: [B, K], doc: The quadratic's value at each peak.}
  - {name: points, tensor: Box, shape: [B, K, 2], doc: "Each as (x, y)."}
let:
  flatness: 0.001 if heatmaps.type == 'float16' else 0.00001
rules:
  at-least-two-cells:
    require: S >= 2
    says: a heat map has at least two rows and columns
    violate: {heatmaps.shape: [B, 1, 1, K]}
sample:
  draw:
    B: extent(1, 3)
    S: extent(2, 5)
    K: extent(1, 4)
    # One cell of each map stands far enough above the noise that the fit is never near singular.
    level: uniform(-4, 2)
    noise: "[uniform(-1, 1) for i in range(101)]"
    heights: "[uniform(1.625, 3) for i in range(B * K)]"
    hottest: "[pick(0, S * S - 1) for i in range(B * K)]"
    heatmaps: >-
      flatten([[level + (heights[b * K + i % K] if i // K == hottest[b * K + i % K]
      else noise[(b * 37 + i) % 101]) for i in range(S * S * K)] for b in range(B)])
  cases:
    many_peaks: {B: 24, S: 3, K: 17}
accuracy:
  terms: 8 # The differences, the determinant, the offset and its place in the box.
  close_calls: [heatmaps]
harmless_faults:
  wrap.points: An offset of 1.5 cells from an inner cell ends within the box.
notes:
  - The documentation names the method and none of its constants. The mirroring and the 1.5 cells
    follow the CTS vectors. `flatness`, below which a fit is singular, follows Android's reference,
    and no example comes near it.
  - Of equal largest cells the first wins, as in the CTS vectors. No example has two.
  - For quant8_signed maps the documentation asks for boxes with a zero point of -128, which quant16
    cannot have. It must be 0.
examples:
  - name: inner_peaks
    doc: Each peak lies between cells on both axes, and no box is square.
    source: NumPy, from the formula
    inputs:
      heatmaps:
        [[[[1.5, 1, -2.5], [-1.5, -0.5, 0.5], [-1.5, 1.5, 1.5], [1.25, -0.25, 1.25]],
          [[-0.5, 1.25, 2], [0, -0.25, 3.5], [3, -2.25, 1.5], [-1.25, 0.75, -2.75]],
          [[-0.5, 2, -0.25], [0.75, 3.25, 1.25], [-2.75, -2.75, 1.25], [-0.75, 0.5, 0]],
          [[0, -1.5, -1.5], [-3, 0.25, -0.25], [-2.75, -1.5, 1], [1.75, -1, -2.25]]],
         [[[-0.5, -0.75, 1.75], [1.75, -1, -1.75], [-1.5, -0.75, -2], [-1.75, 2, -0.5]],
          [[-0.25, 1.5, 1.5], [1, -2.25, -2.75], [2.25, 4, 1.75], [-0.25, 1.5, -1.75]],
          [[2.5, -1.5, 2], [0.75, 2.5, 4.25], [3.75, 2.25, 0], [1.75, -2.5, 2.5]],
          [[0.5, -1.75, -1.25], [-2, -1.5, -1.25], [-1.5, -1, 0], [-2.25, 1.5, -3]]]]
      boxes: [[4, 10, 36, 22], [20.5, 2, 30, 42]]
      nchw: false
    outputs:
      scores: [[3.0410328, 3.6391136, 3.5260643], [4.0289889, 4.2958777, 4.3471901]]
      points:
        [[[23.372298, 14.341473], [13.373778, 17.482811], [15.311903, 14.745004]],
         [[26.642393, 24.254174], [26.850177, 18.77305], [23.702319, 27.569669]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          heatmaps: {scale: 0.125, zero_point: 100}
          scores: {scale: 0.03125, zero_point: 20}
      - row: quant8_signed
        quantization:
          heatmaps: {scale: 0.25, zero_point: -20}
          scores: {scale: 0.0625, zero_point: -90}
  - name: border_peaks_nchw
    doc: Peaks move along a border but not across it. Values are negative, and one box is flat.
    source: NumPy, from the formula
    inputs:
      heatmaps:
        [[[[-4.25, -2.25, -5.75], [-4.75, -4.25, -6.25], [-6.5, -4.5, -4.5]],
          [[-5.75, -6.25, -4.5], [-6, -2.75, -2], [-6.25, -2.5, -2.5]]],
         [[[-6, -5.75, -3.75], [-4.25, -7, -5.5], [-6, -1.75, -5.75]],
          [[-6, -5.5, -4.25], [-1.5, -4.25, -3.5], [-4.75, -2.5, -4.5]]],
         [[[-6.25, -3.75, -4.25], [-4.25, -2.5, -4.75], [-1.25, -3, -2.75]],
          [[-2.5, -3.25, -1], [-4.25, -6.5, -4.25], [-6, -2.5, -6.5]]]]
      boxes: [[0, 3, 24, 12], [8, 1, 14, 31], [5, 6, 5, 15]]
      nchw: true
    outputs:
      scores: [[-2.1988636, -1.8333333], [-1.749053, -1.4747984], [-1.25, -1]]
      points:
        [[[10.909091, 4.5], [20, 8.5]],
         [[11.030303, 26], [9, 16.806452]],
         [[5, 13.5], [5, 7.5]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          heatmaps: {scale: 0.25, zero_point: 190}
          scores: {scale: 0.0625, zero_point: 222}
      - row: quant8_signed
        quantization:
          heatmaps: {scale: 0.125, zero_point: 70}
          scores: {scale: 0.03125, zero_point: 45}
  - name: ridge
    doc: The quadratic is level far along a diagonal ridge, so the peak is drawn in to 1.5 cells.
    source: NumPy, from the formula
    inputs:
      heatmaps: [[[[3], [3.5], [-1]], [[3.5], [4], [2]], [[-1.25], [2.5], [2.25]]]]
      boxes: [[30, 40, 54, 52]]
      nchw: false
    outputs:
      scores: [[5.0353374]]
      points: [[[30.988235, 40]]]
    types: [float32, float16]
