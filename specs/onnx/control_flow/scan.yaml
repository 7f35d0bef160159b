op: Scan
versions: [9, 11, 16, 19, 21, 23, 24, 25]
summary: Runs a body graph once for each step along an axis of some tensors.
doc: >-
  The last `num_scan_inputs` values are scanned, and the others are states. The body takes the states and one
  step of each scanned value. It gives the next states, and then any values that are collected. The results are
  the last states, and then each collected value with its rounds along a new axis.
discontinuous: true
types:
  - {}
inputs:
  - {name: values, tensor: any, variadic: true, view: bytes}
attributes:
  - {name: body, subgraph: true}
  - {name: num_scan_inputs, scalar: int64, min: 1}
  - {name: scan_input_axes, list: int64, shape: [num_scan_inputs], default: "[0] * min(num_scan_inputs, len(values))"}
  - name: scan_input_directions
    list: int64
    doc: 1 scans a value from its end.
    shape: [num_scan_inputs]
    min: 0
    max: 1
    default: "[0] * min(num_scan_inputs, len(values))"
  - {name: scan_output_axes, list: int64, shape: [collected], default: "[0] * collected"}
  - name: scan_output_directions
    list: int64
    doc: 1 puts each round before the earlier ones.
    shape: [collected]
    min: 0
    max: 1
    default: "[0] * collected"
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes}
let:
  states: max(len(values) - num_scan_inputs, 0)
  collected: max(len(results) - states, 0)
  ranks: "[x.rank for x in values[states:]]"
  declared_ranks: "[len(y.declared_shape) for y in body.outputs[states:]]"
  input_axes: "[wrap(axis, rank) for axis, rank in zip(scan_input_axes, ranks)]"
  rounds: values[states].shape[input_axes[0]]
rules:
  scanned-count:
    require: num_scan_inputs <= len(values)
    says: there are no more scanned values than values
    violate: {num_scan_inputs: len(values) + 1}
  argument-count:
    require: len(body.inputs) == len(values)
    says: the body has an input for each value
    violate: {values.count: len(values) + 1}
  result-count:
    require: len(body.outputs) == len(results) >= states
    says: the body has an output for each result, and each state has a result
    violate: {results.count: len(results) + 1}
  body-types:
    require: >-
      all(a.type_number == b.type_number for a, b in
          zip(body.inputs, values) + zip(body.outputs, values[:states]) + zip(body.outputs, results))
    says: the body has the types of the values and the results
    violate: {body.graph: body.graph + 1}
    enforced: never
  input-axis-in-range:
    require: all(-rank <= axis < rank for axis, rank in zip(scan_input_axes, ranks))
    says: each scanned value has the axis that is scanned
    violate: {scan_input_axes: ranks}
  output-axis-in-range:
    require: all(rank == 0 or -rank - 1 <= axis <= rank for axis, rank in zip(scan_output_axes, declared_ranks))
    says: each collected result has the axis that holds its rounds
    violate: {scan_output_axes: "[rank + 1 for rank in declared_ranks]"}
  same-length:
    require: all(values[states + i].shape[input_axes[i]] == rounds for i in range(len(input_axes)))
    says: the scanned values have the same number of steps
    violate: {values.shape: "replace(values[-1].shape, input_axes[-1], rounds + 1)"}
unsettled:
  negative-axis:
    when: version < 11 and any(axis < 0 for axis in scan_input_axes + scan_output_axes)
    says: what a negative axis means before version 11
notes:
  - A value may have any type here, although each version lists the types of its day.
examples:
  - name: running_sum
    source: worked out from the standard, and ONNX Runtime
    inputs:
      values:
        - {type: float32, data: [1, -1]}
        - {type: float32, data: [[1, 2], [3, 4], [5, 6]]}
        - {type: float32, data: [[0.5, 0], [0, 0.25], [8, -8]]}
    attributes:
      num_scan_inputs: 2
      body:
        operands:
          sum: &pair {tensor: float32, shape: [2]}
          x: *pair
          y: *pair
          next: *pair
          shown: *pair
          in_float64:
            graph:
              operands: {a: &wide {tensor: float64, shape: [2]}, b: *wide, c: *wide, u: *wide, v: *wide}
              operations: [{op: Add, inputs: [a, b], outputs: [u]}, {op: Add, inputs: [a, c], outputs: [v]}]
              inputs: [a, b, c]
              outputs: [u, v]
        operations:
          - {op: Add, inputs: [sum, x], outputs: [next]}
          - {op: Add, inputs: [next, y], outputs: [shown]}
        inputs: [sum, x, y]
        outputs: [next, shown]
    outputs:
      results:
        - {type: float32, data: [10, 11]}
        - {type: float32, data: [[2.5, 1], [5, 5.25], [18, 3]]}
  - name: axes_and_directions
    doc: The first value is scanned backwards along its columns, and the rounds are put down backwards as columns.
    source: worked out from the standard, and ONNX Runtime
    like: running_sum
    inputs:
      values:
        - {type: float32, data: [1, -1]}
        - {type: float32, data: [[1, 2, 3], [4, 5, 6]]}
        - {type: float32, data: [[0.5, 0], [0, 0.25], [8, -8]]}
    attributes:
      scan_input_axes: [1, 0]
      scan_input_directions: [1, 0]
      scan_output_axes: [1]
      scan_output_directions: [1]
    outputs:
      results:
        - {type: float32, data: [7, 14]}
        - {type: float32, data: [[15, 6, 4.5], [6, 10.25, 5]]}
  - name: negative_axes
    source: worked out from the standard, and ONNX Runtime
    like: axes_and_directions
    since: 11
    attributes: {scan_input_axes: [-1, -2], scan_output_axes: [-1]}
  - name: square
    doc: Either axis of each value could be scanned.
    source: worked out from the standard, and ONNX Runtime
    like: running_sum
    inputs:
      values:
        - {type: float32, data: [1, -1]}
        - {type: float32, data: [[1, 2], [3, 4]]}
        - {type: float32, data: [[0.5, 0], [8, 0.25]]}
    attributes: {scan_input_axes: [0, 0], scan_input_directions: [0, 0]}
    outputs:
      results:
        - {type: float32, data: [5, 5]}
        - {type: float32, data: [[2.5, 1], [13, 5.25]]}
standard_names: {initial_state_and_scan_inputs: values}
