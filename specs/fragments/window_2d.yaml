# The padding and strides of a window that slides over an image of H rows and W columns.
# The spec that uses this defines `span_height` and `span_width`: the cells that the window covers.
params:
  enforced: run # When a driver has to refuse a stride below 1 or a negative padding.
forms: [explicit, implicit]
inputs:
  - name: padding
    scalar: int32
    doc: With `same` the output has ceil(size / stride) cells, and an odd padding cell goes last.
    form: implicit
    one_of: {same: 1, valid: 2}
    enforced: {value: never}
  - {name: pad_left, scalar: int32, form: explicit, min: 0, enforced: {min: $enforced},
     default: implicit_width // 2}
  - {name: pad_right, scalar: int32, form: explicit, min: 0, enforced: {min: $enforced},
     default: implicit_width - implicit_width // 2}
  - {name: pad_top, scalar: int32, form: explicit, min: 0, enforced: {min: $enforced},
     default: implicit_height // 2}
  - {name: pad_bottom, scalar: int32, form: explicit, min: 0, enforced: {min: $enforced},
     default: implicit_height - implicit_height // 2}
  - {name: stride_width, scalar: int32, min: 1, enforced: {min: $enforced}}
  - {name: stride_height, scalar: int32, min: 1, enforced: {min: $enforced}}
let:
  implicit_width: same_padding(W, span_width, stride_width) if padding == 'same' else 0
  implicit_height: same_padding(H, span_height, stride_height) if padding == 'same' else 0
  out_height: window(H, span_height, stride_height, pad_top, pad_bottom)
  out_width: window(W, span_width, stride_width, pad_left, pad_right)
rules:
  width-padding-below-window:
    require: max(pad_left, pad_right) < span_width
    says: the left and right paddings are smaller than the window
    violate: {pad_right: span_width}
  height-padding-below-window:
    require: max(pad_top, pad_bottom) < span_height
    says: the top and bottom paddings are smaller than the window
    violate: {pad_top: span_height}
  window-fits:
    require: out_height >= 1 and out_width >= 1
    says: the window fits in the padded input
    violate: {input.shape: [N, 1, 1, C]}
    enforced: never
sample:
  draw:
    H: extent(1, min(span_height + 5, 12))
    W: extent(1, min(span_width + 5, 12))
    pad_left: pick(0, span_width - 1)
    pad_right: pick(0, span_width - 1)
    pad_top: pick(0, span_height - 1)
    pad_bottom: pick(0, span_height - 1)
notes:
  - The documentation allows any padding. Android's reference refuses one as large as the window,
    and accepting one was fixed there as a defect. So a driver has to refuse it too.
