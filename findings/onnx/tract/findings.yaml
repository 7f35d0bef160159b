title: tract
releases: ["0.23.9"]
notes:
  - >-
    The documents are the package's description, and the README and `doc/` of its repository after release 0.23.5. They
    state no limit for any operator, and earlier READMEs claim about 85% of ONNX's tests. It takes shapes and scales
    only as constants, so other models are unsupported. A Rust panic aborts a process that calls it from Python.
  - >-
    The baseline covers the whole suite. Many cases were put under a finding by their error message or their values, and
    were not traced one by one.
  - >-
    A rerun with other shapes is unsupported, since tract declines an input whose extents are neither stated nor named.
  - >-
    About 7,700 cases of arithmetic in float32, float16 and 8 bits also ran with `TRACT_CPU_ISA=-avx512f,-avx512vnni`,
    and got the same verdicts. Its kernels for AVX512-FP16 and AMX have not been tried.
findings:
  align-corners-unrounded:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Resize` with `align_corners` and scales uses the extent before it is rounded down, so the last corner is missed.
  approximate-activations:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      `Erf`, `Sigmoid`, `Swish` and `Gelu` are approximations with an absolute error of up to a few millionths.
      `Sigmoid` of -20 is 4.5e-7.
  attention-windows-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Attention` of version 25 ignores `left_window_size` and `right_window_size`.
  batch-first-both-ways:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      With `layout` 1, a bidirectional `RNN`, `GRU` or `LSTM` joins its directions along the wrong axis, or confuses
      batch and direction in its initial state.
  batched-zero-points:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MatMulInteger` and `QLinearMatMul` fail on zero points for each row or column that have batch axes.
  boolean-mask-fails:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Attention` with a boolean mask gives wrong values, or fails to load.
  branches-of-two-shapes:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `If` refuses branches whose results have different shapes, which the standard allows from version 11.
  cast-to-int64-through-int32:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Cast` to int64 goes through int32: the integer 3000000000 becomes -1294967296. So do `ReduceSum` and `ReduceL1`
      of int64.
  causal-mask-ignores-past:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Attention` with `is_causal` does not shift the mask by the length of `past_key`.
  celu-omits-alpha:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Celu` does not multiply by `alpha`: it tends to -1 for every alpha.
  constant-overrides-mode:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Pad` with a `constant_value` pads with it, even if `mode` is `edge` or `reflect`.
  counted-extents-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Fails to load if a graph states how many results `NonZero` or `NonMaxSuppression` has and another node reads them.
  crd-mode-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `SpaceToDepth` of version 28 ignores `mode`.
  default-value-is-float64:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `ConstantOfShape` without a `value` gives float64, where the standard says float32.
  defaults-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Refuses `Squeeze` without axes, `STFT` with neither window nor frame length, `TopK` of version 1, and scalar
      limits in `NonMaxSuppression`.
  dft-default-axis:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `DFT` of version 20 defaults to axis 1, as version 17 did, where the standard says -2.
  dft-length-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `DFT` ignores `dft_length`, and mostly fails to load as a result. A one-sided transform of version 17 infers its
      shape for axis 1.
  einsum-ellipsis:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Einsum` does not broadcast the axes of an ellipsis, and sums over them if the output is implicit.
  empty-slices-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Slice` fails if its start is beyond its end, and does not wrap or clamp bounds that are fed.
  empty-tensors-fail:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Aborts the process or fails on some tensors with no elements, and gives the largest finite number for the extreme
      of none, where the standard says infinity.
  epsilon-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MeanVarianceNormalization` of version 29 ignores `epsilon`.
  exponentials-overflow:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Softplus` and `ReduceLogSumExp` give infinity where e^x overflows, such as at 112, and `Multinomial` then draws
      the wrong classes.
  float64-through-float32:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      `Attention`, `GridSample` and the normalizations compute float64 in float32, or with a float32 epsilon.
  gemm-factors-are-float32:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Gemm` multiplies by `alpha` and `beta` as float32 tensors, and then fails on every other type.
  hamming-of-version-17:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      `HammingWindow` of version 29 has the coefficients of version 17, and ignores `alpha` and `beta`.
  infinite-maximum-is-finite:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MaxPool` gives the lowest finite number for a window of negative infinities.
  integer-power-aborts:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Pow` aborts the process on an integer base with an exponent of some other types.
  integer-squares-rounded:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      An int32 that is multiplied by itself, or squared in `ReduceSumSquare`, loses its low digits: 1104631696 becomes
      1104631680.
  invalid-models-crash:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Aborts the process on many invalid models, such as a stride of 0, an axis out of range or a missing input.
  invalid-models-hang:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Does not return within the timeout on some invalid models, such as a `Transpose` whose `perm` is no permutation.
  invalid-models-run:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      Runs a `Softmax` axis out of range, an unknown `auto_pad`, too many strides and more.
  limits-unannounced:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      Fails with an internal error on what it lacks: the outputs of training and `qk_matmul_output`, uint8 in `Einsum`,
      float64 in `Attention`, `IsNaN` and `IsInf`, float16 in `STFT`, masks that are too short, `Gemm` of other ranks
      than 2, and `Resize` with scales that are fed.
  lp-pool-averages:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `GlobalLpPool` divides the sum by the count, so [3, 4] gives 3.54, and takes no absolute value for an odd `p`.
  mean-of-mixed-ranks:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Mean` fails to load if its first input has a lower rank than the result.
  mel-scale-constant:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MelWeightMatrix` converts back from mels with 2596 for 2595, which moves some edges by a bin. It computes float64
      in float32.
  mixed-types-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Fails where the standard lets operands differ in type: `Pow`, `BatchNormalization` and `RMSNormalization`.
  negative-indices-abort:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `GatherND` and `ScatterND` abort the process, or fail, on a negative index.
  negative-pads-abort:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Pad` aborts the process on a negative pad, or in version 2 refuses it.
  no-limit-selects-boxes:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `NonMaxSuppression` without `max_output_boxes_per_class` selects boxes, where the standard selects none.
  not-traced:
    kind: untraced
    seen_in: ["0.23.9"]
    text: >-
      Among these, `Clip`, `Max`, `Min` and `Tanh` of float16 give a number for NaN. Others are in `DFT`, `Mod`, `Pad`,
      `QLinearMatMul`, `Swish` and the recurrent ops, and may belong to the findings that name those operations.
  omitted-bias-aborts:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Conv` and `QLinearConv` abort the process if their bias is left out with an empty name.
  omitted-zero-point-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Refuses an optional input that is left out with an empty name, which ONNX allows for all of them:
      `QuantizeLinear`'s zero point, `Trilu`'s `k`, `ConvTranspose`'s bias and more.
  one-hot-aborts:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `OneHot` aborts the process on an index out of range, for which the standard gives a row of off values.
  output-dtype-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `DequantizeLinear` ignores `output_dtype`, and so does `QuantizeLinear` with no zero point, which then gives
      uint8.
  output-shape-not-centred:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `ConvTranspose` with an `output_shape` does not derive its pads from it, and returns another part of the result.
  power-of-one-loses-shape:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Fails to load a `Pow` whose constant exponent of ones is larger than its base.
  precision-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `QuantizeLinear` divides in float32, whatever `precision` says.
  quantized-softmax-is-one:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Softmax` between `DequantizeLinear` and `QuantizeLinear` gives 1 for every element.
  quantizer-pair-changes-type:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Fails to load some graphs that dequantize int8 and quantize to uint8, since its rewrite changes a value's type.
  random-half-fails:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `RandomNormal` and `RandomUniform` fail for float16.
  random-like-needs-shape:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `RandomNormalLike` and `RandomUniformLike` ask for an attribute `shape`, which they do not have.
  range-in-integers:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Range` counts its elements in integers and does not stop at 0, so it aborts on a step of -0.5 and refuses others.
      With int64 inputs that are fed, it counts in float64.
  rare-shapes-crash:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Dies on `BatchNormalization` of rank 1, and on cubic `GridSample` with other than two spatial axes.
  recurrent-attributes-ignored:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `RNN`, `GRU` and `LSTM` ignore `activations` and `clip`.
  recurrent-rewrites-fail:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Its optimizer leaves some `LSTM` and `GRU` nodes in a state that fails to run, with "Clashing resolution" or "xw
      not contiguous".
  remainder-swaps-operands:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Mod` computes b mod a if a has fewer elements than b: 7 mod [4, 5] gives [4, 5].
  resize-10-shifted:
    kind: convention
    seen_in: ["0.23.9"]
    text: >-
      `Resize` of version 10 rounds positions to the nearest, so a scale of 3 turns [1, 2, 3] into [1, 1, 2, 2, 2, 3, 3,
      3, 3].
  resize-through-float32:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Resize` passes 32-bit and 64-bit numbers through float32, even in mode `nearest`.
  reverse-runs-forward:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `RNN`, `GRU` and `LSTM` run forward if `direction` is `reverse`.
  reversed-operands-folded:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Folds a `Sub` or `Div` into the `Conv` before it although the constant comes first: 100 - 36 gives 136.
  same-deconvolution-aborts:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `ConvTranspose` with `SAME_UPPER` or `SAME_LOWER` aborts the process if it has an `output_shape`, and refuses a
      stride that is as long as the kernel.
  selu-short-constants:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Selu`'s defaults are 1.67326 and 1.0507, where the standard's have more digits.
  shifts-wrap:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `BitShift` of version 28 takes the amount modulo the width, where the standard shifts every bit out.
  state-is-float32:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `RNN`, `GRU` and `LSTM` make an initial state that is left out float32, and so fail in float16 and float64. So
      does a `GRU` with `linear_before_reset`.
  swish-ignores-alpha:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Swish` ignores `alpha`.
  unsorted-axes-abort:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Squeeze` aborts the process, or fails, if its axes are not in ascending order.
  unsorted-resize-axes:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `Resize` fails to load if `axes` names every axis in another order.
  vectors-in-products:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MatMulInteger` and `QLinearMatMul` give the wrong shape for an operand of rank 1, and `MatMul` refuses two of
      them.
  wide-products-abort:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `MatMul`, `Gemm` and `Einsum` abort the process on integer types that have no kernel, such as int64.
  wide-zero-point-refused:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `QuantizeLinear` reads a 16-bit zero point as int8, and fails to load.
  zero-range-scale:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      `DynamicQuantizeLinear` of zeros gives the scale 0, where the standard says 1.
  zeros-padded-as-zero-point:
    kind: defect
    seen_in: ["0.23.9"]
    text: >-
      Folds a `Pad` with zeros into `ConvInteger`, which pads with its zero point.
