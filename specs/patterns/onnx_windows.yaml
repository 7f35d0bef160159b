# Padding and layout that engines fold into a window.
opset: onnx
reader: Add
versions: [13, 17, 21]
types: [float32, float16]
patterns:
  pad_conv:
    steps:
      pad: {op: Pad, 0: &image {input: [1, 3, 5, 6]}, pads: &even [0, 0, 1, 1, 0, 0, 1, 1]}
      y: {op: Conv, w: &filter {const: [4, 3, 3, 3], range: [-1, 1]}, bias: {const: [4]}, kernel_shape: [3, 3]}
    draws: 3
    variants: &paddings
      uneven: {pad: {pads: &uneven [0, 0, 2, 1, 0, 0, 0, 2]}}
      after_only: {pad: {pads: [0, 0, 0, 0, 0, 0, 1, 1]}, y: {strides: [2, 2]}}
      padded_too: {pad: {pads: [0, 0, 1, 0, 0, 0, 0, 1]}, y: {pads: [1, 1, 0, 1]}}
      wider_than_window: {pad: {pads: [0, 0, 4, 3, 0, 0, 3, 4]}}
      batch: {pad: {pads: [1, 0, 1, 1, 0, 0, 1, 1]}}
      channels: {pad: {0: {input: [1, 2, 5, 6]}, pads: [0, 1, 1, 1, 0, 0, 1, 1]}}
      crops: {pad: {pads: [0, 0, -1, 1, 0, 0, 1, -1]}}
      value: {pad: {constant_value: 3}}
      value_zero: {pad: {mode: constant, constant_value: 0}}
      value_fed: {pad: {constant_value: {input: [], values: -2}}}
      reflect: {pad: {mode: reflect}}
      edge: {pad: {mode: edge}}
      same: {pad: {pads: *uneven}, y: {auto_pad: SAME_UPPER}}
      valid: {pad: {pads: *uneven}, y: {auto_pad: VALID}}
  pad_pool:
    steps:
      pad: {op: Pad, 0: *image, pads: *even}
      y: {op: &pools [AveragePool, MaxPool, LpPool], kernel_shape: [3, 3]}
    draws: 2
    variants: *paddings
  pad_average:
    steps:
      pad: {op: Pad, 0: *image, pads: *even}
      y: {op: AveragePool, kernel_shape: [3, 3], count_include_pad: 1, pads: [1, 0, 1, 0]}
    variants:
      not_counted: {y: {count_include_pad: 0}}
      ceiling_not_counted: {y: {pads: absent, ceil_mode: 1, strides: [2, 2], count_include_pad: 0}}
  # Where the data is negative, the padding is the maximum.
  pad_negative_pool:
    steps:
      pad: {op: Pad, 0: {input: [1, 3, 5, 6], range: [-4, -0.5]}, pads: *even}
      y: {op: MaxPool, kernel_shape: [2, 2]}
    variants: {ceiling: {y: {ceil_mode: 1, strides: [2, 2]}}, low_value: {pad: {constant_value: -2}}}
  pad_some_axes:
    steps:
      pad: {op: Pad, 0: *image, pads: [2, 0, 1, 1], axes: [3, 2]}
      y: {op: Conv, w: *filter}
    versions: [18, 21]
    variants: {batch: {pad: {axes: [0, -1]}}}
  pad_other_ranks:
    steps:
      pad: {op: Pad, 0: {input: [2, 3, 7]}, pads: [0, 0, 2, 0, 0, 1]}
      y: {op: Conv, w: {const: [4, 3, 3]}}
    variants:
      volume: {pad: {0: {input: [1, 2, 3, 4, 5]}, pads: [0, 0, 1, 0, 2, 0, 0, 0, 1, 1]}, y: {w: {const: [3, 2, 2, 2, 2]}}}
      dilated: {y: {dilations: [2], strides: [2]}}
      depthwise: {y: {w: {const: [3, 1, 3]}, group: 3}}
      transposed: {y: {op: ConvTranspose, w: {const: [3, 2, 3]}, strides: [2]}}
  pad_integer_conv:
    types: [uint8, int8]
    steps:
      pad: {op: Pad, 0: *image, pads: *even}
      y: {op: ConvInteger, 1: {const: [4, 3, 3, 3]}, 2: 9}
    variants: {zero_point: {pad: {constant_value: 9}}}
  pad_global_pool:
    steps:
      pad: {op: Pad, 0: *image, pads: *uneven}
      y: {op: GlobalAveragePool}
  pad_twice:
    steps:
      pad: {op: Pad, 0: *image, pads: *even}
      y: {op: Pad, pads: *uneven}
    variants:
      values: {pad: {constant_value: 3}, y: {constant_value: 1}}
      reflect: {pad: {mode: reflect}, y: {mode: reflect}}
      edge_last: {y: {mode: edge}}
      undone: {y: {pads: [0, 0, -1, -1, 0, 0, -1, -1]}}
      cropped_first: {pad: {pads: [0, 0, -1, -1, 0, 0, -1, -1]}, y: {pads: *even}}
      shifted: {y: {pads: [0, 0, 0, -2, 0, 0, -2, 0]}}
  channels_last:
    under: y
    steps:
      first: {op: Transpose, 0: {input: [1, 5, 6, 3]}, perm: [0, 3, 1, 2]}
      y: {op: Conv, w: *filter, pads: [1, 0, 1, 2]}
      last: {op: Transpose, perm: [0, 2, 3, 1]}
    variants:
      swapped: {first: {perm: [0, 3, 2, 1]}}
      not_inverse: {last: {perm: [0, 3, 1, 2]}}
      cube: {first: {0: {input: [1, 3, 3, 3]}}, y: {w: {const: [3, 3, 3, 3]}, pads: [1, 1, 1, 1]}}
  convolutions:
    steps:
      conv: {op: Conv, 0: {input: [1, 16, 5, 6]}, w: {const: [16, 16, 1, 1], range: &small [-0.3, 0.3]}, bias: {const: [16]}}
      y: {op: Conv, w: {const: [16, 1, 3, 3]}, group: 16, pads: [1, 1, 1, 1], bias: {const: [16]}}
    variants:
      strided: {y: {strides: [2, 2]}}
      pointwise_strided: {y: {w: {const: [5, 16, 1, 1]}, group: 1, pads: absent, bias: absent, strides: [2, 2]}}
      dense: {y: {w: {const: [16, 16, 3, 3], range: *small}, group: 1}}
      shared_weights: {y: {w: $conv.w, group: 1}}
      odd_channels: {conv: {w: {const: [19, 16, 1, 1], range: *small}, bias: absent}, y: {w: {const: [19, 1, 3, 3]}, group: 19, bias: absent}}
  conv_pool:
    steps:
      conv: {op: Conv, 0: *image, w: {const: [16, 3, 3, 3], range: [-1, 1]}, pads: [1, 1, 1, 1]}
      y: {op: [AveragePool, MaxPool], kernel_shape: [2, 2], strides: [2, 2]}
    variants: {ceiling: {y: {ceil_mode: 1}}, padded: {y: {pads: [1, 0, 0, 1]}}}
  pool_twice:
    steps:
      pool: {op: [AveragePool, MaxPool], 0: *image, kernel_shape: [2, 3], pads: [1, 1, 0, 1]}
      y: {op: [AveragePool, MaxPool], kernel_shape: [3, 2]}
    variants:
      single_cell: {pool: {kernel_shape: [1, 1], pads: absent}}
      single_cell_strided: {pool: {kernel_shape: [1, 1], pads: absent, strides: [1, 2]}}
  conv_resize:
    steps:
      conv: {op: Conv, 0: *image, w: {const: [16, 3, 3, 3], range: [-1, 1]}}
      y: {op: Resize, scales: [1, 1, 2, 2], mode: nearest, coordinate_transformation_mode: asymmetric, nearest_mode: floor}
    draws: 0
    variants:
      linear: {y: {mode: linear, coordinate_transformation_mode: half_pixel}}
      corners: {y: {mode: linear, coordinate_transformation_mode: align_corners}}
      ceiling: {y: {nearest_mode: ceil}}
      same_size: {y: {scales: [1, 1, 1, 1]}}
