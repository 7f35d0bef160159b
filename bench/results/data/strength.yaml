# The last measurement, copied from the output of `nnconform strength`, `coverage` and `fuzz`. A pair is [caught, of].
commit: e65aeacc
seeded:
  - {kinds: "One operation's arithmetic, buffers and validation", nnapi: [2164, 2175], onnx: [2343, 2353]}
  - {kinds: "`rewrite`, `shared`", nnapi: [72, 73], onnx: [78, 79]}
  - {kinds: "`memory`", nnapi: [41, 45], onnx: [97, 103]}
  - {kinds: "`constant`, `fed`", nnapi: [288, 357], onnx: [386, 403]}
  - {kinds: "`rerun`, `two_models`", nnapi: [249, 269], onnx: [550, 568]}
  - {kinds: "`size`", nnapi: [94, 125], onnx: [317, 361]}
  - {kinds: "`special`", nnapi: null, onnx: [99, 156]}
  - {kinds: "`shipped`", nnapi: [18, 18], onnx: [16, 16]}
  - {kinds: "`blind`, at the first try", nnapi: [4, 7], onnx: [13, 23]}
all: {nnapi: [2930, 3069], onnx: [3899, 4062]}
quick: {nnapi: [2812, 3069], onnx: [3682, 4062]}
official: {nnapi: [1221, 2175], onnx: [1135, 2353]}
excluded: {nnapi: 48, onnx: 138}
coverage: {versions: [545, 545], pairs: [1498, 1514]}
blind:
  - needs: Several operations
    caught: 5
    bugs: 11
    missed:
      - Conv, Relu, BatchNormalization
      - Conv, BatchNormalization, Relu with the middle value an output
      - a slice of a broadcast sum
      - a bias after ReduceSum
      - a reciprocal times a Dropout
      - If, Transpose, Resize
  - needs: One operation
    caught: 11
    bugs: 18
    missed:
      - A 3x3 convolution with stride 2 and a 7x7 result
      - a 1x1 convolution of two channels into one
      - dequantizing an image of over 16 odd rows
      - MatMul with 65,536 batches, and with no rows
      - Celu with a negative alpha
      - Softmax of the lowest float
  - needs: A second execution
    caught: 1
    bugs: 1
    missed: []
survivors:
  "`BOX_WITH_NMS_LIMIT/truncate.kept_scores`":
    "It stays within a step, and no case has enough decayed scores for the mean error to show it."
  "`RESIZE_BILINEAR/truncate.output`":
    "Older versions of Android truncate too, so only an offset is checked."
  "`DETECTION_POSTPROCESSING/ignore.classes_per_detection`":
    "The documentation and Android's reference disagree on the output for a value above 1."
  "`FILL/stale.inputs`":
    "Its second execution has no other inputs."
  "`QUANTIZED_LSTM`: three on the input and forget peepholes":
    "Android's reference is wrong there, so the examples keep them at zero."
  "`QUANTIZED_LSTM`: three on the scales of the gate sums, one on `hidden_zero_point`":
    "They cancel out, but for rounding and saturation."
  "`ConstantOfShape/stale.inputs`":
    "Its second execution has no other inputs."
  "`Bernoulli/stale.inputs`":
    "No second execution shows it."
  "`Dropout/ignore.{ratio,training_mode}`, `onnx:LSTM/ignore.input_forget`, `Upsample/ignore.mode`":
    "They change only answers that the standard leaves open."
  "`Reshape/*.allowzero`":
    "It matters only for an empty result, where no kernel runs and so no fault is seeded. The examples have both readings."
  "`Scan/*.num_scan_inputs`":
    "The examples' bodies declare their ranks, so no other number is valid."
  "`constant`, `fed`, `rerun` and `size`, in NNAPI mostly on the recurrent and detection ops":
    "No case of these ops has that mix of constants, that second execution or that size."
  "`special`":
    "No default case of the op shows it. The suite gives such values only where it holds the result to be defined."
  "`shared.output.reshape`":
    "A reshape moves no bytes, so the fused result is the same."
fuzzed_variants:
  "`float32`; `tf32`, `fp16` and `bf16`, each under its `--precision`": 100000
  "`float16_arithmetic`, on the ops that it changes": 30000
  "`winograd`, on Conv": 10000
  "`reversed`, `pairwise` and `fma`, on the ops that they change": 4000
