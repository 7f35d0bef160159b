# The blocks of pixels that ONNX trades for channels.
params: {mode: 11} # The version of the op that added `mode`.
attributes:
  - {name: blocksize, scalar: int64, doc: The height and the width of a block., min: 1}
  - name: mode
    scalar: string
    doc: >-
      The order of the deep tensor's channels. With DCR the place in the block changes slowest, and
      with CRD the shallow tensor's channel does.
    one_of: [DCR, CRD]
    default: DCR
    since: $mode
sample:
  draw:
    N: extent(1, 2)
    blocksize: pick(1, 3)
