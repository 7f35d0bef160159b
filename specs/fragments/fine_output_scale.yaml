# Before feature level 3, a quant8 sum of products could only be scaled down.
params:
  weights: filter # The operand that multiplies the input.
levels:
  - when: $weights.type == 'quant8' and output.scale <= input.scale * $weights.scale
    since: 3
    says: a quant8 output's scale is not above the product of the scales of 'input' and '$weights'
