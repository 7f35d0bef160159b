op: LOG
code: 60
summary: Takes the natural logarithm of each element.
include: [unary, positive_input]
types:
  - {T: [float32, float16], since: 3}
sample:
  special_values: [nan, infinity, zeros]
accuracy:
  terms: 2 # A range reduction, and an approximation.
notes:
  - An input outside the domain is no error. The kernel gives minus infinity for 0, and NaN
    below it.
examples:
  - name: positive
    source: PyTorch 1.13 in float64
    inputs:
      input: [[[[[0.25, 0.5, 0.75]], [[1, 1.25, 2]]]], [[[[3, 4, 6.25]], [[9, 12.5, 15.75]]]]]
    outputs:
      output:
        [[[[[-1.3862944, -0.69314718, -0.28768207]], [[0, 0.22314355, 0.69314718]]]],
         [[[[1.0986123, 1.3862944, 1.8325815]], [[2.1972246, 2.5257286, 2.7568404]]]]]
    types: [float32, float16]
  - name: wide_range
    doc: Inputs over most of the range of float16.
    source: PyTorch 1.13 in float64
    inputs:
      input: [0.0009765625, 0.0078125, 100, 1000, 60000]
    outputs:
      output: [-6.9314718, -4.8520303, 4.6051702, 6.9077553, 11.0021]
