# The block of pixels that is dealt out to batches, or put together from them.
inputs:
  - name: block
    tensor: int32
    doc: The height and width of a block.
    shape: [2]
    constant: true
    min: 1
    enforced: {min: never}
let:
  block_height: block[0]
  block_width: block[1]
sample:
  draw:
    block: ["pick(1, 3)", "pick(1, 3)"]
