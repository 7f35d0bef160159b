# All but the formula of a resize.
params:
  since: 1 # The feature level of float32.
  trailing_nchw: true
  compare: sum
types:
  - {T: float32, Factor: float32, since: $since}
  - {T: float16, Factor: float16, since: 3}
  - {T: quant8, Factor: float32, since: 3}
  - {T: quant8_signed, Factor: float32, since: 4}
forms: [sizes, factors]
inputs:
  - {name: input, tensor: T, shape: [N, H, W, C], layout: nchw}
  - {name: out_width, scalar: int32, form: sizes, min: 1, default: floor(W * width_factor)}
  - {name: out_height, scalar: int32, form: sizes, min: 1, default: floor(H * height_factor)}
  - name: width_factor
    scalar: Factor
    doc: It only decides the output's width, by a float32 product that is rounded down.
    form: factors
    since: 3
    above: 0
  - {name: height_factor, scalar: Factor, form: factors, since: 3, above: 0}
  - {use: nchw, with: {trailing: $trailing_nchw}}
  - name: align_corners
    scalar: bool
    doc: The centres of the corner pixels of input and output coincide.
    trailing: true
    default: false
    since: 4
  - name: half_pixel_centers
    scalar: bool
    doc: A pixel is sampled at its centre rather than at its top left corner.
    trailing: true
    default: false
    since: 4
outputs:
  - name: output
    tensor: T
    shape: [N, out_height, out_width, C]
    layout: nchw
    quantized_like: input
    compare: $compare
may_be_empty: [N]
rules:
  scaled-width-in-range:
    when: width_factor.present
    require: 1 <= W * width_factor < 2147483648
    says: the scaled width is at least 1 and fits in an int32
    violate: {width_factor: 0.5 / W}
  scaled-height-in-range:
    when: height_factor.present
    require: 1 <= H * height_factor < 2147483648
    says: the scaled height is at least 1 and fits in an int32
    violate: {height_factor: 0.5 / H}
  one-sampling-flag:
    require: not (align_corners and half_pixel_centers)
    says: align_corners and half_pixel_centers are not both set
    violate: {align_corners: true, half_pixel_centers: true}
sample:
  draw:
    N: extent(1, 2)
    H: extent(1, 6)
    W: extent(1, 6)
    out_width: extent(1, 9)
    out_height: extent(1, 9)
    # Quarters keep the product that gives a size exact.
    width_factor: pick(ceil_div(4, W), 12) / 4
    height_factor: pick(ceil_div(4, H), 12) / 4
  cases:
    doubling: {H: 3, W: 5, C: 19, out_height: 6, out_width: 10}
    same_size: {H: 3, W: 5, out_height: 3, out_width: 5}
notes:
  - The documentation gives no sampling formula. This one reproduces the CTS vectors.
