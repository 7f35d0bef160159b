op: DIV
code: 30
summary: Divides one tensor by another element by element, with broadcasting.
doc: An int32 quotient is rounded toward minus infinity.
include: [arithmetic]
types:
  - {T: float32, since: 2}
  - {T: float16, since: 3}
  - {T: int32, since: 4}
let:
  integers: a.type == 'int32'
sample:
  draw:
    negative_divisor: flip()
    least: 1.0 if integers else 0.125
    b.range: "[-12.0, -least] if negative_divisor else [least, 12.0]"
notes:
  - Division by zero must not fail, but has no defined value. Like Android's reference, the kernel
    gives 0 for int32.
  - The documentation has no quantized DIV, and neither has this spec. Android's validator accepts
    quant8_signed, which its reference then refuses to run.
examples:
  - name: broadcast
    doc: Each input is repeated along a different axis.
    source: NumPy, from the formula
    inputs:
      a: [[[1.5], [-2], [0.25]], [[-4], [3], [5.5]]]
      b: [[0.5, -1], [2, 4.5], [-3, 1.5]]
      activation: none
    outputs:
      output:
        [[[3, -1.5], [-1, -0.44444444], [-0.083333333, 0.16666667]],
         [[-8, 4], [1.5, 0.66666667], [-1.8333333, 3.6666667]]]
    types: [float32, float16]
  - name: same_shape
    source: NumPy, from the formula
    inputs:
      a: [[-3, 2.25, -3.25], [0.75, 1.75, 3]]
      b: [[2, -0.5, 1.25], [-4, 0.75, 8]]
      activation: none
    outputs:
      output: [[-1.5, -4.5, -2.6], [-0.1875, 2.3333333, 0.375]]
  - name: clipped
    doc: The activation clips at both ends, and the second input has the higher rank.
    source: NumPy, from the formula
    inputs:
      a: [4, -1.5, 0.75]
      b: [[[[0.5, 1, 2]], [[-1, -0.125, 0.25]]]]
      activation: relu6
    outputs:
      output: [[[[6, 0, 0.375]], [[0, 6, 3]]]]
  - name: integers
    doc: Every pair of signs, with and without a remainder, and quotients too long for float32.
    source: NumPy, from the formula
    inputs:
      a: [[7, -7, 6, -6, 0, 2000000001], [7, -7, 1, -1, 16777217, -2147483647]]
      b: [[2], [-3]]
      activation: none
    outputs:
      output: [[3, -4, 3, -3, 0, 1000000000], [-3, 2, -1, 0, -5592406, 715827882]]
    types: [int32]
  - name: empty
    doc: An extent of 0 broadcasts against 1.
    source: worked out from the formula
    inputs:
      a: {shape: [0, 2]}
      b: [[1, 2]]
      activation: none
    outputs:
      output: {shape: [0, 2]}
  - name: integer_by_zero
    doc: The quotient is unspecified, but the driver must survive.
    source: the API documentation
    inputs: {a: [7, -7, 0], b: [0, 0, 0], activation: none}
    outputs: {output: {shape: [3], ignored: true}}
    types: [int32]
