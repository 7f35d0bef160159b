# The types of the data movement operations that came with feature level 3.
include:
  - {use: float_and_quant8, with: {since: 3}}
types:
  - {T: int32, since: 3}
