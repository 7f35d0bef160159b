title: Arm NN
releases: ["23.08", "20.08"]
notes:
  - >-
    The driver runs the CpuRef backend, and takes no options. The releases are Debian 13's 23.08-5 and Debian 12's
    20.08-12 on x86-64.
  - >-
    An `LSTM` whose projection has no bias passes or fails by what ran before it, unless `MALLOC_PERTURB_=165
    GLIBC_TUNABLES=glibc.malloc.tcache_count=0` fills fresh heap memory. In 20.08, the process may die only in a later
    case after `PACK`, so gate it with `--retries 1`.
  - >-
    `L2_NORMALIZATION` takes time by the square of the axis's length (0.17 s of CPU for 1,024, and 0.83 s for 2,048), so
    a `long_lane` case of 4,096 can exceed the default timeout on a busy machine.
  - >-
    Most operations are one layer. Fused activations, broadcasting, `L2_NORMALIZATION` and
    `LOCAL_RESPONSE_NORMALIZATION` add activation or reshape layers; a `TRANSPOSE_CONV_2D` whose output is longer than
    its filters reach adds a padding; `GROUPED_CONV_2D` is split by group, and `DETECTION_POSTPROCESSING` by batch. A
    relaxed model gets the float16 optimization, and runs in float32 if a layer refuses that.
  - >-
    Unsupported are operations with no layer, `UNIDIRECTIONAL_SEQUENCE_LSTM`, whose layer the adapter does not use,
    invalid models, an unknown rank or extent, two executions at once, a fed parameter, weight, bias or anchor, and a
    rank above 5, more than 4,096 groups, unsigned 16-bit codes or a `FILL` value that is not exact in float32.
  - >-
    CpuRef refuses `QUANTIZED_16BIT_LSTM`, so that translation has never run, and per-channel `DEQUANTIZE`. The baseline
    lists the other types and axes that each release refuses.
  - >-
    The adapter also declines an `LSTM` that clamps to [-1, 1], and a graph that reads the labels or counts of
    `DETECTION_POSTPROCESSING`, which Arm NN gives as floats.
  - >-
    The suite does not find one defect of 20.08: the shape inferred for a transposed convolution can have the wrong
    channel count or abort the process, so the adapter always states it.
  - >-
    The documents are the headers of both releases, the guides of 20.08, and the operator list of 23.08. None of them
    describes a behaviour below.
findings:
  constant-dequantized-to-zeros:
    kind: defect
    seen_in: ["23.08"]
    not_in: ["20.08"]
    text: >-
      The optimizer replaces a `DEQUANTIZE` of a constant with its result, but computes that only for int8 and float16.
      A uint8 constant becomes zeros. The operator list names uint8 for the layer.
  detection-refuses-float16:
    kind: defect
    seen_in: ["23.08"]
    not_in: ["20.08"]
    text: >-
      `IsDetectionPostProcessSupported` accepts float16, which the operator list names, and loading then refuses boxes
      that are not float32. The float16 optimization of a relaxed model ends in the same refusal. 20.08 declines
      float16, and runs a relaxed model in float32.
  division-by-zero-traps:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      Dies of SIGFPE on an int32 division by zero. It runs with divisors of 1.
  division-rounds-toward-zero:
    kind: convention
    seen_in: ["23.08", "20.08"]
    text: >-
      Rounds an int32 quotient toward zero, where NNAPI rounds down. A NumPy model of that behaviour gives the same
      values.
  elu-negative-alpha:
    kind: convention
    seen_in: ["23.08", "20.08"]
    text: >-
      Computes `x >= 0 ? x : alpha * (e^x - 1)`. NNAPI's formula differs for a negative alpha. A NumPy model of that
      behaviour gives the same values.
  float16-saturates:
    kind: convention
    seen_in: ["23.08"]
    not_in: ["20.08"]
    text: >-
      Every conversion to float16 turns an infinity into ±65504, also in a layer that only moves elements. The source
      does so on purpose, and the documents do not mention it.
  folded-pad-drops-other-axes:
    kind: defect
    seen_in: ["20.08"]
    not_in: ["23.08"]
    text: >-
      The optimizer folds a padding into the `CONV_2D` that reads it, and drops a padding of the channels, which gives
      wrong values and garbage. With a padding of the batch, the model is refused.
  folded-pad-ignores-mirroring:
    kind: defect
    seen_in: ["23.08"]
    text: >-
      The optimizer folds a padding into the convolution or the average or L2 pool that reads it without looking at its
      mode, so the layer sees zeros in place of the mirror image. `PadDescriptor` offers both mirrored modes without a
      limit. 20.08 has no such padding.
  folded-pad-loses-its-value:
    kind: defect
    seen_in: ["20.08"]
    not_in: ["23.08"]
    text: >-
      The optimizer folds a padding into the `CONV_2D` that reads it, whatever its value: after `PAD_V2` with 3, the
      convolution sees 0. The graphs `pad_conv/value*` and `pad_implicit_conv/value*` find it.
  folded-pad-replaces-padding:
    kind: defect
    seen_in: ["20.08"]
    not_in: ["23.08"]
    text: >-
      The optimizer folds a padding into the `CONV_2D` that reads it, and overwrites the convolution's own padding where
      it should add to it. Arm NN then refuses the model, since the inferred shape is too small.
  int32-through-float32:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      `ABS`, `NEG`, `GATHER`, `ARGMAX`, `ARGMIN` and the comparisons pass int32 through float32: 16777217 equals
      16777216, and 2147483647 comes back as -2147483648. In 23.08, so do `CAST`, `PACK`, `REVERSE` and `TILE`. A NumPy
      model of that behaviour gives the values of 20.08. The operator list names int32 for `CAST`, `GATHER` and `TILE`
      without a limit.
  lstm-projection-reads-uninitialized:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      Adds a projection that has no bias to uninitialized memory. The cases pass on a zeroed heap
      (`MALLOC_PERTURB_=255`), and the example also with a bias of zeros.
  lstm-without-activation:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      With no activation, multiplies the output gate by the candidate instead of the new cell state. On a zeroed heap, a
      NumPy model of that behaviour gives the values of 20.08. `LstmDescriptor` lists "None" among its activations.
  pack-overruns-the-heap:
    kind: defect
    seen_in: ["20.08"]
    not_in: ["23.08"]
    text: >-
      On axis 0, copies four bytes an element whatever the type. Valgrind reports the overrun in
      `RefStackWorkload::Execute`.
  power-aborts-on-infinity:
    kind: defect
    seen_in: ["23.08"]
    text: >-
      `POW` fails an assertion in `numeric_cast` if a result is infinite, as for 0 to the power of -1. Debian builds the
      library with its assertions. 20.08 has no such layer.
  quantized-lstm-coarse-gates:
    kind: convention
    seen_in: ["23.08", "20.08"]
    text: >-
      Rounds the gates to the cell's scale instead of Q0.15, and layer norm to a coarse scale. The cell is up to 2 steps
      off, where real arithmetic is within 1. A NumPy model of that rounding gives the same bits. Arm NN states no
      precision for this layer.
  rank-refuses-booleans:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      `IsRankSupported` accepts a boolean tensor, and loading then refuses it with "Tensor type is not supported".
  reverse-refuses-rank-5:
    kind: defect
    seen_in: ["23.08"]
    text: >-
      `IsReverseV2Supported` accepts rank 5, and loading then refuses it with "rank greater than 4". 20.08 has no such
      layer.
  slice-refuses-rank-5:
    kind: defect
    seen_in: ["23.08", "20.08"]
    text: >-
      `IsSliceSupported` accepts rank 5, and loading then refuses it with "rank greater than 4". A one-element slice
      passes at rank 4.
  suppressed-box-suppresses:
    kind: defect
    seen_in: ["20.08"]
    not_in: ["23.08"]
    text: >-
      `DETECTION_POSTPROCESSING` lets a suppressed box suppress others. Of three boxes in a chain, where only neighbours
      overlap too much, it keeps the first and loses the third. A NumPy model of that behaviour gives the same boxes.
