# For an operation of feature level 2 that pads `input` with real zeros.
levels:
  - when: input.type == 'quant8' and input.zero_point != 0
    since: 3
    says: a quant8 input's zero point is not 0
notes:
  - Before feature level 3 the documentation left the value of quantized padding undefined.
