title: ONNX Runtime
releases: ["1.32.0"]
notes:
  - >-
    The findings are for the CPU provider. The engine's document is the table of kernels, which lists versions and
    types, and no other limits. The baseline covers the whole suite. The driver's options are on [the page for
    NNAPI](nnapi-onnxruntime.md).
  - >-
    What the engine says that it lacks is unsupported, such as opset 29, most of bfloat16, or dilated `Conv` with `SAME`
    padding.
  - >-
    A finding that starts with "In the optimizer" passes with `--driver-option optimization=none`. The engine's guide to
    graph optimizations calls its basic rewrites semantics-preserving. A name in brackets is the rewrite, which
    `--driver-option disable=NAME` turns off.
findings:
  byte-products-saturate:
    kind: documented
    seen_in: ["1.32.0"]
    text: >-
      With AVX2 and no VNNI, each pair of uint8 × int8 products saturates to int16, in the integer convolutions and
      matrix products. The guide to quantization describes that.
  capitals-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Einsum` refuses a capital letter if the equation has no `->`, with a message that allows capitals.
  dilated-volumes-mixed-up:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      With three spatial axes and a dilation, `Col2Im` puts values in the wrong cells.
  empty-tensors-crash:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `GRU`, `LSTM`, `CausalConvWithState` and the integer convolutions and matrix products die on some extents of 0, or
      return whatever the heap held.
  empty-tensors-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      Pools, `Attention`, `AffineGrid`, `Col2Im`, the recurrent ops and some function bodies refuse an extent of 0.
  even-size-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `LRN` asserts that `size` is odd. The standard defines the window of an even size.
  float16-dequantize-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      Where it has no float16 kernel for `DequantizeLinear` or `MelWeightMatrix`, it rewrites the node to float32,
      leaves the attribute that names the result's type, and refuses the model.
  float16-region-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Resize` fails to load if its constant `roi` is float16 or float64.
  frame-length-has-no-default:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `STFT` fails with neither a window nor a frame length. The standard then takes the signal's length.
  function-bodies-fail:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      Where it has no kernel, it expands the function body that comes with the `onnx` library, and then calls the model
      invalid. That is so for `CenterCropPad` with an int32 shape, `RMSNormalization` of two types,
      `MeanVarianceNormalization` in other types than float32, `Clip` and `SoftmaxCrossEntropyLoss` in bfloat16, and
      `AffineGrid` in float16.
  int32-axes-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Pad` with constant int32 axes is refused by the `onnx` library's shape inference, although the schema allows the
      type.
  integer-reciprocal-fused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: (1 / a) × b becomes b / a for integers too: (1 / 2) × 30 gives 15, not 0. (`DivMulFusion`)
  invalid-models-crash:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Max`, `Min`, `Mean`, `Sum` and `Einsum` die of SIGSEGV if one of their inputs has an empty name.
  invalid-models-run:
    kind: convention
    seen_in: ["1.32.0"]
    text: >-
      Runs a `Constant` that has an input, a scatter with an unknown `reduction`, and `CenterCropPad` to a negative
      extent, among others.
  inverse-dft-in-float32:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      The inverse `DFT` of float64 is scaled by a float32 factor: a third of 3 is 1.00000003.
  layer-norm-fused-unchecked:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: a graph that only resembles a layer normalization becomes one: with mean - x in place of x -
      mean, a power of 4 in place of 2, or means that drop their axis. (`LayerNormFusionL1,LayerNormFusionL2`)
  mask-not-broadcast:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Attention` refuses a mask that has one row for all queries. The standard broadcasts it.
  mixed-norm-not-folded:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: a float16 `MatMul` and a `BatchNormalization` with a float32 scale fail to load.
      (`MatMul_BatchNormalization_Fusion`)
  negative-axes-lose-aspect:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      With `keep_aspect_ratio_policy`, `Resize` leaves an axis as it is if `axes` counts it from the end.
  nonzero-of-a-scalar:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `NonZero` of a scalar has shape [1, N], as in NumPy. The standard says [0, N].
  omitted-axis-crashes:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `DFT` dies of SIGSEGV if its axis is left out with an empty name.
  omitted-bias-crashes:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `LayerNormalization` dies of SIGSEGV while it loads, if its bias is left out with an empty name.
  omitted-input-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Squeeze` and `MaxUnpool` fail if their last input is left out with an empty name, which ONNX allows for every
      optional input.
  one-block-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `QuantizeLinear` or `DequantizeLinear` of a vector that fits one block has a scale of shape [1]. The engine takes
      that for per-tensor quantization, and then refuses `block_size`. The standard allows any block size of at least
      the axis's length there.
  one-query-is-not-causal:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      With past keys and a single query, `Attention` ignores `is_causal`. The standard hides every new key but the
      first.
  only-images:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `LRN` and `DeformConv` fail on any rank but 4. The standard gives both any number of spatial axes.
  power-through-float64:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Pow` of int64 is rounded to float64: 3³⁹ is 11 too low.
  quantizers-merged:
    kind: documented
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: two round trips through 8 bits become one with a new scale, so 5 becomes 4.853, which is a
      multiple of neither scale. The header of session settings describes the removal, and
      `config.session.disable_double_qdq_remover=1` prevents it.
  round-mode-ignored:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `CastLike` to float8e8m0 rounds up, whatever `round_mode` says: 7 gives 8 with `down`. `Cast` is right.
  row-scales-taken-for-columns:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: between quantizers, `Gemm` applies a scale for each row of its square weights to their columns.
  row-zero-points-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `MatMulInteger` and `QLinearMatMul` refuse a zero point for each row of their first matrix, which the standard
      describes.
  same-padding-ignores-dilation:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `MaxPool`, `AveragePool` and `LpPool` work out `SAME` padding without the dilation, so the output is too short or
      shifted.
  same-size-skips-crop:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      With `tf_crop_and_resize`, `Resize` ignores the region if the output has the input's shape.
  short-mask-refused:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Attention` refuses a mask that stops short of the last keys, which version 24 pads.
  shrink-through-float32:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Shrink` computes float64 and wide integers in float32: 16777217 gives 16777216.
  skip-norm-ignores-axis:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: after an `Add`, `LayerNormalization` with a scale of rank 1 normalizes only the last axis,
      whatever `axis` says. (`SkipLayerNormFusion`)
  softplus-gate-overflows:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      As an activation of a recurrent op, `Softplus` of 100 is infinity.
  sums-through-float64:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `ReduceSum` and `ReduceL1` of int64 are rounded to float64: 2⁵³ + 1 gives 2⁵³.
  threshold-defaults-to-zero:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      As an activation of a recurrent op, `ThresholdedRelu` has a default alpha of 0. The standard takes that of the
      operator, which is 1.
  transpose-lost-before-vector:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: `MatMul` of a transposed matrix and a vector ignores the transpose. (`MatmulTransposeFusion`)
  transposed-batches-crash:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: a float16 `MatMul` after a `Transpose` by [1, 0, 2] dies of SIGSEGV while it loads.
      (`MatmulTransposeFusion`)
  transposes-moved-past-axes:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      In the optimizer: between two transposes, `Pad`, `CenterCropPad` or `Resize` with `axes` fails in a `Gather` that
      the model does not have.
  untraced:
    kind: untraced
    seen_in: ["1.32.0"]
    text: >-
      A one-sided inverse `DFT` of 70,001 bins to a length of 2 gives other values.
  where-loses-negative-zero:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `Where` gives 0 where it selects -0.
