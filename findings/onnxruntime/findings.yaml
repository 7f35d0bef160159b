title: ONNX Runtime
releases: ["1.32.0"]
notes:
  - >-
    The findings are for the CPU provider. Those of a processor without VNNI, the instructions for sums of 8-bit
    products, were seen under `qemu-x86_64 -cpu Haswell`. Models have opset 21, and quantized ones the QDQ form, which
    the engine fuses into integer kernels or runs in float32.
  - >-
    `provider=NAME` (`cpu`, `cuda`, ...) takes its options as `provider.KEY=VALUE`. One that is missing is an error, and
    a model that it cannot run without the CPU provider is unsupported. No GPU provider has been tried.
  - >-
    The other options are `optimization=none|basic|extended|all`, `threads=N` (1), `dump=FILE` for the last ONNX model,
    `disable=OPTIMIZER[,...]` and `config.KEY=VALUE` for a session setting. The engine ignores names that it does not
    know in the last two.
  - >-
    The driver sets `ORT_DISABLE_TELEMETRY=1` unless that variable is already set.
  - >-
    Unsupported are invalid models, a fed parameter that ONNX takes as an attribute or that shapes the graph,
    `LSH_PROJECTION`, `HEATMAP_MAX_KEYPOINT`, `QUANTIZED_LSTM`, `BOX_WITH_NMS_LIMIT` where it keeps a box with a lowered
    score, and `ROI_ALIGN` with an automatic sample count on one axis only.
  - >-
    `QUANTIZED_16BIT_LSTM` is a float cell between quantizing nodes. Such a cell is tens of steps from
    `QUANTIZED_LSTM`'s fixed point in 6 CTS vectors, so that one is not translated.
  - >-
    The documents are ONNX's operator definitions at opset 21, and ONNX Runtime's [guide to
    quantization](https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html).
findings:
  int8-propagation-breaks-graph:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      After an int8 `DequantizeLinear` and a `MaxPool`, `Slice` or the like, the optimizer adds a `QuantizeLinear` with
      `output_dtype` int8 and a uint8 zero point, and then refuses its own graph. It hits `MAX_POOL_2D` with an
      activation and three detection operations. All pass with `disable=QDQPropagationTransformer`. `QuantizeLinear`
      requires the two types to agree.
  integer-division-by-zero-fails:
    kind: convention
    seen_in: ["1.32.0"]
    text: >-
      An int32 division by zero fails the execution. In NNAPI only its value is undefined. `Div` does not mention it.
  lrn-running-sum-cancels:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      `LRN` behaves as a running float32 sum along the channels, so a large value spoils those after it: with a window
      of one, [10000, 1] gives infinity for 0.5. The suite's cases with 70,001 channels drift to about twice their
      bound. The definition of `LRN` sums over the window only.
  nearest-resize-one-pixel-early:
    kind: defect
    seen_in: ["1.32.0"]
    text: >-
      Positions are divided by a rounded float32 scale, so 21 pixels to 3 copies pixels 0, 6 and 13 rather than 0, 7 and
      14, which the formula of `Resize` gives exactly. A NumPy model of that behaviour gives the same values.
  select-loses-sign:
    kind: untraced
    seen_in: ["1.32.0"]
    text: >-
      `SELECT`, which is ONNX's `Where`, gives +0 for a chosen −0.
  u8s8-pairs-saturate:
    kind: documented
    seen_in: ["1.32.0"]
    text: >-
      With AVX2 and no VNNI, each pair of uint8 × int8 products saturates to int16: 255 × 127 twice gives 32767, not
      64770. NumPy predicts these per-channel convolutions from that. `config.session.x64quantprecision=1` cures all but
      one, whose weights are fed. The guide describes the saturation under "When and why do I need to try U8U8?", and
      advises `reduce_range` or uint8 weights.
