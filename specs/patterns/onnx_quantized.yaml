# Quantizers around an op, which engines cancel, move, or turn into an op on integers.
opset: onnx
reader: Add
versions: [13, 19, 21]
types: [uint8, int8]
patterns:
  round_trip:
    types: [float32]
    steps:
      codes: {op: QuantizeLinear, 0: &reals {input: [2, 3, 4], range: [-8, 8]}, scale: 0.0625, zero_point: {const: [], values: 100, type: uint8}}
      y: {op: DequantizeLinear, scale: $codes.scale, zero_point: $codes.zero_point}
    draws: 0
    variants:
      coarse: {codes: {scale: 1}}
      signed: {codes: {zero_point: {const: [], values: -20, type: int8}}}
      other_scale: {y: {scale: 0.25}}
      other_zero_point: {y: {zero_point: 90}}
      by_channel: {codes: {scale: [0.0625, 0.5, 2], zero_point: {const: [3], values: [100, 7, 30], type: uint8}, axis: 1}, y: {axis: 1}}
      twice:
        again: {op: QuantizeLinear, scale: 0.3125, zero_point: {const: [], values: 5, type: uint8}}
        back: {op: DequantizeLinear, scale: $again.scale, zero_point: $again.zero_point}
  requantized:
    steps:
      real: {op: DequantizeLinear, 0: {input: [2, 3, 4], range: &codes [0, 120]}, scale: 0.0625, zero_point: 60}
      y: {op: QuantizeLinear, scale: $real.scale, zero_point: $real.zero_point}
    draws: 0
    variants:
      other_scale: {y: {scale: 0.03125}}
      other_zero_point: {y: {zero_point: 20}}
      other_type: {types: [uint8], y: {zero_point: {const: [], values: 60, type: int8}}}
  around_curve:
    under: y
    steps:
      real: &dequantize {op: DequantizeLinear, 0: {input: [1, 4, 4, 4], range: *codes}, scale: 0.0625, zero_point: 60}
      y: {op: [Relu, LeakyRelu, Sigmoid, Tanh, Softmax, Abs, Neg, Transpose, Flatten, GlobalAveragePool, GlobalMaxPool, Identity]}
      codes: {op: QuantizeLinear, scale: 0.0078125, zero_point: {const: [], values: 20, type: uint8}, steps_off: 1}
    draws: 0
    variants: {alike: {codes: &alike {scale: $real.scale, zero_point: $real.zero_point}}}
  around_pool:
    under: y
    steps:
      real: *dequantize
      y: {op: [MaxPool, AveragePool], kernel_shape: [2, 2], pads: [1, 0, 0, 1]}
      codes: &requantize {op: QuantizeLinear, scale: $real.scale, zero_point: $real.zero_point, steps_off: 1}
    variants: &rescaled
      other_scale: {codes: {scale: 0.125}}
      other_zero_point: {codes: {zero_point: {const: [], values: 20, type: uint8}}}
      negative_scale: {real: {scale: -0.0625}}
  around_pad:
    under: y
    steps:
      real: *dequantize
      y: {op: Pad, pads: [0, 0, 1, 1, 0, 0, 1, 1]}
      codes: *requantize
    variants: {value: {y: {constant_value: 1.5}}}
  around_resize:
    under: y
    steps:
      real: *dequantize
      y: {op: Resize, scales: [1, 1, 2, 2], mode: linear}
      codes: *requantize
    draws: 0
    variants: {nearest: {y: {mode: nearest}}, nearest_rescaled: {y: {mode: nearest}, codes: {scale: 0.125}}}
  around_pair:
    under: y
    steps:
      real: *dequantize
      other: {op: DequantizeLinear, 0: {input: [1, 4, 4, 4], range: *codes}, scale: 0.03125, zero_point: 40}
      y: {op: [Add, Mul, Sub, Max, MatMul], 0: $real, 1: $other}
      codes: {op: QuantizeLinear, scale: 0.125, zero_point: $real.zero_point, steps_off: 1}
    variants:
      constant: {other: {0: {const: [4, 4], range: *codes}}}
      joined: {y: {op: Concat, axis: 1}, codes: {scale: $real.scale}}
  around_conv:
    under: y
    steps:
      real: *dequantize
      weights: {op: DequantizeLinear, 0: {const: [4, 4, 3, 3], type: int8, range: &weights [-60, 60]}, scale: 0.0078125, zero_point: 0}
      bias: {op: DequantizeLinear, 0: {const: [4], type: int32, range: [-4000, 4000]}, scale: 0.00048828125}
      y: {op: [Conv, ConvTranspose], 0: $real, w: $weights, bias: $bias, pads: [1, 1, 1, 1]}
      codes: {op: QuantizeLinear, scale: 0.125, zero_point: $real.zero_point, steps_off: 1}
    variants:
      by_channel: &by_channel
        weights: {scale: &scales [0.0078125, 0.015625, 0.00390625, 0.0078125], zero_point: [0, 0, 0, 0], axis: 0}
        bias: {scale: [0.00048828125, 0.0009765625, 0.000244140625, 0.00048828125], axis: 0}
      by_second_axis: {weights: {scale: *scales, zero_point: [0, 0, 0, 0], axis: 1}}
      other_bias_scale: {bias: {scale: 0.001953125}}
      weight_zero_point: {weights: {zero_point: 9}}
      depthwise: {weights: {0: {const: [4, 1, 3, 3], type: int8, range: *weights}}, y: {group: 4}}
  around_product:
    under: y
    steps:
      real: {op: DequantizeLinear, 0: {input: [4, 4], range: *codes}, scale: 0.0625, zero_point: 60}
      weights: {op: DequantizeLinear, 0: {const: [4, 4], type: int8, range: *weights}, scale: 0.015625, zero_point: 0}
      y: {op: [MatMul, Gemm], 0: $real, b: $weights}
      codes: {op: QuantizeLinear, scale: 0.125, zero_point: $real.zero_point, steps_off: 1}
    variants:
      by_column: {weights: {scale: *scales, zero_point: [0, 0, 0, 0], axis: 1}}
      by_row: {weights: {scale: *scales, zero_point: [0, 0, 0, 0], axis: 0}}
      weight_zero_point: {weights: {zero_point: 9}}
      transposed: {weights: {scale: *scales, zero_point: [0, 0, 0, 0], axis: 0}, y: {op: Gemm, transB: 1}}
      weighted: {y: {op: Gemm, alpha: 0.5}}
  clipped_codes:
    types: [float32]
    steps:
      clipped: {op: Relu, 0: *reals}
      y: {op: QuantizeLinear, scale: 0.0625, zero_point: {const: [], values: 0, type: uint8}}
    draws: 0
    variants:
      zero_point: {y: {zero_point: {const: [], values: 100, type: uint8}}}
      signed: {y: {zero_point: {const: [], values: 0, type: int8}}}
      signed_lowest: {y: {zero_point: {const: [], values: -128, type: int8}}}
      narrower: {clipped: {op: Clip, low: 0, high: 6}}
      from_above_zero: {clipped: {op: Clip, low: 1, high: 100}}
  turned_channels:
    steps:
      real: {op: DequantizeLinear, 0: {input: [4, 4, 4], range: *codes}, scale: *scales, zero_point: [60, 50, 40, 30], axis: 1}
      y: {op: Transpose, perm: [1, 2, 0]}
    draws: 0
    variants:
      constant: {real: {0: {const: [4, 4, 4], range: *codes}}, after: {op: Add, 1: {input: [4]}}}
      requantized: {codes: {op: QuantizeLinear, scale: $real.scale, zero_point: $real.zero_point, axis: 1, steps_off: 1}}
  integer_product:
    under: y
    steps:
      y: {op: MatMulInteger, 0: {input: [4, 4], range: *codes}, b: {const: [4, 4], type: int8, range: *weights}, a_zero_point: 60}
      real: {op: Cast, gives: float32}
      scaled: {op: Mul, 1: 0.001}
      biased: {op: Add, 1: {const: [4]}}
    variants: {by_column: {scaled: {1: *scales}}, by_row: {scaled: {1: {const: [4, 1], range: [0.001, 0.01]}}}, bias_by_row: {biased: {1: {const: [4, 1]}}}}
