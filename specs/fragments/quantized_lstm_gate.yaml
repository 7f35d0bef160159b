# How QUANTIZED_LSTM scales the terms of one gate's sum.
params:
  gate: forget
let:
  # Without layer norm the sum goes straight to the activation, which takes Q3.12.
  ${gate}_unit: ${gate}_sum_scale if ${gate}_norm_weights.present else 1 / 4096
  ${gate}_input_multiplier: ${gate}_weights.scale * input.scale / ${gate}_unit
  ${gate}_state_multiplier: ${gate}_recurrent_weights.scale * state.scale / ${gate}_unit
  ${gate}_norm_multiplier: 4096 * ${gate}_norm_weights.scale
rules:
  ${gate}-sum-scale-positive:
    when: ${gate}_norm_weights.present
    require: ${gate}_sum_scale > 0
    says: a sum that is normalized has a positive scale
    violate:
      ${gate}_sum_scale: 0
    enforced: never
