title: OpenVINO
releases: ["2026.5.1"]
notes:
  - >-
    The findings are for the CPU device. The documents are the guide to that device, and the ONNX reader's table of
    operators, which lists versions and states no limitation for these.
  - >-
    The baseline covers `--quick`, and names some other failures too. So a finding has many more cases than
    the baseline names, and the rest of the suite may hold other findings. Many cases were put under a finding by their
    error message or their values, and were not traced one by one.
  - >-
    OpenVINO damages its heap in `ConstantOfShape`, `Identity` and `Transpose` of 4-bit types, so a later case may crash
    or hang. Leave those operations out of a run that gates.
findings:
  blocks-need-a-zero-point:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      Blocked `QuantizeLinear` with no zero point fails to load, because the reader reshapes its own default scalar to
      the shape of the blocks.
  cast-does-not-saturate:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Cast` and `CastLike` to float8 do not saturate: 1000 gives NaN, where the standard has 448.
  causal-mask-at-the-end:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With past keys, `Attention` aligns its causal mask with the last key. The standard aligns it with the first new
      key, which differs if there are more or fewer new keys than queries.
  column-scales-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `QLinearMatMul` refuses a scale for each row or column, and some operands of rank 1.
  dequantize-cancels:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `DequantizeLinear` to float16 rounds the product of scale and zero point before it subtracts: (122 - 120) × 1.8828
      gives 3.703, not 3.766.
  dft-adds-an-axis:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      A one-sided `DFT` has an axis too many, or its inverse one too few.
  dft-default-axis:
    kind: documented
    seen_in: ["2026.5.1"]
    text: >-
      `DFT` of version 20 takes axis 1 by default, as version 17 does, and an axis that is given is not always read. The
      table lists only version 17.
  disjoint-boxes-suppressed:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `NonMaxSuppression` suppresses a box whose overlap equals the threshold. At the default of 0, that is every box
      but the first.
  empty-filters-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      Constant filters with no elements are read as a scalar, and `Conv` then fails to load.
  empty-index-ignored:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `ScatterND` ignores an index of no coordinates, which addresses the whole tensor.
  empty-tensors-crash:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      The recurrent ops and `NegativeLogLikelihoodLoss` die of SIGFPE on some extents of 0.
  empty-tensors-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      Pools, normalizations, recurrent ops, `AffineGrid` and `DeformConv` refuse an extent of 0, and an empty `Constant`
      becomes a scalar.
  expand-keeps-ones:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Expand` of an extent of 1 to 0 gives 1, and a scalar expanded to an empty shape gets shape [1].
  filter-scales-on-wrong-axis:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `QLinearConv` applies a scale for each filter along the input channels. It refuses the model, or is wrong if the
      two counts are equal.
  float64-through-float32:
    kind: documented
    seen_in: ["2026.5.1"]
    text: >-
      float64 is computed in float32, even in `Reshape`: 16777216 + 1 gives 16777216, and `IsInf` finds no infinity. The
      guide lists no float64.
  four-bit-overrun:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `ConstantOfShape`, `Identity` and `Transpose` of 4-bit types write past the end of a buffer, which
      `MALLOC_CHECK_=3` reports. The process may die or hang, also in a later case. `ConstantOfShape` fills only every
      other element.
  indices-transposed:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With `storage_order=1`, `MaxPool` transposes the tensor of indices, and leaves each index row-major.
  infinities-become-finite:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `ReduceMax` and `ReduceMin` of no elements give the largest finite magnitude, where the standard has an infinity.
  int64-through-int32:
    kind: documented
    seen_in: ["2026.5.1"]
    text: >-
      64-bit integers and uint32 are computed in int32, even in `Reshape`. The guide lists int32 as the integer type.
  integers-through-float32:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Mod`, `Pow`, `Relu`, `PRelu`, `MatMul`, `Gemm`, `Resize`, `ReverseSequence` and others round 32-bit integers to
      float32: 16777217 mod 2 gives 0.
  invalid-models-crash:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      Dies of SIGSEGV on some nodes with too few inputs, such as a `Sum`, a `LogSoftmax` or a `Conv`.
  invalid-models-run:
    kind: convention
    seen_in: ["2026.5.1"]
    text: >-
      Runs a `kernel_shape` that is not that of the filters, a condition of two elements, surplus inputs, indices out of
      range and more.
  large-logits-unwritten:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With logits of 1000, `Multinomial` returns numbers that are no class.
  later-versions:
    kind: documented
    seen_in: ["2026.5.1"]
    text: >-
      It loads later versions than the table lists, and ignores what they added: `Attention`'s windows, `SpaceToDepth`'s
      `mode`, `Resize`'s `antialias`, `round_mode` in casts, `HammingWindow`'s coefficients, and signed or overlong
      shifts in `BitShift`.
  list-constants-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Constant` with `value_floats` fails to load in version 12.
  lrn-bias-truncated:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `LRN` drops the fraction of `bias`: 1.5 acts as 1.
  maximum-loses-nan:
    kind: convention
    seen_in: ["2026.5.1"]
    text: >-
      `Max` of float16 gives the other operand in place of NaN. ONNX's reference gives NaN.
  mixed-types-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      Refuses `BatchNormalization` and `RMSNormalization` whose operands differ in type, as their schemas allow. It also
      refuses `Celu`, `AffineGrid`, `Gemm` and the uniform random ops in some types, because the reader's own constants
      are float32.
  nan-is-false:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      NaN is cast to false. The standard makes everything but zero true.
  no-axes-no-magnitude:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With `noop_with_empty_axes`, `ReduceL2` of -2 gives -2, and `ReduceLogSum` takes no logarithm. The standard skips
      only the sum.
  normal-draws-are-not-normal:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With no `seed`, 78% of the draws of `RandomNormal` and `RandomNormalLike` are below 0.37 deviations, in place of
      65%. NumPy gives that share for the Box-Muller formula with one uniform number in place of two. In bfloat16, some
      draws are 13 deviations out.
  only-images:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Col2Im` and `DeformConv` call a model invalid unless it has two spatial axes. The table lists neither op.
  output-shape-ignores-auto-pad:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With `output_shape`, `ConvTranspose` does not split the padding as the standard's formula does, so the result is
      shifted.
  peepholes-ignored:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `LSTM` ignores its peephole weights, with no error.
  precision-ignored:
    kind: documented
    seen_in: ["2026.5.1"]
    text: >-
      The attribute `precision` has no effect. It came with version 23, which the table does not list.
  reverse-activations-ignored:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      A bidirectional `RNN`, `GRU` or `LSTM` uses the forward activations in both directions.
  sampling-ratio-defaults-to-one:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `RoiAlign` with no `sampling_ratio` takes one sample in each bin. The standard's default of 0 adapts the number to
      the bin.
  saturate-ignored:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With `saturate=0`, 100000 becomes 57344 in float8e5m2, where the standard has infinity.
  scalar-draw-gets-an-axis:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      A normal draw of rank 0 gets shape [1].
  scale-not-broadcast:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `LayerNormalization` refuses a scale that has to be broadcast over the normalized axes.
  short-last-block-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `QuantizeLinear` refuses an axis that `block_size` does not divide. The standard gives the scale `ceil(D/B)`
      elements there.
  small-norms:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `LpNormalization` adds 2⁻²³ to the sum of squares, so [2⁻¹⁴] gives 0.174 in place of 1. The standard has no
      epsilon.
  smaller-indices-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `GatherElements` refuses indices that are smaller than the data along another axis.
  softplus-tail:
    kind: convention
    seen_in: ["2026.5.1"]
    text: >-
      `Softplus` of -13.16 is 2.9e-6 in place of 1.9e-6. The error is a rounding of the input, where the usual formula
      has a rounding of 1.
  ties-after-zero-point:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `QuantizeLinear` and `QLinearMatMul` round after they add the zero point, so with an odd zero point a tie goes the
      other way. The standard rounds the quotient.
  ties-out-of-order:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `TopK` does not put the lower index first among equal values, if `k` is fed or the axis is long.
  trace-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Einsum` fails to load the equation `jj`, the trace of a matrix.
  uneven-split-refused:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Split` with `num_outputs` refuses a shorter last piece if the axis is negative.
  unit-scale-truncates:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      With a scale of 1 and no zero point, `QuantizeLinear` to 16 bits acts as a cast: 2.75 gives 2, and -2 gives 65534.
  unsorted-unique-loses-values:
    kind: defect
    seen_in: ["2026.5.1"]
    text: >-
      `Unique` with `sorted=0` loses values: [5, 5, 7, 9] does not give [5, 7, 9].
  untraced:
    kind: untraced
    seen_in: ["2026.5.1"]
    text: >-
      Among these: convolutions and pools refuse more than three spatial axes; a `Pad` with a fed value gives wrong
      results before a convolution or a pool; `Slice` dies with fed axes; and some shapes are wrong after an empty run.
      Others are in `DFT`, `LRN`, `RoiAlign`, `NonMaxSuppression` and `QuantizeLinear`, and may belong to the findings
      that name those operations.
