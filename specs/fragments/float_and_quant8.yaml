# The four usual types.
params:
  since: 1 # The feature level of float32 and quant8.
types:
  - {T: float32, since: $since}
  - {T: float16, since: 3}
  - {T: quant8, since: $since}
  - {T: quant8_signed, since: 4}
