op: L2_POOL_2D
code: 12
summary: Takes the root mean square of each window of an image, channel by channel.
doc: Padding cells count in neither the sum nor the divisor.
heavy: true
include: [pool_2d]
types:
  - {T: float32, since: 1}
  - {T: float16, since: 3}
examples:
  - name: explicit_padding
    doc: Every side has its own padding, and strides and window sizes differ by axis.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[1.25, 2.75], [-5, -6], [-5.75, -5.25], [-6.75, -4.25], [-8, -4]],
          [[-7.75, -5], [-6.25, 3.25], [-6.5, -1.75], [4.5, -3], [1.25, -3.5]],
          [[-3, -5.25], [2.5, -1], [-0.75, -4.5], [4.5, -7], [-2.25, -2.25]],
          [[2.25, 4.25], [-0.5, 0], [-2.5, -4.75], [2.25, -5.75], [-6.25, -2.5]]],
         [[[-7.75, -8], [-3.75, -6], [-2, -4.75], [4.75, 3.75], [2.5, -6]],
          [[-0.5, -6.25], [-7.25, -6.5], [-2.75, 4.25], [-7.25, -7], [-2, 4.25]],
          [[2.75, -5], [-1.5, 5], [-4, 3.25], [4.75, 2.25], [-3.5, -4.25]],
          [[-8, -7], [-1.75, 3.75], [0.5, -2.25], [-6.25, -1.5], [-1.75, 2]]]]
      pad_left: 2
      pad_right: 1
      pad_top: 0
      pad_bottom: 1
      stride_width: 2
      stride_height: 3
      filter_width: 3
      filter_height: 2
      activation: none
    outputs:
      output:
        [[[[5.5509008, 4.0350031], [5.7879185, 4.2768758], [5.8692348, 3.7845629]],
          [[2.25, 4.25], [1.9632032, 3.6799004], [4.0977636, 4.5414755]]],
         [[[5.4914707, 7.178527], [4.8045118, 6.0819062], [4.0194838, 5.12754]],
          [[8, 7], [4.7368238, 4.7653262], [3.7583241, 1.9418634]]]]
    types:
      - float32
      - float16
  - name: same_padding
    doc: The padding is odd on both axes, so its extra cell goes last.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[3, -3.25, 4.25],
           [-5, -1.5, 3.75],
           [-2.5, -4.25, 3],
           [-5.25, 1.5, 5.25],
           [0.75, -4.25, -1.75],
           [4.75, 0.75, -0.5]],
          [[-2, 6, 2.25],
           [2.75, -6.25, 2.5],
           [-6, 3.5, 3.75],
           [5.75, 2.75, 2.5],
           [3.5, 1.25, -6.25],
           [-5.75, -1, -6]],
          [[4.5, -5.5, 0.75],
           [-2.25, 0.75, -6.5],
           [-3, 6, 4.5],
           [-4, 5.5, -6],
           [-0.5, -3.25, 5.25],
           [2.75, 4.5, -5]],
          [[5.5, 4.25, -3.25],
           [3.25, 4.25, -5],
           [6.75, -2.75, -1.5],
           [7, 6.25, -4.75],
           [3.25, 4.5, -0.5],
           [-2.25, 1, 3.75]]]]
      padding: same
      stride_width: 3
      stride_height: 2
      filter_width: 4
      filter_height: 3
      activation: none
    outputs:
      output:
        [[[[4.0697051, 4.3307284, 4.076099], [4.121421, 3.1983068, 4.7228758]],
          [[4.8177731, 4.7409453, 4.4642679], [3.8392165, 4.4976846, 4.5723353]]]]
    types:
      - float32
      - float16
  - name: all_negative
    doc: Padding taken for zeros would change every border value.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3, -8.25], [-7, -9], [-3.75, -4.25], [-6.5, -6.5]],
          [[-3.75, -1], [-4, -1.75], [-5.5, -2.5], [-4.75, -2.5]],
          [[-3.5, -8.5], [-8.5, -8.75], [-2.5, -7.75], [-1.75, -3]]]]
      pad_left: 0
      pad_right: 1
      pad_top: 2
      pad_bottom: 1
      stride_width: 2
      stride_height: 1
      filter_width: 3
      filter_height: 3
      activation: none
    outputs:
      output:
        [[[[4.9011053, 7.4638015], [5.3062463, 5.4914707]],
          [[4.6970736, 5.4380986], [5.2231456, 4.266512]],
          [[4.9791231, 6.5516113], [4.4429251, 4.8626982]],
          [[5.0176771, 6.0441087], [3.9409707, 4.515598]]]]
  - name: valid_nchw_clipped
    doc: The last column is left over, and the activation clips.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[-3.5, -5.75, -5, -5, -4.75, -3.75],
           [-1.25, -6, -4, -4.5, -6.25, -1.25],
           [-1.75, -5.5, -1, -3.5, -5, -6.5]],
          [[0.1875, -1.1875, 0.1875, -0.125, -0.8125, 0.1875],
           [-0.75, -0.125, -0.875, 0, -1.25, 0.0625],
           [-0.6875, -0.875, -1.125, 0.0625, -0.1875, 0.1875]]],
         [[[3, 7.75, 6.25, 3, 3.75, 7.75],
           [3.5, 7.25, 7.25, 7, 8.75, 8.5],
           [5.75, 9, 4.5, 6.25, 4.75, 7.5]],
          [[-0.75, -0.625, -1.1875, -0.4375, -0.125, -0.3125],
           [-0.125, -0.25, -0.6875, -0.5, -0.125, -1.0625],
           [0.1875, -0.125, -0.8125, -0.625, -0.6875, 0.1875]]]]
      padding: valid
      stride_width: 2
      stride_height: 1
      filter_width: 3
      filter_height: 2
      activation: relu6
      nchw: true
    outputs:
      output:
        [[[[4.5437686, 4.964457], [3.8269875, 4.3505268]],
          [[0.68607808, 0.71169545], [0.80079713, 0.77811872]]],
         [[[6, 6], [6, 6]], [[0.69690536, 0.62656055], [0.45857001, 0.61396508]]]]
  - name: explicit_nchw
    doc: Strides longer than the window skip cells.
    source: PyTorch 1.13 in float64
    inputs:
      input:
        [[[[9.25, -4, 0.75],
           [-4.25, 7.25, 5],
           [5.75, -1.5, 4.25],
           [-5.75, -4.75, -6],
           [3, 0.75, -5.5]],
          [[-2, 9.5, 1.5],
           [-2.25, 0.75, 10.25],
           [1.5, -3.75, 9.5],
           [-2, 8.5, -5],
           [6.75, 1.75, 11]]]]
      pad_left: 1
      pad_right: 0
      pad_top: 0
      pad_bottom: 0
      stride_width: 1
      stride_height: 3
      filter_width: 2
      filter_height: 1
      activation: relu6
      nchw: true
    outputs:
      output: [[[[6, 6, 2.8777161], [5.75, 5.2737558, 5.4112152]], [[2, 6, 6], [2, 6, 6]]]]
  - name: empty_batch
    source: worked out from the formula
    like: same_padding
    inputs:
      input: {shape: [0, 4, 6, 3]}
    outputs:
      output: {shape: [0, 2, 2, 3]}
