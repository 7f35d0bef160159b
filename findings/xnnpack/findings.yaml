title: XNNPACK
releases: ["2024-11", "2022-02"]
notes:
  - >-
    The releases are the packages of Debian 13 and Debian 12. The library has no version number, so the driver reports
    the month of the interface that it was built for. Its one option is `threads=N` (1).
  - >-
    A type that an operator lacks goes through XNNPACK's conversions to float32. NCHW, `TRANSPOSE` and the block
    rearrangements are channel shuffles, and joins and slices are strided copies. A relaxed model runs in float32.
  - >-
    Unsupported are operations that the adapter has no operator for, invalid models, two executions at once, a fed
    parameter (weights may be fed), and an input of unknown extent, as an empty one is. The adapter does not use the
    batched matrix product, the sum or the experimental functions of 2024-11.
  - >-
    So is a pool of one cell, and what XNNPACK refuses to create: in 2024-11, a maximum pool whose stride exceeds its
    window. 2022-02 also lacks `EXP`, `LOG`, int32 arithmetic and casts, and a per-channel `TRANSPOSE_CONV_2D`.
  - >-
    The only document is `xnnpack.h`, which describes the subgraph nodes and not the operators that the driver calls.
    The NumPy model and the counts of shapes and lengths are for 2022-02.
findings:
  add-aborts-on-small-scale:
    kind: defect
    seen_in: ["2024-11"]
    not_in: ["2022-02"]
    text: >-
      Creating a quantized addition fails an assertion if an input's scale is below 1/1024 of the output's. Debian
      builds the library with its assertions. The header puts no limit on the scales, and 2022-02 refuses such an
      operator with a status.
  average-pool-counts-padding:
    kind: convention
    seen_in: ["2024-11", "2022-02"]
    text: >-
      The uint8 operator counts padding as real zeros and divides by the whole window, where the float32 one does not: a
      cell of 90 beside one of padding gives 45. A NumPy model of that behaviour gives the same values, within a step.
      The header calls the padding "zero-padding", and gives no divisor.
  average-pool-padding-overlaps:
    kind: defect
    seen_in: ["2024-11"]
    not_in: ["2022-02"]
    text: >-
      An average pool keeps pointers for the output rows that may reach the top padding, for one middle row, and for
      those that may reach the bottom padding. If the first and the last group overlap, a row can get another row's
      pointers, or unwritten ones: the mean of 2 and 4 comes out as 2. Every float case that fails has such an overlap.
      The header puts no limit on the padding.
  division-is-euclidean:
    kind: convention
    seen_in: ["2024-11"]
    text: >-
      An int32 quotient is rounded so that the remainder is never negative: 7 / -2 gives -3, where NNAPI rounds down to
      -4. The header does not say how it rounds. 2022-02 has no int32 arithmetic.
  elu-negative-alpha:
    kind: convention
    seen_in: ["2024-11"]
    not_in: ["2022-02"]
    text: >-
      Computes `x >= 0 ? x : alpha * (e^x - 1)`. NNAPI's formula differs for a negative alpha, which 2022-02 refuses.
  nan-is-lost:
    kind: untraced
    seen_in: ["2024-11", "2022-02"]
    text: >-
      `FULLY_CONNECTED` and average pools give an infinity in place of NaN. In 2022-02, so do arithmetic and `MEAN`, and
      `TANH` gives −1 and `PRELU` 0.
  negated-zero-is-positive:
    kind: convention
    seen_in: ["2024-11"]
    not_in: ["2022-02"]
    text: >-
      The float32 kernel computes 0 − x, so `NEG` of +0 is +0. The header does not mention the sign of zero.
  roots-of-zero-and-infinity:
    kind: defect
    seen_in: ["2024-11"]
    not_in: ["2022-02"]
    text: >-
      The x86 kernels multiply the input by an estimate of its reciprocal root, which is zero times infinity at both
      ends. So `SQRT` of infinity is NaN, as are float16 `SQRT` of −0 and float32 `RSQRT` of zero and of infinity. The
      header puts no limit on the inputs.
  softmax-sum-overflows:
    kind: defect
    seen_in: ["2024-11", "2022-02"]
    text: >-
      A uint8 row of n equal values adds up n times round(2³² / n) in 32 bits. Where that wraps, every output is 255 in
      place of 0. This predicts just which lengths below 1,024 fail: 239, from 513 up. At 1,024 an assertion ends the
      process.
  transposed-convolution-narrower-than-stride:
    kind: defect
    seen_in: ["2024-11", "2022-02"]
    text: >-
      Dies of SIGSEGV if the filter is at least as wide as the stride, and padding leaves the output narrower than the
      stride less one. Called straight from C with 681 shapes, 2022-02 crashed on just the 28 that are so. The height
      has the same fault, as a crash, as wrong values or as a write past the output.
