# All but the relation of a comparison.
include:
  - {use: float_and_quant8, with: {since: 3}}
  - {use: broadcast, with: {result: bool, compare: exact}}
types:
  - {T: [int32, bool], since: 3}
notes:
  - Quantized inputs are compared as real numbers. Android's reference first rounds those to
    float32, which matters only for values within rounding of each other.
  - By the documentation every non-zero byte is the same boolean, true, and this spec follows it.
    Android's reference compares the bytes as numbers.
