# A frozen sample of spec format 1. Never edit it.
format: 1
params: {prefix: "", lowest: 0}
inputs:
  - {name: "${prefix}step", scalar: int32, min: $lowest, max: 9, form: long, default: 1, since: 3}
