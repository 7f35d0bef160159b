# The type in which an ONNX normalization takes its statistics.
params: {since: 1}
attributes:
  - name: stash_type
    scalar: int64
    doc: The number of the type in which the input is normalized, before it is scaled.
    one_of: {float32: 1, float16: 10, float64: 11, bfloat16: 16}
    default: 1
    since: $since
    enforced: {value: never}
accuracy:
  roundoff: >-
    pow(2, -8 if stash_type == 'bfloat16' else -11 if stash_type == 'float16'
           else -24 if stash_type == 'float32' else -53)
harmless_faults:
  off_by_one.stash_type: The reference computes in float64 whatever this says, and more precision is not wrong.
