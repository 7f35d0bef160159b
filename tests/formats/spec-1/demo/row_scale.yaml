# A frozen sample of spec format 1. Never edit it.
format: 1
op: ROW_SCALE
code: 1000
summary: Multiplies each row by a factor.
doc: A sample that uses most keys.
heavy: true
forms: [short, long]
groups: [row]
types:
  - {T: [float32, float16], Bias: float32, since: 1}
  - {T: quant8, Bias: {type: quant16, scale: 0.125, zero_point: 0}, since: 3}
may_be_empty: [N]
inputs:
  - {name: input, tensor: T, shape: [N, C], doc: The rows., enforced: {rank: validation}}
  - {name: factors, tensor: int32, shape: [N], constant: true, warn: [shape]}
  - {name: mode, scalar: int32, one_of: {plain: 0, squared: 1}}
  - {name: bias, tensor: Bias, shape: [C], optional: true}
  - {use: step, with: {prefix: row_, lowest: 1}}
  - {name: nchw, scalar: bool, trailing: true, default: false}
outputs:
  - {name: output, tensor: T, shape: [N, C], quantized_like: input, compare: sum}
let:
  cells: N * C
rules:
  positive:
    when: mode == 'plain'
    require: all(f > 0 for f in factors)
    says: each factor is positive
    violate: {factors: "[0] * N"}
    enforced: validation
levels:
  - {when: cells == 0, since: 3, says: the input is empty}
sample:
  draw:
    factors: "[pick(1, 4) for each in range(N)]"
    input.range: [-2, 2.5]
  require: ["cells < 10000"]
  cases:
    wide: {C: 512}
accuracy: {terms: 2, exact_when: true}
harmless_faults: {ignore.nchw: The rows have no layout.}
skip_variations: {quant8_signed: There is no such row.}
notes: [Only a sample.]
examples:
  - name: two_rows
    source: worked out from the formula
    inputs:
      input: &rows [[1, 2, 3], [-4, 5, 6]]
      factors: [2, 3]
      mode: plain
    outputs:
      output: {shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}
    types:
      - float32
      - row: quant8
        quantization: {input: {scale: 0.5, zero_point: 100}}
        outputs: {output: {stored: [[104, 108, 112], [76, 130, 136]]}}
  - name: unchanged
    like: two_rows
    source: worked out from the formula
    since: 3
    inputs: {factors: [1, 1], row_step: 2}
    outputs: {output: {data: *rows, declared: [0, 3]}}
