# Padding, dilation and layout that engines fold into a window.
opset: nnapi
reader: ADD
types: [float32, float16, quant8_signed, quant8]
patterns:
  pad_conv:
    steps:
      pad:
        op: PAD
        0: &image {input: [1, 5, 6, 3]}
        paddings: &even [[0, 0], [1, 1], [1, 1], [0, 0]]
      y: {op: CONV_2D, filter: &filter {const: [4, 3, 3, 3]}, pad_left: 0}
    draws: 3
    variants: &paddings
      uneven: {pad: {paddings: &uneven [[0, 0], [2, 0], [1, 3], [0, 0]]}}
      after_only: {pad: {paddings: [[0, 0], [0, 1], [0, 1], [0, 0]]}, y: {stride_width: 2, stride_height: 2}}
      padded_too: {pad: {paddings: *uneven}, y: {pad_left: 1, pad_top: 1, pad_bottom: 1}}
      wider_than_window: {pad: {paddings: [[0, 0], [4, 3], [3, 4], [0, 0]]}}
      batch: {pad: {paddings: [[1, 0], [1, 1], [1, 1], [0, 0]]}}
      channels: {pad: {0: {input: [1, 5, 6, 2]}, paddings: [[0, 0], [1, 1], [1, 1], [1, 0]]}}
      nchw: {pad: {0: {input: [1, 3, 5, 6]}, paddings: [[0, 0], [0, 0], [2, 0], [1, 3]]}, y: {nchw: true}}
      nchw_channels: {pad: {0: {input: [1, 1, 5, 6]}}, y: {nchw: true}}
      value: {pad: {op: PAD_V2, pad_value: 3}}
      value_zero: {pad: {op: PAD_V2, pad_value: 0}}
      value_negative: {types: [float32, quant8_signed], pad: {op: PAD_V2, pad_value: -3}}
      mirror: {pad: {op: MIRROR_PAD, mode: 0}}
  pad_depthwise:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: DEPTHWISE_CONV_2D, filter: &per_channel {const: [1, 3, 3, 3]}, pad_left: 0}
    draws: 3
    variants: *paddings
  pad_pool:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: &pools [AVERAGE_POOL_2D, MAX_POOL_2D, L2_POOL_2D], filter_width: 3, filter_height: 3, pad_left: 0}
    draws: 2
    variants: *paddings
  pad_implicit_conv:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: CONV_2D, filter: *filter, padding: valid}
    variants: &implicit
      uneven: {pad: {paddings: *uneven}}
      same: {y: {padding: same}}
      same_strided: {pad: {paddings: *uneven}, y: {padding: same, stride_width: 2, stride_height: 2}}
      value: {pad: {op: PAD_V2, pad_value: 3}}
      value_zero: {pad: {op: PAD_V2, pad_value: 0}}
  pad_implicit_depthwise:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: DEPTHWISE_CONV_2D, filter: *per_channel, padding: valid}
    variants: *implicit
  pad_grouped:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: GROUPED_CONV_2D, filter: {const: [6, 3, 3, 1]}, groups: 3, padding: valid}
    variants: *implicit
  pad_implicit_pool:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: *pools, filter_width: 3, filter_height: 3, padding: valid}
    variants: *implicit
  # Where the data is negative, the padding is the maximum.
  pad_negative_pool:
    steps:
      pad: {op: PAD, 0: {input: [1, 5, 6, 3], range: [-4, -0.5]}, paddings: *even}
      y: {op: MAX_POOL_2D, filter_width: 2, filter_height: 2, padding: valid}
    variants: {explicit: {y: {padding: absent, pad_left: 0}}}
  pad_transposed_conv:
    steps:
      pad: {op: PAD, 0: *image, paddings: *uneven}
      y: {op: TRANSPOSE_CONV_2D, filter: *filter, pad_left: 1, stride_width: 2, stride_height: 2}
    variants: {value: {pad: {op: PAD_V2, pad_value: 3}}}
  pad_twice:
    steps:
      pad: {op: PAD, 0: *image, paddings: *even}
      y: {op: PAD, paddings: *uneven}
    variants:
      values: {pad: {op: PAD_V2, pad_value: 3}, y: {op: PAD_V2, pad_value: 1}}
      value_first: {pad: {op: PAD_V2, pad_value: 3}}
      mirror: {pad: {op: MIRROR_PAD, mode: 0}, y: {op: MIRROR_PAD, mode: 0}}
      sliced: {y: {op: PAD}, cut: {op: SLICE, begin: [0, 2, 2, 0], sizes: [1, 5, 6, 3]}}
  pad_mean:
    steps:
      pad: {op: PAD, 0: {input: [1, 5, 6, 3], range: [0.5, 4]}, paddings: *uneven}
      y: {op: MEAN, axes: [1, 2], keep_dims: 1}
  # How TensorFlow writes a dilated convolution.
  dilation:
    under: y
    steps:
      spread: {op: SPACE_TO_BATCH_ND, 0: {input: [1, 6, 8, 3]}, block: [2, 2], paddings: [[2, 2], [2, 2]]}
      y: {op: CONV_2D, filter: *filter, padding: valid}
      back: {op: BATCH_TO_SPACE_ND, block: [2, 2]}
    variants:
      depthwise: {y: {op: DEPTHWISE_CONV_2D, filter: *per_channel}}
      uneven: {spread: {paddings: [[0, 2], [3, 1]]}}
      oblong: {spread: {block: [2, 3]}, back: {block: [2, 3]}}
      other_block: {back: {block: [1, 4]}}
      same: {y: {padding: same}}
      strided: {y: {stride_width: 2}}
  channels_first:
    under: y
    steps:
      last: {op: TRANSPOSE, 0: {input: [1, 3, 5, 6]}, permutation: [0, 2, 3, 1]}
      y: {op: CONV_2D, filter: *filter, padding: same}
      first: {op: TRANSPOSE, permutation: [0, 3, 1, 2]}
    variants:
      swapped: {last: {permutation: [0, 3, 2, 1]}}
      not_inverse: {first: {permutation: [0, 2, 3, 1]}}
      cube: {last: {0: {input: [1, 3, 3, 3]}}, y: {filter: {const: [3, 3, 3, 3]}}}
  windows_in_a_row:
    steps:
      conv: {op: CONV_2D, 0: *image, filter: {const: [3, 3, 3, 3], range: [-0.5, 0.5]}, padding: same}
      y: {op: CONV_2D, filter: {const: [5, 1, 1, 3]}, padding: valid}
    draws: 2
    variants:
      strided: {y: {stride_width: 2, stride_height: 2}}
      activated: {conv: {activation: relu}}
      pointwise_first: {conv: {filter: {const: [3, 1, 1, 3]}}, y: {filter: *filter, padding: same}}
      separable: {conv: {op: DEPTHWISE_CONV_2D, filter: *per_channel}}
      depthwise_last: {conv: {filter: {const: [3, 1, 1, 3]}}, y: {op: DEPTHWISE_CONV_2D, filter: *per_channel, padding: same}}
      shared_weights: {y: {filter: $conv.filter, padding: same, stride_width: 2}}
  conv_pool:
    steps:
      conv: {op: CONV_2D, 0: *image, filter: *filter, padding: same}
      y: {op: *pools, filter_width: 2, filter_height: 2, padding: same, stride_width: 2, stride_height: 2}
    variants: {activated: {conv: {activation: relu}}, activated_after: {y: {activation: relu}}}
  pool_twice:
    steps:
      pool: {op: [AVERAGE_POOL_2D, MAX_POOL_2D], 0: *image, filter_width: 3, filter_height: 2, padding: same}
      y: {op: [AVERAGE_POOL_2D, MAX_POOL_2D], filter_width: 2, filter_height: 3, padding: same}
    variants:
      single_cell: {pool: {filter_width: 1, filter_height: 1, activation: relu}}
      single_cell_strided: {pool: {filter_width: 1, filter_height: 1, stride_width: 2}}
  resize_conv:
    steps:
      resized: {op: [RESIZE_NEAREST_NEIGHBOR, RESIZE_BILINEAR], 0: *image, out_height: 10, out_width: 12}
      y: {op: CONV_2D, filter: *filter, padding: same}
    variants: {same_size: {resized: {out_height: 5, out_width: 6}}}
