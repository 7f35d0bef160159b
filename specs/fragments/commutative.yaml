harmless_faults:
  swap.a.b: The operation is commutative.
