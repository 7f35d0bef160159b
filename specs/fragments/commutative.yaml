# For types with no quantization, which an operand would lose by changing places.
harmless_faults:
  swap.a.b: The operation is commutative.
