# The types of the float recurrent operations.
params:
  since: 1 # The feature level of float32.
types:
  - {T: float32, since: $since}
  - {T: float16, since: 3}
