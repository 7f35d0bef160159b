op: Softmax
versions: [1, 11, 13]
summary: Turns numbers into probabilities, each its exponential over the sum of them all.
doc: Up to version 11 the sum runs over all axes from `axis` on. From version 13 it runs along `axis` alone.
heavy: true
include:
  - {use: onnx_floats, with: {bfloat16: 13}}
  - onnx_softmax
sample:
  special_values: [negative_infinity]
examples:
  - name: middle_axis
    doc: Each pair along the axis sums to 1.
    source: NumPy and ONNX Runtime
    since: 13
    inputs: {input: [[[-1.5, -2], [1.5, -0.5]], [[-1.75, 0], [-0.5, -0.25]]]}
    attributes: {axis: 1}
    outputs:
      output:
        [[[0.04742587317756679, 0.18242552380635632], [0.9525741268224334, 0.8175744761936437]],
         [[0.22270013882530884, 0.5621765008857981], [0.7772998611746911, 0.4378234991142019]]]
    types: [float32, float16, float64, bfloat16]
  - name: flattened
    doc: The same model in an older version, where each four elements sum to 1.
    source: NumPy and ONNX Runtime
    like: middle_axis
    until: 11
    outputs:
      output:
        [[[0.04096623047659656, 0.024847274796909898], [0.8228287348414961, 0.11135775988499756]],
         [[0.0679041763520882, 0.39076155494769177], [0.23700886371275795, 0.30432540498746213]]]
    types: [float32, float16, float64]
  - name: large
    doc: The exponentials overflow unless the largest number is first subtracted.
    source: NumPy and ONNX Runtime
    inputs: {input: [[1000, 1001, 1002]]}
    outputs: {output: [[0.09003057317038046, 0.24472847105479764, 0.6652409557748218]]}
