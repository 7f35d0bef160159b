title: oneDNN
releases: ["3.13.4", "3.7.2", "2.6.3"]
notes:
  - >-
    The releases are those of conda-forge, Debian 13 and Debian 12. The baseline is gated with `isa=avx2`, which caps
    the instruction set to get the kernels of a processor with AVX2 and no VNNI. The option also takes `sse41`, `avx`,
    `avx2_vnni`, `avx512_core`, `avx512_core_vnni` and `all`, the default.
  - >-
    `threads=N` is 1 by default. `implementation=last` takes the last implementation that oneDNN lists for each
    primitive, usually its plain C++ one, which tells a fault of a fast kernel from one of the translation.
  - >-
    Convolutions, matrix products, average and max pools, resizes and reductions take 8-bit codes as they are. Other
    operations, float16, and convolution weights whose signed form has a zero point go through oneDNN's reorders to
    float32.
  - >-
    Unsupported are operations with no primitive, invalid models, a resize without half-pixel centers, a fed parameter
    (weights may be fed), and an input of unknown extent, as an empty one is.
  - >-
    So are an LSTM with clipping, layer normalization, a projection bias or an activation but tanh, an RNN sequence with
    `relu1` or `relu6`, `POW` with several exponents, and int32 `ABS` and `BATCH_MATMUL`.
  - >-
    One defect of 2.6.3 is not in the suite's reach: the reorder that packs an LSTM's projection writes to a null
    pointer if it must also transpose it, so the adapter transposes first.
  - >-
    The sources named below are pages of the oneDNN Developer Guide. The NumPy models were held against 2.6.3.
findings:
  division-rounds-to-nearest:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      An int32 quotient is formed in float32 and rounded to nearest, where NNAPI rounds down: 5 / 3 gives 2. A NumPy
      model of that behaviour gives the same values. "Data Types" gives the conversion from float32, and rounding to
      nearest as the default.
  elu-negative-alpha:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      Computes `x >= 0 ? x : alpha * (e^x - 1)`. NNAPI's formula differs for a negative alpha. "Eltwise" gives this
      formula.
  exp-of-nan:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      `EXP` of NaN is infinity, since the kernel first clamps its input. "API" lists NaN among the inputs that the
      caller has to keep out.
  float16-loses-sign:
    kind: untraced
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      A float16 −0 comes back as +0.
  greater-with-nan:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      `GREATER` and `GREATER_EQUAL` are true with a NaN, since the kernel tests for "not less or equal" and "not less".
      "API" lists NaN among the inputs that the caller has to keep out.
  grouped-weights-8-by-8:
    kind: defect
    seen_in: ["2.6.3"]
    not_in: ["3.13.4", "3.7.2"]
    text: >-
      Only with AVX-512. An int8 depthwise convolution with a depth multiplier is wrong if it has 8 output channels and
      a filter of 8 cells: an input of zeros gives 127 in place of the bias. Of 240 shapes, just the 6 that are so fail.
      It is right with `isa=avx2` and with `implementation=last`, and the guide puts no such limit on shapes.
  int32-through-float32:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      Takes int32 for arithmetic and comparisons, and computes in float32: 16777217 equals 16777216, and 2147483647
      comes back as 2147483520. A NumPy model of that behaviour gives the same values. By "Data Types", every result
      passes through float32 on its way to the destination type.
  signed-weights-lose-a-bit:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      Without VNNI, the convolutions halve and round their weights if the input is int8, and double the sum: 100 × 1
      gives 0. A NumPy model of that behaviour gives the same values, within a step. "Nuances of int8 Computations" says
      that the weights are scaled by 0.5, and that this adds error.
  strided-convolution-one-column:
    kind: defect
    seen_in: ["3.7.2"]
    not_in: ["3.13.4", "2.6.3"]
    text: >-
      Only with AVX-512. A convolution can be wrong, in float32 too, if its output has one column and its filter and
      stride are both at least 2 wide: the column [1, 2] comes out as [1, 0]. Of 72 small shapes 20 fail, and all of
      them are so. It is right with `isa=avx2` and with `implementation=last`, and the guide puts no such limit on
      shapes.
  strided-deconvolution-garbage:
    kind: defect
    seen_in: ["3.13.4"]
    not_in: ["3.7.2", "2.6.3"]
    text: >-
      Only with AVX-512 or VNNI. The `brg_deconv` kernel gives garbage for some 8-bit transposed convolutions with a
      stride above 1: one cell of 2 and a filter of [2, 2, 2] at stride 2 give 127 in place of 4. Of 96 small shapes 4
      fail, with or without a zero point. It is right with `implementation=last`, and the guide puts no such limit on
      shapes.
  unsigned-products-saturate:
    kind: documented
    seen_in: ["3.13.4", "3.7.2", "2.6.3"]
    text: >-
      Without VNNI, each pair of uint8 × int8 products is clamped to int16: four times 255 × 127 gives 65534, not
      129540. It affects `CONV_2D`, `GROUPED_CONV_2D`, `TRANSPOSE_CONV_2D` and `FULLY_CONNECTED`. A NumPy model of that
      behaviour gives the same values, within a step. "Nuances of int8 Computations" describes the saturation, and
      leaves it to the user to keep one operand within 7 bits.
  wide-depthwise-with-zero-point:
    kind: defect
    seen_in: ["2.6.3"]
    not_in: ["3.13.4", "3.7.2"]
    text: >-
      The AVX2 kernel for an int8 depthwise convolution gives garbage if the input has a zero point and a row has more
      than 8 outputs. Filters 1, 4 and 5 wide fail, and 2 and 3 wide do not. It is right with a zero point of 0, with
      uint8, and with `implementation=last`.
