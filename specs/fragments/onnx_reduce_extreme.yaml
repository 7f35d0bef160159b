# All but the formula of ReduceMax and ReduceMin.
include:
  - onnx_wide_numbers
  - {use: onnx_reduce, with: {compare: moved}}
types:
  - {T: [int8, uint8], since: 12}
  - {T: bool, since: 20}
unsettled:
  empty-group:
    when: version == 12 and folded == 0
    says: what an empty group gives in version 12
sample:
  special_values: [infinity, zeros]
notes:
  - The standard does not say what a NaN does. Here it wins, as in NumPy.
