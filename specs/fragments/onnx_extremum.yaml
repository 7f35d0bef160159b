# All but the formula of ONNX's Max and Min.
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - {use: onnx_integers, with: {since: 12}}
  - {use: onnx_broadcast_many, with: {compare: moved}}
unsettled:
  nan:
    when: any(any(x != x for x in t.real_values) for t in tensors)
    says: what a NaN gives
