title: XNNPACK
releases: ["2022-02"]
notes:
  - >-
    The figures are for Debian 12's package. The library has no version number, so the driver reports `2022-02`, and is
    built only against the interface of that time. Its one option is `threads=N` (1).
  - >-
    A type that an operator lacks goes through XNNPACK's conversions to float32. NCHW, `TRANSPOSE` and the block
    rearrangements are channel shuffles, and joins and slices are strided copies. A relaxed model runs in float32.
  - >-
    Unsupported are operations with no operator, invalid models, two executions at once, a fed parameter (weights may be
    fed), int32 arithmetic and casts, and an input of unknown extent, as an empty one is.
  - >-
    So are a per-channel `TRANSPOSE_CONV_2D`, a pool of one cell, and what XNNPACK refuses to create, such as an `ELU`
    with a negative alpha.
  - >-
    The only document is `xnnpack.h`, which describes the subgraph nodes and not the operators that the driver calls.
findings:
  average-pool-counts-padding:
    kind: convention
    seen_in: ["2022-02"]
    text: >-
      The uint8 operator counts padding as real zeros and divides by the whole window, where the float32 one does not: a
      cell of 90 beside one of padding gives 45. A NumPy model of that behaviour gives the same values, within a step.
      The header calls the padding "zero-padding", and gives no divisor.
  nan-is-lost:
    kind: untraced
    seen_in: ["2022-02"]
    text: >-
      Arithmetic, `FULLY_CONNECTED` and averages give minus infinity in place of NaN. `TANH` gives −1, and `PRELU` 0.
  softmax-sum-overflows:
    kind: defect
    seen_in: ["2022-02"]
    text: >-
      A uint8 row of n equal values adds up n times round(2³² / n) in 32 bits. Where that wraps, every output is 255 in
      place of 0. This predicts just which lengths below 1,024 fail: 239, from 513 up. At 1,024 an assertion ends the
      process.
  transposed-convolution-narrower-than-stride:
    kind: defect
    seen_in: ["2022-02"]
    text: >-
      Dies of SIGSEGV in setup if the filter is at least as wide as the stride, and padding leaves the output narrower
      than the stride less one. Called straight from C with 681 shapes, it crashed on just the 28 that are so. The
      height has the same fault, as a crash or as wrong values.
