# The limit on the output's scale that ADD and SUB share.
rules:
  output-scale-reachable:
    when: a.type in ['quant8', 'quant8_signed']
    require: 2 * max(a.scale, b.scale) < 1048576 * output.scale
    says: the output's scale is more than 2^-19 of each input's
    violate: {output.scale: a.scale / 1048576}
    enforced: never
notes:
  - The documentation puts no limit on the output's scale. Android's fixed-point reference does.
