title: OpenCV
releases: ["5.1.0"]
notes:
  - >-
    The documents are the descriptions of its Python functions, and the page on choosing a DNN engine in the manual of
    5.0. That page claims about 75 to 80% of ONNX's operators, and neither states a limit for any one of them. An
    operation, type or attribute that it says it lacks is unsupported, and so is a type that a layer asserts against.
  - >-
    The baseline covers the whole suite. Many cases were put under a finding by their error message or their values, and
    were not traced one by one.
  - >-
    A finding about a rewrite was confirmed by running each node of some of its graphs as a model of its own, which
    gives the right result. For `fusion-drops-outputs` and `spelled-out-gelu-crashes`, the reproducer shows it.
  - >-
    `DFT`, `Einsum`, an invalid `CausalConvWithState` and some other cases use memory that is not theirs, so their
    verdicts vary, and the baseline allows each of them several. A later case may die in their place, and then passes
    alone. That also happened to an `AffineGrid`, where the source of the damage was not found. Leave those four
    operations and `LinearAttention` out of a run that gates.
  - >-
    About 6,000 cases of single operations, and those that seemed to misuse memory, also ran with
    `OPENCV_CPU_DISABLE=AVX512-SKX,AVX512-CLX` and with guard pages behind OpenCV's buffers. The baseline allows the
    verdicts of both runs.
findings:
  allowzero-ignored:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Reshape` copies the input's extent for a 0 although `allowzero` is 1, and then fails.
  batch-first-initial-state:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      A bidirectional `LSTM` with `layout` 1 and an initial state gives wrong values.
  blocks-on-an-outer-axis:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Blocked `QuantizeLinear` gives wrong values if its axis is not the last.
  column-of-four-is-a-scalar:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      In float64, an operand of shape [4, 1] is not broadcast: `Add`, `Sub`, `Mul` and `Div` use its first element for
      every row.
  constant-attributes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Constant` gives `value_int` and `value_ints` as int32 and refuses larger ones, and gives `value_float` the shape
      [1].
  constant-caches-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `RotaryEmbedding` fails if its caches are constants and `position_ids` is not an input.
  constant-operands-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Convolutions, `MaxPool`, `LpPool` and `Attention` fail to load if all of their operands are constants.
  crossed-bounds-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Clip` asserts that `min` is at most `max`, and `Shape` that `start` is at most `end`. The standard defines both
      results.
  dft-default-axis:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `DFT` of version 20 defaults to axis 1, as version 17 did, where the standard says -2.
  dft-length-ignored:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `DFT` neither pads nor cuts its signal as `dft_length` or a one-sided inverse asks, and reads or writes outside
      its buffers.
  einsum-equations:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Einsum` fails, gives the wrong shape or damages memory on capital labels, an implicit output, a repeated label,
      labels that only one operand has, or an ellipsis that broadcasts.
  empty-filters-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Conv`, `ConvInteger` and `ConvTranspose` assert that their filters have elements.
  empty-index-tuple-crashes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `ScatterND` dies of SIGFPE on index tuples of length 0, which version 29 allows.
  empty-quantize-crashes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `QuantizeLinear`, `DequantizeLinear`, `QLinearConv`, `CumSum` and `CumProd` die of SIGSEGV on some empty tensors.
  empty-softmax-fails:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Softmax` and `LogSoftmax` before version 13 fail on some empty tensors.
  empty-tensors-fail:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Many other operations fail an assertion on a tensor with no elements.
  fed-bias-misscaled:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `QLinearConv` with a bias gives wrong values if the bias, or the scale of `x` or `w`, is an input.
  float64-read-as-float32:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `LRN` and `LpNormalization` of float64, and `PRelu` with a constant slope that is not float32, give garbage. Part
      of it is uninitialized or foreign memory.
  float64-through-float32:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      Computes most functions of one float64 in float32, and likewise the losses, `AffineGrid`, `InstanceNormalization`
      and `RoiAlign`. So `Floor` of 9242710549 is 9242711040.
  formulas-matched-loosely:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Replaces nodes that only resemble GELU, Mish, softmax or layer norm with that operation, without checking their
      constants, axes or inputs.
  fused-constants-misshaped:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Fuses a constant into the product, convolution or normalization before it as if it had one number for each
      channel. So a bias of shape [2, 1] is added by column, and other shapes fail or lose an axis.
  fusion-drops-outputs:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Gives no array for an output of the model that a fusion takes in, such as a `MatMul`'s before an `Add`, or a step
      of GELU, Mish or softmax.
  gather-nd-negative-indices:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `GatherND` does not count a negative index from the end, and reads outside its input.
  group-scales-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `GroupNormalization` of version 18 refuses a scale for each group.
  half-inputs-widened:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Widens a float16 or bfloat16 input to float32, and then finds that it differs from a constant, from the target of
      `BitCast`, or from an output.
  hamming-of-version-17:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      `HammingWindow` of version 29 has the coefficients of version 17, and ignores `alpha` and `beta`.
  hardmax-not-flattened:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Hardmax` before version 13 works along one axis, and does not flatten the axes after it.
  index-shapes-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `GatherElements` refuses indices that are smaller than the data off its axis, and `ScatterElements` indices that
      are longer than the data along it.
  infinite-maximum-is-finite:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `MaxPool` gives the lowest finite number for a window of negative infinities.
  int64-through-floats:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Mod` with `fmod`, `Pow`, `Resize` and `ReduceSum` pass 64-bit integers through a float, and lose their low
      digits.
  invalid-models-crash:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Dies on some invalid models, such as a stride of 0, a negative extent or a required input with an empty name.
  invalid-models-run:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      Runs shapes that do not broadcast, channels that do not match, an axis out of range and more.
  inverse-of-real-signal:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      An inverse `DFT` of a real signal gives wrong values, and leaves some unwritten.
  later-case-dies:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      A case that is right alone dies after an earlier one has damaged the heap.
  layer-norm-mean-unwritten:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `LayerNormalization` with the output `Mean` but not `InvStdDev` leaves it uninitialized.
  limits-asserted:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      Asserts against ranks, modes and mixes of types that it lacks, such as arithmetic of rank 9, windows of four axes,
      `LRN` of rank 3, `GridSample` of one axis, training in `BatchNormalization`, blocks of float8, and scales for each
      row in `QLinearMatMul`.
  loop-body-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Loop` fails an assertion in its buffer allocator if an arithmetic node is the last to read a carried value.
  lstm-clip-ignored:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `LSTM` ignores `clip`.
  mode-has-no-default:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Resize` and `Upsample` refuse a node without `mode`, which defaults to `nearest`.
  nan-becomes-a-number:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      `Relu`, `Clip`, `Max`, `Min`, `Sigmoid` and `Tanh` give a number for NaN.
  narrowing-cast-saturates:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Cast` and `CastLike` to a narrower integer saturate, where the standard discards the high bits.
  negative-int8-becomes-127:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      A negative int8 as `Pad`'s constant or among `OneHot`'s values comes out as 127. Of a uint16 value, `OneHot` keeps
      the low byte.
  negative-scores-dropped:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `NonMaxSuppression` drops boxes with negative scores if there is no threshold, and asserts against a negative one.
  no-broadcasting:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `BitShift`, and the scale and bias of `LayerNormalization` and `RMSNormalization`, are not broadcast as the
      standard says.
  no-limit-selects-boxes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `NonMaxSuppression` without `max_output_boxes_per_class` selects boxes, where the standard selects none.
  norm-has-a-floor:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `LpNormalization` adds 1e-10 to the sum of squares, so [1e-5, 0] gives [0.707, 0].
  not-traced:
    kind: untraced
    seen_in: ["5.1.0"]
    text: >-
      Most are in `DFT`, `Einsum`, `CausalConvWithState` and `LinearAttention`, and may belong to the findings that name
      those operations.
  omitted-inputs-refused:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Takes an optional input that is left out with an empty name for a tensor, and then fails on its shape or type.
  omitted-k-crashes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Trilu` dies of SIGSEGV if `k` is left out with an empty name, which ONNX allows for every optional input.
  one-hot-rounds:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `OneHot` rounds a fractional depth or index to the nearest, where the standard casts it to int64.
  one-pass-variance:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `InstanceNormalization` loses digits if the mean is large against the deviation: 0.3% for a mean of 1,000 and a
      deviation of 2.5.
  output-shape-odd-pad:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `ConvTranspose` with an `output_shape` takes an odd element of padding from the end, where the standard takes it
      from the start.
  pool-indices-ignore-auto-pad:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `MaxPool` with the output `Indices` ignores `auto_pad`.
  power-of-nan:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      `Pow` gives NaN for some operands that are NaN, where C's `pow` gives 1.
  precision-ignored:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `QuantizeLinear` divides in float32, whatever `precision` says.
  quantized-rewrites-unchecked:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Between `DequantizeLinear` and `QuantizeLinear`, computes `Sub` as `Add`, and gives wrong values for `Max`, a
      change of type, a negative scale, scales along another axis, or a bias with a scale of its own.
  reduction-over-no-axes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      With `noop_with_empty_axes`, `ReduceL1`, `ReduceL2`, `ReduceLogSum` and `ReduceSumSquare` copy their input. The
      standard still applies the absolute value, logarithm or square.
  resize-of-images-only:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      `Resize` and `Upsample` assert that they have an image of rank 4, with the operands that they expect for one.
  resize-skips-outer-axes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Resize` leaves the first two axes as they are, whatever the scales or sizes say, and misplaces the `axes` of a
      tensor of rank 5.
  row-scales-on-columns:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `QLinearMatMul` applies the scales of the rows of a square matrix to its columns.
  scalar-result-fails:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `GatherND` fails if its result has rank 0.
  scalars-unwritten:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `BitShift` and `IsNaN` of rank 0 give uninitialized memory.
  scatter-negative-axis:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Scatter` and `ScatterElements` fail on a negative axis.
  second-run-of-gru-fails:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `GRU` without an initial state can fail in its second run, on the shape of that state.
  signed-result-clamped:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      One `QLinearConv` from uint8 to int8 gives 0 for every negative result. Others of those types are right.
  slope-between-moves:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `PRelu` with a constant slope gives wrong values between two `Reshape` or `Transpose` nodes, and right ones alone.
  softplus-overflows:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Softplus` gives infinity where e^x overflows float32, such as at 112.
  spelled-out-gelu-crashes:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      Dies of SIGSEGV while it loads GELU with tanh in nine nodes, as Magika's model has it, or with `Erf` if the input
      is halved first.
  split-default-axis:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Split` without `axis` splits axis 1, where the standard says 0.
  tall-triangle-not-cleared:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Trilu` clears nothing in the rows from the number of columns on, so a matrix that is taller than wide is wrong.
  two-scalars-first:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `Max`, `Min`, `Sum` and `Mean` of three or more inputs fail, or read outside an input, if the first two are both
      broadcast along the last axis.
  unpool-of-one-plane:
    kind: defect
    seen_in: ["5.1.0"]
    text: >-
      `MaxUnpool` asserts two axes, one image and two pads, takes indices to be within a plane, and swaps the height and
      width of its kernel and strides.
  version-29-run-as-older:
    kind: convention
    seen_in: ["5.1.0"]
    text: >-
      Runs version 29 as an older one: `Gemm` takes only matrices, `CausalConvWithState` ignores `dilation`, and
      `LinearAttention` lacks `v_num_heads` and its third output.
