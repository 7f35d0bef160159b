title: LiteRT
releases: ["2.4.1"]
notes:
  - >-
    The options are `kernels=optimized|reference|xnnpack` and `threads=N` (1). With `xnnpack`, the optimized kernels run
    whatever the delegate leaves. It takes all or part of 55% of the models that the quick suite loads.
  - >-
    float16 goes to the kernels that take it, and elsewhere runs in float32 between casts. A relaxed model runs in
    float32.
  - >-
    Quantized operands change sign where LiteRT's scheme needs it: per-channel weights are int8, and weights with a zero
    point uint8.
  - >-
    A bidirectional operation becomes two unidirectional ones if it has layer norm or its directions differ in size. A
    `WHILE` loop is ended only by `--timeout`.
  - >-
    Unsupported are invalid models, the six operations on regions and boxes other than `DETECTION_POSTPROCESSING`,
    concurrent executions, a fed parameter that LiteRT takes as an option, the sigmoid as a recurrent activation and
    int32 `BATCH_MATMUL`.
  - >-
    The documents are the [operator reference](https://www.tensorflow.org/mlir/tfl_ops) and the 8-bit quantization
    specification. They say little about the bidirectional operators, so those defects rest on reads past the end of a
    tensor, and on results that change with the layout.
findings:
  bidirectional-lstm-state-stride:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      With batch-major merged outputs, the output state's rows are taken to be as wide as the merged output: batch 1
      gets the state of batch 2, and later ones lie past the end.
  bidirectional-rnn-aux-stride:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      A time-major auxiliary input is stepped through by the main input's width. A wider one is read at the wrong place,
      and a narrower one past its end.
  bidirectional-rnn-ignores-aux:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      With batch-major parallel linking, the backward direction reads the input rather than the auxiliary input. A NumPy
      model of that behaviour gives the same values.
  cast-wraps:
    kind: convention
    seen_in: ["2.4.1"]
    text: >-
      An int32 becomes uint8 modulo 256, so 300 gives 44 where NNAPI saturates. A NumPy model of that behaviour gives
      the same values.
  comparison-large-scale:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      A comparison of quantized tensors aborts if a scale is exactly 1, and answers wrongly if one is above 1. The
      quantization specification puts no limit on the scales of a comparison.
  comparison-small-scale:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Quantized values that are closer than about 1/256 can compare as equal, even at one scale.
  depthwise-hangs:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=optimized`. The float32 `DEPTHWISE_CONV_2D` does not return on 4,833 channels, where 4,832
      pass. The case `C=70001,outer` finds that, and costs a whole `--timeout`.
  dequantized-constant-unwritten:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=xnnpack`. A `DEQUANTIZE` of constant int8 weights feeds a convolution or `FULLY_CONNECTED`, and
      is also an output of the model. That output holds garbage, though the product is right. It is right without the
      delegate.
  integer-division-by-zero:
    kind: convention
    seen_in: ["2.4.1"]
    text: >-
      It fails the execution. In NNAPI only its value is undefined.
  log-softmax-finite:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      Not with `kernels=xnnpack`. `LOG_SOFTMAX` gives the lowest finite number for minus infinity.
  lstm-without-activation:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      With no activation, the output gate multiplies the candidate rather than the new cell state, in all three LSTMs.
      NumPy predicts the cases that were tried but one, which has auxiliary weights and is right under `relu` or `tanh`.
  nine-axes-abort:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Comparisons, `MAXIMUM`, `POW`, `PRELU` and others accept a tensor of rank 9 and one that is broadcast to it, and
      abort when they run.
  normalization-long-axis:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      `LOCAL_RESPONSE_NORMALIZATION` along an axis of 70,001 is off by a few times its bound.
  normalization-window-short:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=reference`. The window of `LOCAL_RESPONSE_NORMALIZATION` lacks its last element, so with a
      radius of 0 it is empty. A NumPy model of that behaviour gives the same values. The operator reference includes
      that element.
  pool-empty-batch:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=xnnpack`. An average or maximum pool of no images gets an arbitrary height and width, such as
      [0, 115403528, 1, 1], or fails because their product overflows.
  quantize-infinity:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      Not with `kernels=xnnpack`. `QUANTIZE` gives an infinity the code at the wrong end of the range.
  quantized-lstm-fed-weights:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      The integer `LSTM` dies of SIGSEGV while it is prepared if its weights are not constants. With constants, the same
      model passes. The quantization specification assumes constant weights, so the defect is only that it crashes where
      it could refuse.
  signed-resize-far-edge:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Not with `kernels=xnnpack`. An int8 `RESIZE_BILINEAR` from a width of 5 to 259 takes its last three columns from
      the first pixel of the next row. That is where a ratio of 5/259 leads once it is rounded to 20/1024. The operator
      is documented as a plain bilinear interpolation.
  softmax-empty-lane:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Not with `kernels=reference`. A float `SOFTMAX` along an axis of length 0 dies of SIGSEGV. Where the XNNPACK
      delegate takes the operator, it fails to prepare instead.
  softmax-long-lane:
    kind: defect
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=reference`. A quantized `SOFTMAX` aborts when a lane's exponentials, relative to the largest,
      sum to 512 or more: 511 equal logits pass, and 512 do not. The quantization specification does not limit the
      length.
  special-values:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=xnnpack`. `EXP` of NaN is 0, `RSQRT` of a zero is NaN, and `NEG` of +0 is +0.
  split-nine-axes:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      Only with `kernels=xnnpack`. A `SPLIT` of rank 9 fails to prepare.
  top-k-ties:
    kind: documented
    seen_in: ["2.4.1"]
    text: >-
      Of equal elements the lower index comes first, and in NNAPI the higher. A NumPy model of that behaviour gives the
      same values. TensorFlow documents that order for the `TopKV2` that this operator stands for.
  wide-depthwise-filter:
    kind: untraced
    seen_in: ["2.4.1"]
    text: >-
      A depthwise filter that is 70,001 wide fails to prepare.
