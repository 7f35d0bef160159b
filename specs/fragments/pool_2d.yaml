# All but the types and the formula of a pooling operation.
params:
  compare: sum
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - use: window_2d
  - {name: filter_width, scalar: int32, min: 1}
  - {name: filter_height, scalar: int32, min: 1}
  - {use: activation, with: {negative: run}}
  - use: nchw
outputs:
  - name: output
    tensor: T
    shape: [N, out_height, out_width, C]
    layout: nchw
    quantized_like: input
    compare: $compare
may_be_empty: [N]
let:
  span_width: filter_width
  span_height: filter_height
sample:
  draw:
    N: extent(1, 2)
    filter_width: extent(1, 4)
    filter_height: extent(1, 4)
  cases:
    long_window: {filter_width: 64, filter_height: 64, H: 65, W: 67, N: 1, C: 2, padding: 2,
                  stride_width: 3, stride_height: 3}
    # The shapes that engines have kernels of their own for.
    whole_image: {filter_width: 7, filter_height: 7, H: 7, W: 7, C: 35, padding: 2}
    halving: {filter_width: 2, filter_height: 2, stride_width: 2, stride_height: 2, H: 6, W: 9, C: 19}
  sweeps: # Images that are narrower than a vector, under the common windows.
    narrow_2x2:
      {filter_height: 2, filter_width: 2, stride_height: 1, stride_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_2x2_strided:
      {filter_height: 2, filter_width: 2, stride_height: 2, stride_width: 2,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3:
      {filter_height: 3, filter_width: 3, stride_height: 1, stride_width: 1,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
    narrow_3x3_strided:
      {filter_height: 3, filter_width: 3, stride_height: 2, stride_width: 2,
       nchw: [0, 1], W: [1, 2, 3, 4, 6]}
  layers:
    stem: {filter_height: 3, filter_width: 3, stride_height: 2, stride_width: 2, padding: 1, H: 35, W: 37, C: 64}
    head: {filter_height: 7, filter_width: 7, padding: 2, H: 7, W: 7, C: 1027}
accuracy:
  # Adding a zero rounds nothing.
  terms: min(filter_width * filter_height, len([x for x in input if x != 0])) + 1
notes:
  - The documentation does not say whether padding cells count. In the CTS vectors of
    AVERAGE_POOL_2D they do not, and the other pools' formulas range over the same cells.
