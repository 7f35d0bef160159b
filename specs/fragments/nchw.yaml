params:
  trailing: true # Whether the flag may be left off the list.
inputs:
  - name: nchw
    scalar: bool
    doc: Images are [N, C, H, W] rather than [N, H, W, C].
    trailing: $trailing
    default: false
    since: 3
