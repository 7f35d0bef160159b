# All but the bounds of RELU, RELU1 and RELU6.
include:
  - float_and_quant8
  - {use: unary, with: {max_rank: 4, may_be_empty: true, quantized_like: input}}
harmless_faults:
  wrap.output: Each result lies between its input and 0, and the output can hold both.
notes:
  - The documentation does not say what becomes of NaN. The kernel keeps it, and Android's reference
    gives the lower bound. Its float32 RELU also turns infinity into the largest finite value.
