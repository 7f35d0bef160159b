# The types that the convolutions share, and the rule on a per-channel filter.
params:
  since: 1 # The feature level of float32 and quant8.
  channel_dim: 0 # The filter's axis of output channels.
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
