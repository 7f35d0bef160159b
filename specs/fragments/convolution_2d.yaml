# What the convolutions share: types, the rule on a per-channel filter, and accuracy.
params:
  since: 1 # The feature level of float32 and quant8.
  channel_dim: 0 # The filter's axis of output channels.
  depth: C # How many input channels reach one output.
types:
  - {T: float32, Filter: float32, Bias: float32, since: $since}
  - {T: float16, Filter: float16, Bias: float16, since: 3}
  - {T: quant8, Filter: quant8, Bias: int32, since: $since}
  - {T: quant8, Filter: quant8_per_channel, Bias: int32, since: 3}
  - {T: quant8_signed, Filter: [quant8_signed, quant8_per_channel], Bias: int32, since: 4}
rules:
  filter-channel-dim:
    when: filter.type == 'quant8_per_channel'
    require: filter.channel_dim == $channel_dim
    says: a per-channel filter has one scale for each output channel
    violate: {filter.channel_dim: 3 - $channel_dim}
    enforced: validation
sample:
  draw:
    N: extent(1, 2)
    KH: pick(1, 5)
    KW: pick(1, 5)
    filter.channel_dim: $channel_dim
accuracy:
  terms: KH * KW * $depth + 1
  exact_when: "true"
  # Winograd's method mixes all of a tile's inputs and weights, so its error follows their peaks.
  # Tiles of up to 8 points magnify a rounding about 12 times along each axis (root mean square).
  # Simulated in float32 at depths of 1 to 32, their worst element came to 0.6 of this bound.
  extra: >-
    (32 if KH > 1 else 1) * (32 if KW > 1 else 1) * ($depth + 3) / 4
    * input.peak * filter.peak * input.roundoff
    if stride_width == stride_height == 1 and KH * KW in [3, 5, 7, 9, 25] else 0
