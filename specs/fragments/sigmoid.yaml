# All but the types and the formula of LOGISTIC and TANH. Their rows fix how Out is quantized.
include:
  - {use: unary, with: {max_rank: 4, may_be_empty: true, result: Out}}
rules:
  input-scale-reachable:
    when: input.type in ['quant8', 'quant8_signed']
    require: input.scale * 134217728 > 1
    says: the input's scale is above 2^-27
    violate: {input.scale: 1 / 134217728}
    enforced: never
sample:
  draw:
    # An exponential on the way overflows float16 within 16, and float32 within 128.
    reach: pick_from([2, 6, 16, 128])
    input.range: [-1.0 * reach, 1.0 * reach]
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 3 # An exponential, a sum and a division.
notes:
  - The documentation puts no limit on the input's scale. Android's fixed-point reference does.
