# One tensor of type T, and a result of the same shape.
params:
  max_rank: null
  may_be_empty: false
  result: T
  quantized_like: null
inputs:
  - name: input
    tensor: T
    max_rank: $max_rank
    may_be_empty: $may_be_empty
    enforced: {rank: validation}
outputs:
  - {name: output, tensor: $result, shape: input.shape, quantized_like: $quantized_like}
