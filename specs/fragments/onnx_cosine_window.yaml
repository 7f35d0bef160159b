# An ONNX window that is a constant and one or two cosines. The parameters are their coefficients.
params: {constant: 0.5, first: 0.5, second: 0}
include:
  - {use: onnx_stated_type, with: {name: output_datatype}}
types:
  - Size: [int64, int32]
    T: [float32, float16, float64, bfloat16, int32, int64, int8, int16, uint8, uint16, uint32, uint64]
inputs:
  # ONNX's shape inference refuses a length of 0, on which the text of version 17 is silent.
  - {name: length, tensor: Size, shape: [], min: 1, constant: true, enforced: {rank: never, min: never}}
attributes:
  - {name: periodic, scalar: int64, doc: "If 0, the window is symmetric and its period is one less than its length.", default: 1}
outputs:
  - {name: output, tensor: T, shape: ["length[0]"]}
let:
  period: length[0] if periodic != 0 else length[0] - 1
unsettled:
  fraction:
    when: output.is_integer
    says: which way a fraction is rounded to an integer type. The reference rounds towards zero
  no-period:
    when: length[0] == 1 and periodic == 0
    says: what a symmetric window of one element is, for which the formula divides 0 by 0
  other-periodic:
    when: periodic not in [0, 1]
    says: what a periodic other than 0 and 1 means
accuracy:
  # The standard's function computes in float32 whatever the output's type, and its terms cancel at
  # the ends. An angle of up to 2 pi is rounded three times, which moves its cosine by 19 roundings
  # of 1, and that of twice the angle by 38. The cosine, the product and the sums add 5.
  extra: >-
    (3 * abs($constant) + 24 * abs($first) + 43 * abs($second))
    * (output.roundoff if output.type == 'float32' else pow(2, -24))
sample:
  draw:
    periodic: pick_from([0, 1])
    count: extent(3, 12)
    length: [count]
  cases:
    frame: {count: 400}
