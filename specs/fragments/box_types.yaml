# Data of type T, with coordinates of type Box and real scalars of type Real.
# Quantized coordinates count eighths of a pixel.
types:
  - {T: float32, Box: float32, Real: float32, since: 3}
  - {T: float16, Box: float16, Real: float16, since: 3}
  - {T: quant8, Box: {type: quant16, scale: 0.125, zero_point: 0}, Real: float32, since: 3}
  - {T: quant8_signed, Box: {type: quant16, scale: 0.125, zero_point: 0}, Real: float32, since: 4}
