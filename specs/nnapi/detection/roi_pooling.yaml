op: ROI_POOLING
code: 82
summary: Cuts each region of a feature map into a fixed grid of bins, and takes each bin's maximum.
doc: >-
  A region's corners are divided by the strides and rounded to cells, halves up, and both ends are
  included. A bin holds every cell that it touches, so neighbours may overlap. A bin that lies
  wholly beyond the map gives real zero.
discontinuous: true
inputs:
  - use: regions
  - use: pooled_axis
  - use: pooled_axis
    with: {axis: column, cells: W, bins: out_width, start: x1, end: x2, stride: stride_width}
  - {use: nchw, with: {trailing: false}}
outputs:
  - name: output
    tensor: T
    shape: [R, out_height, out_width, C]
    layout: nchw
    quantized_like: input
    compare: moved
notes:
  - The documentation says only that bounds are rounded. How, and what an empty bin gives, follow
    the CTS vectors.
  - This spec finds the bounds of bins in integers. Android's reference uses floats, where a whole
    bound can land one cell off, so the examples' bin sizes are exact in float16.
examples:
  - name: overlapping_bins
    doc: Corners round both up and down, and bins share the cells that they split.
    source: torchvision 0.14 in float64
    inputs:
      input:
        [[[[-5.75, -4.25], [6, -7], [4, 4], [6, 0.75], [0.5, 4.25], [-5.5, -6], [3.5, 3]],
          [[2.25, 5.5], [4, 3.5], [1, 1.5], [-3, -3], [5.75, -5], [6, 2.25], [-6.75, 1.5]],
          [[1.25, -3.5], [-6.5, 4.5], [6, 3], [0.5, 4], [5.25, -6.75], [-4, 0.75], [4, 6]],
          [[-1.25, 0.25],
           [-5, 4],
           [-3.5, -4.25],
           [-6.5, -3],
           [-1.5, -1],
           [-5.75, -4],
           [3.25, -8]],
          [[-6.75, -6.75],
           [2.75, 5.5],
           [0.75, -7],
           [-5, -0.5],
           [-0.5, -5],
           [1.5, -1.75],
           [0, -1.5]]],
         [[[0, 4],
           [-1.75, -4.25],
           [5.25, -7.5],
           [-6.25, 0.25],
           [-6, 4.5],
           [1.75, -0.5],
           [-2, -1.75]],
          [[2.75, -8],
           [-1.75, -1],
           [-4.5, 3.75],
           [1.75, -6.75],
           [2.75, -3.5],
           [1.75, 5.25],
           [0, -7]],
          [[0.5, 4.5],
           [0, 4.25],
           [-4, 0.75],
           [-7.75, 4.75],
           [-7.75, -1.25],
           [0.25, 5.5],
           [0, -0.25]],
          [[-7.5, -2.5],
           [-5.5, -0.75],
           [-1.75, -3.75],
           [-7.25, -7.75],
           [-7.75, -4.25],
           [0.25, 4.25],
           [0.25, -5.25]],
          [[-5.25, -4.75],
           [5.5, 5.25],
           [5.75, 1.25],
           [1, -2.5],
           [-3.75, -5.75],
           [-0.75, 2.75],
           [4.25, -7.25]]]]
      rois: [[0.5, 3, 11.5, 13], [3.5, 1, 12.5, 17], [1.5, 7, 4.5, 11]]
      batch: [0, 1, 1]
      out_height: 2
      out_width: 4
      stride_height: 4
      stride_width: 2
      nchw: false
    outputs:
      output:
        [[[[4, 5.5], [6, 4.5], [6, 4], [6, 6]], [[1.25, 4.5], [6, 4.5], [5.25, 4], [4, 6]]],
         [[[5.25, 4.75], [2.75, 4.75], [2.75, 5.5], [1.75, 5.5]],
          [[5.75, 4.75], [1, 4.75], [0.25, 5.5], [4.25, 5.5]]],
         [[[0, 4.25], [0, 4.25], [-4, 0.75], [-4, 0.75]],
          [[-5.5, -0.75], [-5.5, -0.75], [-1.75, -3.75], [-1.75, -3.75]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.125, zero_point: 100}
      - row: quant8_signed
        quantization:
          input: {scale: 0.25, zero_point: -20}
  - name: negative_nchw
    doc: A maximum that started from zero would be wrong everywhere.
    source: torchvision 0.14 in float64
    inputs:
      input:
        [[[[-8, -7, -4.5, -1.75, -2.25],
           [-4.5, -4.25, -7.25, -3.25, -5.75],
           [-3.25, -1.75, -3.75, -4.75, -1.75],
           [-8.25, -2, -5, -5.5, -3]],
          [[-9, -1.25, -5.5, -7, -4],
           [-4.75, -8.5, -2.25, -6.25, -6.25],
           [-4.25, -8.75, -6.75, -8.25, -1],
           [-7.5, -1, -3.75, -4.75, -4.25]],
          [[-4, -1.75, -3, -7.75, -1.75],
           [-4.25, -2.25, -3.25, -1.5, -8.75],
           [-1.75, -1.75, -4, -6.25, -4.5],
           [-5.25, -2.75, -3, -7, -7.75]]],
         [[[-7.5, -7.75, -4.75, -1, -3.5],
           [-5.25, -7.75, -4.25, -5, -7.5],
           [-1.75, -5.5, -6.75, -3.5, -4.25],
           [-8.5, -6.5, -7, -2.75, -1.25]],
          [[-7.75, -3.5, -4.5, -3.75, -6],
           [-3.75, -8, -9, -3.75, -2.5],
           [-4, -9, -8.25, -2, -2.25],
           [-3, -6.5, -8.75, -9, -8.5]],
          [[-7.5, -9, -2.75, -7.25, -4],
           [-3.75, -8, -7, -7.5, -6],
           [-6.25, -4.25, -7.5, -8.75, -4.75],
           [-2, -9, -2.25, -5, -6.5]]]]
      rois: [[1, 0, 13, 1.5], [5, 0.625, 15, 1.375], [0, 0, 7, 1]]
      batch: [1, 0, 0]
      out_height: 2
      out_width: 1
      stride_height: 0.5
      stride_width: 4
      nchw: true
    outputs:
      output:
        [[[[-1], [-1.75]], [[-3.5], [-2]], [[-2.75], [-2]]],
         [[[-1.75], [-1.75]], [[-1], [-1]], [[-1.5], [-1.75]]],
         [[[-4.25], [-1.75]], [[-1.25], [-2.25]], [[-1.75], [-1.75]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 190}
      - row: quant8_signed
        quantization:
          input: {scale: 0.0625, zero_point: 70}
  - name: empty_bins
    doc: Regions reach the far edges, where bins are cut short or empty. The last is a single cell.
    source: torchvision 0.14 in float64
    inputs:
      input:
        [[[[-2.25], [-5.5], [-5], [-4.75]],
          [[-1.5], [-5], [-3.75], [-4]],
          [[-5.25], [-2.25], [-5.5], [-3.75]]]]
      rois: [[0, 0, 16, 6], [12, 4, 16, 6], [16, 6, 16, 6], [4, 2, 4, 2]]
      batch: [0, 0, 0, 0]
      out_height: 2
      out_width: 4
      stride_height: 2
      stride_width: 4
      nchw: false
    outputs:
      output:
        [[[[-1.5], [-3.75], [-3.75], [-4]], [[-2.25], [-2.25], [-3.75], [-3.75]]],
         [[[-3.75], [-3.75], [0], [0]], [[0], [0], [0], [0]]],
         [[[0], [0], [0], [0]], [[0], [0], [0], [0]]],
         [[[-5], [-5], [-5], [-5]], [[-5], [-5], [-5], [-5]]]]
    types:
      - float32
      - float16
      - row: quant8
        quantization:
          input: {scale: 0.25, zero_point: 133}
      - row: quant8_signed
        quantization:
          input: {scale: 0.125, zero_point: 45}
