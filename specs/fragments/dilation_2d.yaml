# The dilations of a filter of KH rows and KW columns. They come as a pair.
inputs:
  - {name: dilation_width, scalar: int32, trailing: true, since: 3, default: 1, min: 1}
  - {name: dilation_height, scalar: int32, default: 1, min: 1}
let:
  span_width: dilation_width * (KW - 1) + 1
  span_height: dilation_height * (KH - 1) + 1
